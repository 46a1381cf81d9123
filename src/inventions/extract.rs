//! Makes one piece file of a cart's piece, with the code, sounds, sprites and colours that it needs.

use super::game::{Game, free_file, started};
use super::script_text::{self, Literal, comment, literals};
use crate::blocks::PieceKind;
use crate::cart::edit::{Thing, pieces, sprites};
use crate::cart::{CartFiles, PIECE_ENDING, bundled, hooks, piece_file_stem};
use crate::gfx::Palette;
use crate::lab::Subject;
use crate::messages::{Problem, editors, pieces as say};
use crate::script::tools::analysis::{Item, ItemKind, Source};
use crate::script::{CALLBACKS, Gauges};
use serde_json::json;
use std::collections::BTreeSet;

/// Every game has these for its hooks, beside the library's own names.
const OF_EVERY_GAME: [&str; 7] = ["field", "falling", "score", "lines", "level", "bag", "end_game"];

#[derive(Clone)]
pub struct PieceFile {
    pub stem: String,
    pub text: String,
}

/// The cart that a piece comes from, and the one that it is to go to.
struct Journey<'a> {
    from: &'a Game,
    subject: &'a Subject,
    /// `None` for any game.
    to: Option<&'a Game>,
    /// The piece's own file.
    home: Option<&'a Source>,
    /// Of the game's other scripts.
    items: Vec<(&'a Source, &'a Item)>,
}

impl PieceFile {
    pub fn name(&self) -> String {
        free_file(&CartFiles::default(), &self.stem, PIECE_ENDING)
    }

    pub(super) fn credit(&mut self, piece: &str, inventor: &str) {
        let [piece, by] =
            [json!(piece), json!({ "by": inventor })].map(|it| script_text::value(&it));
        self.text = format!("{}\n\ndefine_piece({piece}, {by});\n", self.text.trim_end());
    }
}

/// A file that has been tried in another game. `inventor` is for a piece that names none.
pub fn to_share(
    files: CartFiles,
    piece: &str,
    inventor: Option<&str>,
    gauges: Gauges,
) -> Result<PieceFile, Problem> {
    let (game, subject) = (Game::read(files.clone())?, Subject::of(files, gauges, 0)?);
    let kind = subject.pieces.find(piece)?;
    let mut file = extract(&game, &subject, kind, None)?;
    if let Some(inventor) = inventor.filter(|_| kind.by.is_empty()) {
        file.credit(piece, inventor);
    }
    let alone = CartFiles {
        lone: Some(file.name()),
        files: [(file.name(), file.text.clone().into())].into(),
        ..CartFiles::default()
    };
    started(&alone.in_a_folder(), gauges)
        .map_err(|it| say::works_only_here(piece, it.message.clone()))?;
    Ok(file)
}

/// `subject` is `from`, started. What `to` has already is left out.
pub(super) fn extract(
    from: &Game,
    subject: &Subject,
    kind: &PieceKind,
    to: Option<&Game>,
) -> Result<PieceFile, Problem> {
    let home = from.file_of(kind, subject.is_scripted(&kind.name));
    let others = from.own().filter(|source| home.is_none_or(|home| home.name != source.name));
    let items =
        others.flat_map(|source| source.items.iter().map(move |item| (source, item))).collect();
    let journey = Journey { from, subject, to, home, items };
    let own = home.map_or_else(|| described(kind), |home| home.text.clone());
    let (needed, definitions) = journey.gather(&own, kind)?;
    let heading =
        home.is_none().then(|| comment(&editors::behaviour_file(&*kind.name).to_string()));
    let parts: Vec<String> =
        heading.into_iter().chain(needed).chain([own]).chain(definitions).collect();
    let stem =
        home.map_or(&*kind.name, |home| piece_file_stem(&home.name).trim_end_matches(".rhai"));
    let text =
        script_text::with_literals(&parts.join("\n"), |literal| journey.plain_color(literal));
    Ok(PieceFile { stem: stem.into(), text })
}

fn described(kind: &PieceKind) -> String {
    script_text::definition("define_piece", &kind.name, &pieces::description(kind))
}

