//! What renaming does in cart.yaml, and the rules for the names of things.

use super::flow::{Part, Use};
use super::{Doubt, Edit, Owner, Renamer, Renaming, Sort, Target, What};
use crate::blocks::PieceSet;
use crate::cart::edit::mentions::{self, Meaning, Mention};
use crate::cart::edit::{Thing, Written, pieces};
use crate::cart::scripted;
use crate::messages::{Problem, editors, renaming as say};
use crate::script::tools::analysis::Named;
use std::ops::Range;

const LONGEST_NAME: usize = 100;

impl Renamer {
    pub(super) fn in_yaml(&self, at: usize) -> Option<(Target, Range<usize>)> {
        let mention =
            self.mentions.iter().find(|it| (it.span.start..=it.span.end).contains(&at))?;
        Some((Target::named(&mention.text, sort_of(mention)?, None), mention.span.clone()))
    }

    pub(super) fn is_in_settings(&self, kind: Named, name: &str) -> bool {
        Thing::ALL
            .into_iter()
            .any(|it| Named::from(it) == kind && it.is_in(&self.cart.settings, name))
    }

    pub(super) fn add_settings(
        &self,
        name: &str,
        (sort, owner): (Sort, Owner),
        new: &str,
        Renaming { edits, doubts }: &mut Renaming,
    ) -> Result<(), Problem> {
        let Some(yaml) = self.yaml.as_ref().filter(|_| owner.is_none()) else { return Ok(()) };
        let edit = |it: &Mention| Edit {
            file: yaml.name.clone(),
            span: it.span.clone(),
            text: it.written(new),
        };
        let is_it = |mention: &Mention| mention.text == name && sort_of(mention) == Some(sort);
        let mut once: Vec<Edit> = self.mentions.iter().filter(|it| is_it(it)).map(edit).collect();
        once.sort_by_key(|edit| edit.span.start);
        once.dedup();
        // An anchor may share a name with something that is to stay as it is.
        let wanted = self.mentions.iter().map(|it| if is_it(it) { new } else { &it.text });
        let after = mentions::all(&super::edited(&yaml.name, &yaml.text, &once));
        if !after.is_ok_and(|after| after.iter().map(|it| it.text.as_str()).eq(wanted)) {
            return Err(editors::cannot_edit(name));
        }
        edits.extend(once);
        let is_read = |uses: &Vec<(Use, _)>| {
            [Use::Kept, Use::Names(sort)].iter().all(|what| uses.iter().any(|it| it.0 == *what))
        };
        if sort == Sort::Function || self.flow().uses.values().any(is_read) {
            let data = self.mentions.iter().filter(|it| it.meaning == Meaning::Data);
            doubts.extend(data.filter(|it| it.text == name).map(|mention| Doubt {
                place: mention.place(yaml),
                why: say::doubt_same_name(),
                edit: Some(edit(mention)),
            }));
        }
        Ok(())
    }

    pub(super) fn check_thing(&self, kind: Named, name: &str) -> Result<(), Problem> {
        let written = Written::read(self.yaml.as_ref().map_or("", |yaml| &yaml.text))?;
        match kind {
            Named::Color | Named::Key => Err(say::nothing_to_rename()),
            Named::Piece if pieces::is_standard(&written, name) => {
                Err(say::is_standard_piece(name))
            }
            _ if self.owners(Sort::Thing(kind), name).is_empty() => Err(say::is_not_defined(name)),
            _ => Ok(()),
        }
    }

    /// Refuses a new name that will not do, and keeps what would change with the name.
    pub(super) fn finish_thing(
        &self,
        target: &Target,
        kind: Named,
        new: &str,
        renaming: &mut Renaming,
    ) -> Result<(), Problem> {
        let is_odd = |letter: char| letter.is_control() || "\"\\`$".contains(letter);
        if new.contains(is_odd) || new.trim() != new || new.len() > LONGEST_NAME {
            return Err(say::not_a_name(LONGEST_NAME));
        }
        // Two piece files can each have a sprite or a sound of one name.
        let is_apart = |other: &Owner| matches!(target.what, What::Named(_, Some(file)) if other.is_some_and(|it| it != file));
        let settings = &self.cart.settings;
        // A cell of two colours is known by its colour's name, and a piece's name would win over that.
        let names_cells = kind == Named::Piece
            && settings.pieces.iter().any(|it| it.colors.values().any(|color| **color == *new));
        if names_cells || !self.owners(Sort::Thing(kind), new).iter().all(is_apart) {
            return Err(editors::name_taken(new));
        }
        if kind == Named::Piece {
            let [old, fresh] = [&target.name, new].map(|name| self.default_color(name));
            if let (old, fresh) = (old?, fresh?)
                && old != fresh
            {
                self.keep_color(&target.name, &old, renaming)?;
            }
        }
        Ok(())
    }

    fn default_color(&self, piece: &str) -> Result<String, Problem> {
        let (settings, none) = (&self.cart.settings, PieceSet::default());
        scripted::piece((piece, None), &pieces::one_cell(), settings, &none).map(|kind| kind.color)
    }

    /// A piece with no `color` has one that follows from its name.
    fn keep_color(&self, name: &str, color: &str, renaming: &mut Renaming) -> Result<(), Problem> {
        if let Some(yaml) = self.yaml.as_ref().filter(|_| self.is_in_settings(Named::Piece, name)) {
            let added = mentions::added_color(&yaml.text, name, color)?;
            let edit = |(at, text)| Edit { file: yaml.name.clone(), span: at..at, text };
            renaming.edits.extend(added.map(edit));
            return Ok(());
        }
        let has = |class, key: &str| {
            self.flow().classes.known_part(class, &Part::Field(key.into())).is_some()
        };
        let definitions: Vec<_> = self.definitions(Sort::Thing(Named::Piece), name).collect();
        if definitions.iter().any(|(description, _)| has(*description, "color")) {
            return Ok(());
        }
        for (_, (file, call)) in definitions {
            let source = &self.sources[file];
            if source.quoted(call + 2).is_some() && source.word(call + 4) == "#{" {
                let (at, text) = (source.span(call + 4).end, format!(" color: \"{color}\","));
                renaming.edits.push(Edit { file: source.name.clone(), span: at..at, text });
            } else {
                renaming.doubts.push(self.doubt((file, call), say::doubt_color(color), None));
            }
        }
        Ok(())
    }
}

fn sort_of(mention: &Mention) -> Option<Sort> {
    match mention.meaning {
        Meaning::Thing(thing) => Some(Sort::Thing(thing.into())),
        Meaning::Function => Some(Sort::Function),
        Meaning::Data | Meaning::Other => None,
    }
}
