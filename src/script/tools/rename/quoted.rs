//! Renaming the texts that name a function or a thing, by what `flow` has found out.

use super::flow::{Literal, Part, Use};
use super::{At, Edit, Owner, Renamer, Renaming, Sort, Target};
use crate::messages::renaming as say;
use crate::script::tools::analysis::{Named, TokenKind};
use std::collections::HashSet;
use std::ops::Range;

impl Renamer {
    /// What a text in a script names, if that is one thing.
    pub(super) fn quoted_at(&self, at: At) -> Option<(Target, Range<usize>)> {
        let literal = self.flow().literals.iter().find(|literal| literal.at == at)?;
        let meant = self.flow().uses_of(literal.class).iter();
        let meant = meant.filter_map(|used| self.meant_by(used, &literal.text));
        let (sort, owner) =
            meant.min_by_key(|(sort, _)| self.owners(*sort, &literal.text).is_empty())?;
        Some((Target::named(&literal.text, sort, owner), literal.span.clone()))
    }

    /// Those who have something of this sort and name.
    pub(super) fn owners(&self, sort: Sort, name: &str) -> Vec<Owner> {
        let scopes = self.scopes();
        let Sort::Thing(kind) = sort else {
            let has_it = |owner: &Owner| {
                scopes.defined(*owner, name, true).any(|(file, _)| scopes.owner(file) == *owner)
            };
            return (0..self.sources.len()).map(|file| scopes.owner(file)).filter(has_it).collect();
        };
        let is_own = |file: &usize| {
            matches!(kind, Named::Sprite | Named::Sound) && self.sources[*file].is_piece_file()
        };
        let scripted = self.definitions(sort, name).map(|(_, (file, _))| Some(file).filter(is_own));
        self.is_in_settings(kind, name).then_some(None).into_iter().chain(scripted).collect()
    }

    /// The calls that are given this name to define, each with the class of its description.
    pub(super) fn definitions(&self, sort: Sort, name: &str) -> impl Iterator<Item = (usize, At)> {
        let flow = self.flow();
        let named = flow.literals.iter().filter(move |literal| literal.text == name);
        named.flat_map(|literal| flow.uses_of(literal.class)).filter_map(move |used| match used {
            (Use::Defines(defined, description), at) if *defined == sort => {
                Some((*description, *at))
            }
            _ => None,
        })
    }

    pub(super) fn add_quoted(
        &self,
        name: &str,
        (sort, owner): (Sort, Owner),
        new: &str,
        Renaming { edits, doubts }: &mut Renaming,
    ) {
        let (flow, owners) = (self.flow(), self.owners(sort, name));
        let means_it = |(what, (file, _)): &(Use, At)| {
            matches!(what, Use::Names(it) | Use::Defines(it, _) if *it == sort)
                && Some(*file).filter(|file| owners.contains(&Some(*file))) == owner
        };
        let naming: HashSet<usize> = flow
            .uses
            .iter()
            .filter(|(_, uses)| uses.iter().any(means_it))
            .map(|it| *it.0)
            .collect();
        let is_naming = |literal: &Literal| naming.contains(&flow.classes.root(literal.class));
        let holding = flow.literals.iter().filter(|literal| literal.text == name);
        let holding: HashSet<usize> = holding.map(|it| flow.classes.root(it.class)).collect();
        let mut is_kept = sort == Sort::Function;
        for class in &naming {
            let uses = flow.uses_of(*class);
            // The console hands out pieces' names, but any other name has to be written somewhere.
            let may_hold_it = sort == Sort::Thing(Named::Piece) || holding.contains(class);
            for (what, at) in uses {
                let why = match what {
                    Use::Built(start, end)
                        if [name, new]
                            .iter()
                            .any(|it| it.starts_with(start) && it.ends_with(end)) =>
                    {
                        say::doubt_built()
                    }
                    Use::Read if may_hold_it => say::doubt_read(),
                    Use::Kept => say::doubt_kept(),
                    _ => continue,
                };
                is_kept |= *what == Use::Kept;
                doubts.push(self.doubt(*at, why, None));
            }
        }
        for literal in &flow.literals {
            let uses = flow.uses_of(literal.class);
            let why = if sort == Sort::Thing(Named::Piece) && self.is_picture_of(literal, name, new)
            {
                doubts.push(self.doubt(literal.at, say::doubt_letters(), None));
                continue;
            } else if literal.text == new && new != name && is_naming(literal) {
                doubts.push(self.doubt(literal.at, say::doubt_new_name(), None));
                continue;
            } else if literal.text != name {
                continue;
            } else if !is_naming(literal) {
                if !is_kept
                    || !uses.iter().any(|(what, _)| *what == Use::Kept)
                    || self.is_key(literal)
                {
                    continue;
                }
                say::doubt_same_name()
            } else if uses.iter().any(|used| !means_it(used) && self.may_name(used, name)) {
                say::doubt_two_meanings()
            } else if uses.iter().any(|(what, _)| matches!(what, Use::Read | Use::Kept))
                && self.is_among_other_texts(literal, sort)
            {
                say::doubt_same_name()
            } else {
                edits.push(self.literal_edit(literal, new));
                continue;
            };
            doubts.push(self.doubt(literal.at, why, Some(self.literal_edit(literal, new))));
        }
    }