impl Journey<'_> {
    /// The game's items that this code needs, in their order, and the definitions of what it names.
    fn gather(&self, code: &str, kind: &PieceKind) -> Result<(Vec<String>, Vec<String>), Problem> {
        let (games, library) =
            (self.used_by_the_game(), bundled::library(hooks::LIBRARY).map(Source::new));
        let stays_behind = |name: &str| {
            OF_EVERY_GAME.contains(&name)
                || library.iter().chain(self.home).any(|source| source.defines(name))
                || games.contains(name) && self.to.is_some_and(|to| to.defines(name))
        };
        let (mut needed, mut definitions) = (BTreeSet::new(), Vec::new());
        let (mut unread, mut seen) =
            (vec![code.to_owned()], BTreeSet::from([kind.name.to_string()]));
        let own = literals(code).into_iter().filter(|it| it.given_to.starts_with("define_"));
        let own: BTreeSet<_> = own.map(|it| (it.given_to, it.text)).collect();
        while let Some(code) = unread.pop() {
            for name in script_text::names(&code).into_iter().filter(|name| !stays_behind(name)) {
                let new = self.items_named(name).filter(|&index| needed.insert(index));
                unread.extend(new.map(|index| self.text_of(index)));
            }
            for literal in literals(&code).iter().filter(|it| !it.is_for_the_player()) {
                for (call, definition) in self.definitions_for(literal, &code)? {
                    let is_there = own.contains(&(call, literal.text))
                        || call == "define_piece" && seen.contains(literal.text);
                    if !is_there && seen.insert(format!("{call} {}", literal.text)) {
                        unread.push(definition.clone());
                        definitions.push(definition);
                    }
                }
            }
        }
        Ok((needed.into_iter().map(|index| self.text_of(index)).collect(), definitions))
    }

    /// Of each thing that a text in this code may name, with the call that defines it.
    fn definitions_for(
        &self,
        literal: &Literal,
        code: &str,
    ) -> Result<Vec<(&'static str, String)>, Problem> {
        let (name, here, there) =
            (literal.text, &self.from.settings, self.to.map(|to| &to.settings));
        let mut found = Vec::new();
        // A piece that is never dealt belongs to the one that changes into it.
        let comes_along = |kind: &PieceKind| {
            let file = self.from.file_of(kind, self.subject.is_scripted(&kind.name));
            file.zip(self.home).is_some_and(|(file, home)| file.name == home.name)
        };
        let companion =
            self.subject.pieces.get(name).filter(|kind| kind.copies == 0 && !comes_along(kind));
        found.extend(companion.map(|kind| ("define_piece", described(kind))));
        if code.contains("play(") {
            let sound = here
                .sounds
                .get(name)
                .filter(|it| there.and_then(|to| to.sounds.get(name)) != Some(it));
            let written =
                if sound.is_some() { Thing::Sound.copy(name, &self.from.written()?) } else { None };
            let written = written.map(|it| script_text::definition("define_sound", name, &it));
            found.extend(
                self.statement("define_sound", name).or(written).map(|it| ("define_sound", it)),
            );
        }
        if code.contains("sprite(") || code.contains("tile") {
            let sprite = here
                .sprites
                .get(name)
                .filter(|it| there.and_then(|to| to.sprites.get(name)) != Some(it));
            let written = match sprite {
                Some(sprite) if here.images.contains_key(name) => {
                    Some(sprites::in_letters(sprite, &Palette::default()).0)
                }
                Some(_) => Thing::Sprite.copy(name, &self.from.written()?),
                None => None,
            };
            let written = written.map(|it| script_text::definition("define_sprite", name, &it));
            found.extend(
                self.statement("define_sprite", name).or(written).map(|it| ("define_sprite", it)),
            );
        }
        Ok(found)
    }

    /// The game's top-level statement that makes this call for this name.
    fn statement(&self, call: &str, name: &str) -> Option<String> {
        let start = format!("{call}({}", script_text::value(&name.into()));
        let is_it =
            |(source, item): &(&Source, &Item)| source.text[item.span.clone()].starts_with(&start);
        self.items.iter().rposition(is_it).map(|index| self.text_of(index))
    }

    /// The digits of a colour that only the piece's own cart has a name for.
    fn plain_color(&self, literal: &Literal) -> Option<String> {
        let name = literal.text;
        let may_be_other = literal.names_a_function()
            || literal.names_a_sprite_or_sound()
            || literal.is_for_the_player()
            || self.subject.pieces.get(name).is_some();
        let is_known_there = Palette::default().get(name).is_some()
            || self.to.is_some_and(|to| {
                to.settings.palette.get(name) == self.from.settings.palette.get(name)
            });
        let color = self.from.settings.palette.get(name).filter(|_| !is_known_there)?;
        (literal.names_a_color() || !may_be_other).then(|| color.to_string())
    }

    /// The names that the game needs whatever pieces it has.
    fn used_by_the_game(&self) -> BTreeSet<&str> {
        let (mut waiting, mut used) = (CALLBACKS.to_vec(), BTreeSet::new());
        while let Some(name) = waiting.pop() {
            if used.insert(name) {
                for (source, item) in self.items_named(name).map(|index| self.items[index]) {
                    waiting.extend(script_text::names(&source.text[item.span.clone()]));
                }
            }
        }
        used
    }

    fn items_named(&self, name: &str) -> impl Iterator<Item = usize> {
        let is_it = move |&index: &usize| {
            let (source, item) = self.items[index];
            item.kind != ItemKind::Statement && source.name_of(item) == name
        };
        (0..self.items.len()).filter(is_it)
    }

    /// With the comment above it.
    fn text_of(&self, index: usize) -> String {
        let (source, item) = self.items[index];
        let start = if item.comment.is_empty() { item.span.start } else { item.comment.start };
        format!("{}\n", &source.text[start..item.span.end])
    }
}
