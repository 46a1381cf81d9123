//! Copies a piece into another cart, with its script and the sounds, sprites and colours that it names.

use super::behaviour::{
    self, calls_hook, change_settings, comment, defines, definition, free_file, name_of, own,
    plain_stem, read,
};
use crate::blocks::PieceKind;
use crate::cart::edit::{Change, Thing, Written, pieces, sprites};
use crate::cart::{CartFiles, Role, Settings};
use crate::lab::{Hook, Subject};
use crate::messages::{Problem, Text, editors as say, words};
use crate::script::Gauges;
use crate::script::tools::analysis::{self, Source, TokenKind};
use serde_json::Value;
use std::collections::BTreeSet;

/// The cart that a piece comes from.
struct Origin<'a> {
    subject: &'a Subject,
    sources: Vec<Source>,
    settings: &'a Settings,
    written: Written,
}

/// `target` with the piece in it, and what to tell the user. `subject` is the started `from`.
pub fn with_piece(
    mut target: CartFiles,
    from: &CartFiles,
    subject: &Subject,
    name: &str,
    gauges: Gauges,
) -> Result<(CartFiles, Text), Problem> {
    let (kind, (sources, settings)) = (subject.pieces.find(name)?, read(from)?);
    let origin =
        Origin { subject, sources, settings: &settings, written: behaviour::written(from)? };
    if Subject::of(target.clone(), gauges, 0)?.pieces.get(name).is_some() {
        return Err(say::piece_is_here(name));
    }
    let hooks: Vec<Hook> = Hook::ALL.into_iter().filter(|hook| hook.of(kind).is_some()).collect();
    if !hooks.is_empty() {
        target = behaviour::calling_hooks(target)?;
    }
    let (sources_here, settings_here) = read(&target)?;
    let own_file = origin.file_of_its_own(kind);
    let script = origin.script(kind, own_file, &sources_here)?;
    let described = own_file.is_none().then(|| (name.to_owned(), pieces::description(kind)));
    change_settings(&mut target, &origin.settings_for(described, &script, &settings_here))?;
    if !script.is_empty() {
        let stem =
            own_file.map_or(name, |file| file.name.rsplit_once('.').map_or(name, |(stem, _)| stem));
        target.files.insert(free_file(&target, &plain_stem(stem, "piece")), script.into());
    }
    let unheard: Vec<&str> = hooks
        .iter()
        .filter(|hook| !calls_hook(&sources_here, **hook))
        .map(|hook| hook.key())
        .collect();
    let notice = match unheard[..] {
        [] => say::piece_brought(name),
        _ => say::piece_brought_in_part(name, words::joined(&unheard)),
    };
    Ok((behaviour::checked(target, gauges)?, notice))
}

impl Origin<'_> {
    /// The helper that defines the piece, if the rest of the game makes no use of that file.
    fn file_of_its_own(&self, kind: &PieceKind) -> Option<&Source> {
        self.subject.scripted.iter().find(|scripted| scripted.name == kind.name)?;
        let place = definition(&self.sources, self.settings, &kind.name)?;
        let home = self
            .sources
            .iter()
            .find(|source| source.name == place.file && source.role == Role::Helper)?;
        let others = own(&self.sources).filter(|source| source.name != home.name);
        let named: BTreeSet<&str> =
            others.flat_map(|source| words_in(&source.text, &[TokenKind::Call])).collect();
        home.items
            .iter()
            .filter_map(|item| name_of(home, item))
            .all(|name| !named.contains(name))
            .then_some(home)
    }

    /// The piece's own file, after whatever it or its hooks need that the other cart lacks.
    fn script(
        &self,
        kind: &PieceKind,
        own_file: Option<&Source>,
        there: &[Source],
    ) -> Result<String, Problem> {
        const NAMES: [TokenKind; 2] = [TokenKind::Name, TokenKind::Call];
        let mut wanted: Vec<&str> = Hook::ALL.iter().filter_map(|hook| hook.of(kind)).collect();
        if let Some(taken) = wanted.iter().find(|function| defines(there, function)) {
            return Err(say::function_is_here(*taken, &*kind.name));
        }
        wanted.extend(own_file.into_iter().flat_map(|file| words_in(&file.text, &NAMES)));
        let others = own(&self.sources)
            .filter(|source| own_file.is_none_or(|file| file.name != source.name));
        let items: Vec<_> =
            others.flat_map(|source| source.items.iter().map(move |item| (source, item))).collect();
        let mut needed = BTreeSet::new();
        while let Some(name) = wanted.pop() {
            for (index, (source, item)) in items.iter().enumerate() {
                if name_of(source, item) == Some(name)
                    && !defines(there, name)
                    && needed.insert(index)
                {
                    wanted.extend(words_in(&source.text[item.span.clone()], &NAMES));
                }
            }
        }
        let mut parts: Vec<String> = (needed.into_iter().map(|index| items[index]))
            .map(|(source, item)| {
                let start =
                    if item.comment.is_empty() { item.span.start } else { item.comment.start };
                format!("{}\n", &source.text[start..item.span.end])
            })
            .collect();
        match own_file {
            Some(file) => parts.push(file.text.clone()),
            None if parts.is_empty() => {}
            None => parts.insert(0, comment(&say::behaviour_file(&*kind.name).to_string())),
        }
        Ok(parts.join("\n"))
    }

    /// The described piece, and all that it and the script name which the other cart lacks.
    fn settings_for(
        &self,
        described: Option<(String, Value)>,
        script: &str,
        there: &Settings,
    ) -> Vec<Change> {
        let mut copies: Vec<(Thing, String, Value)> =
            described.into_iter().map(|(name, piece)| (Thing::Piece, name, piece)).collect();
        let mut names: BTreeSet<String> = words_in(script, &[TokenKind::Text])
            .map(|text| text.trim_matches(['"', '`']).to_owned())
            .collect();
        // Each of these can name only those that come after it.
        for thing in [Thing::Piece, Thing::Sound, Thing::Music, Thing::Sprite, Thing::Color] {
            copies.iter().for_each(|(.., value)| add_texts(value, &mut names));
            for name in names
                .iter()
                .filter(|name| thing.is_in(self.settings, name) && !thing.is_in(there, name))
            {
                copies.extend(
                    self.copy(thing, name, there).map(|value| (thing, name.clone(), value)),
                );
            }
        }
        copies.into_iter().map(|(thing, name, value)| thing.described(&name, value)).collect()
    }

    fn copy(&self, thing: Thing, name: &str, there: &Settings) -> Option<Value> {
        match thing {
            Thing::Piece => self.settings.pieces.get(name).map(|kind| pieces::description(kind)),
            Thing::Color => self.settings.palette.get(name).map(|color| color.to_string().into()),
            Thing::Sprite if self.settings.images.contains_key(name) => {
                Some(sprites::in_letters(self.settings.sprites.get(name)?, &there.palette).0)
            }
            _ => thing.copy(name, &self.written),
        }
    }
}

fn words_in<'a>(code: &'a str, kinds: &[TokenKind]) -> impl Iterator<Item = &'a str> + use<'a> {
    let tokens: Vec<_> =
        analysis::tokens(code).into_iter().filter(|token| kinds.contains(&token.kind)).collect();
    tokens.into_iter().map(|token| &code[token.span])
}

/// Only the values of keys can be names: rows of letters are in lists.
fn add_texts(value: &Value, texts: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => drop(texts.insert(text.clone())),
        Value::Object(map) => map.values().for_each(|value| add_texts(value, texts)),
        _ => {}
    }
}