    fn meant_by(&self, (what, (file, _)): &(Use, At), name: &str) -> Option<(Sort, Owner)> {
        let (Use::Names(sort) | Use::Defines(sort, _)) = *what else { return None };
        Some((sort, Some(*file).filter(|file| self.owners(sort, name).contains(&Some(*file)))))
    }

    /// Whether this use would find something of that name.
    fn may_name(&self, (what, _): &(Use, At), name: &str) -> bool {
        match *what {
            Use::Defines(..) => true,
            Use::Names(Sort::Thing(Named::Key))
                if self.cart.settings.controls.keys(name).is_ok() =>
            {
                true
            }
            Use::Names(sort) => !self.owners(sort, name).is_empty(),
            _ => false,
        }
    }

    /// Whether its class also has texts that name nothing of this sort, and so is not only for names.
    fn is_among_other_texts(&self, literal: &Literal, sort: Sort) -> bool {
        let classes = &self.flow().classes;
        let class = classes.root(literal.class);
        let others = self.flow().literals.iter().filter(|it| classes.root(it.class) == class);
        let texts: HashSet<&str> = others.map(|other| other.text.as_str()).collect();
        texts.into_iter().any(|text| !text.is_empty() && self.owners(sort, text).is_empty())
    }

    /// In rows of letters, a piece goes by the first letter of its name.
    fn is_picture_of(&self, literal: &Literal, name: &str, new: &str) -> bool {
        let flow = self.flow();
        let letters = flow.classes.known_part(literal.class, &Part::Item);
        let is_letter = |class| flow.uses_of(class).iter().any(|(what, _)| *what == Use::Letter);
        let is_piece = |class| {
            flow.uses_of(class).iter().any(|it| it.0 == Use::Names(Sort::Thing(Named::Piece)))
        };
        let is_short = |name: &str| name.chars().count() == 1;
        let has = |name: &str| name.chars().next().is_some_and(|it| literal.text.contains(it));
        let is_changed =
            name.chars().next() != new.chars().next() || is_short(name) != is_short(new);
        let is_named = [name, new].into_iter().any(|name| is_short(name) && has(name));
        is_changed
            && !self.is_key(literal)
            && ((is_named || has(name))
                && (is_letter(literal.class) || letters.is_some_and(is_letter))
                || is_named && letters.is_some_and(is_piece))
    }

    fn is_key(&self, Literal { at: (file, index), .. }: &Literal) -> bool {
        self.sources[*file].kind(*index) != Some(TokenKind::Text)
    }

    fn literal_edit(&self, literal: &Literal, new: &str) -> Edit {
        let (source, index) = (&self.sources[literal.at.0], literal.at.1);
        let is_bare = self.is_key(literal) && !rhai::is_valid_function_name(new);
        let (span, text) = match source.word_before(index) {
            "." if is_bare => (source.bytes(index - 1..index + 1), format!("[\"{new}\"]")),
            "?." if is_bare => (source.bytes(index - 1..index + 1), format!("?[\"{new}\"]")),
            _ if is_bare || source.word(index).starts_with('\'') => {
                (source.span(index), format!("\"{new}\""))
            }
            _ => (literal.span.clone(), new.into()),
        };
        Edit { file: source.name.clone(), span, text }
    }
}
