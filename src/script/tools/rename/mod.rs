//! Renames a variable, a function or a thing in all of a cart's files.
//!
//! `bindings` says which definition a name in the code means. A name in quotes is followed by `flow`
//! to the calls that it reaches. What is not certain comes back as a `Doubt`.

mod bindings;
mod flow;
mod identifiers;
mod quoted;
#[cfg(test)]
mod tests;
mod things;

use super::analysis::{Named, Source};
use super::explain;
use crate::cart::edit::mentions::{self, Mention};
use crate::cart::{Cart, CartFiles, Role, Script, bundled};
use crate::messages::{Place, Problem, Text, renaming as say};
use bindings::{Binding, Scopes};
use flow::Flow;
use std::cell::OnceCell;
use std::ops::Range;

/// One state of a cart.
pub struct Renamer {
    cart: Cart,
    sources: Vec<Source>,
    /// The files that can be changed, which a library cannot.
    own_files: Vec<String>,
    yaml: Option<Script>,
    mentions: Vec<Mention>,
    flow: OnceCell<Flow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub name: String,
    what: What,
    is_local: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub file: String,
    pub span: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub place: Place,
    pub why: Text,
    /// What to change if the place does mean the thing. There is none for a name that is worked out.
    pub edit: Option<Edit>,
}

/// With any `doubts`, the `edits` alone may change what the game does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Renaming {
    pub edits: Vec<Edit>,
    pub doubts: Vec<Doubt>,
}

/// The number of a source, and of a token in it.
type At = (usize, usize);
/// The tests or the piece file that keeps a name to itself.
type Owner = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum What {
    Variable(At),
    Named(Sort, Owner),
}

/// What a text can name.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sort {
    Function,
    Thing(Named),
}

impl Target {
    /// A variable that no other function or statement can see.
    pub fn is_local(&self) -> bool {
        self.is_local
    }

    fn named(name: &str, sort: Sort, owner: Owner) -> Self {
        Self { name: name.into(), what: What::Named(sort, owner), is_local: false }
    }
}

impl Renamer {
    /// Fails on a syntax error, which leaves open what the names after it mean.
    pub fn new(files: &CartFiles) -> Result<Self, Problem> {
        let first_mend = |problem: Problem| {
            say::mend_before_renaming(problem.message.clone()).at(problem.place.clone())
        };
        let game = Cart::load(files.clone()).map_err(first_mend)?;
        let cart = files.texts(Role::Tests).try_fold(game, Cart::with_tests)?;
        for script in cart.scripts.iter().filter(|script| script.role != Role::Library) {
            explain::parse(script).map_err(first_mend)?;
        }
        let yaml = files.texts(Role::Settings).next();
        Ok(Self {
            sources: cart.scripts.iter().cloned().map(Source::new).collect(),
            own_files: files.files.keys().cloned().collect(),
            mentions: yaml.as_ref().map_or(Ok(Vec::new()), |it| mentions::all(&it.text))?,
            yaml,
            cart,
            flow: OnceCell::new(),
        })
    }

    /// What is named at a byte of a script or of cart.yaml, and where that name stands.
    pub fn at(&self, file: &str, at: usize) -> Result<(Target, Range<usize>), Problem> {
        let found = match self.sources.iter().rposition(|source| source.name == file) {
            Some(file) => self.in_script(file, at)?,
            None if self.yaml.as_ref().is_some_and(|yaml| yaml.name == file) => self.in_yaml(at),
            None => None,
        };
        let (target, span) = found.ok_or_else(say::nothing_to_rename)?;
        self.check_target(&target).map(|()| (target, span))
    }

    /// The game's thing of this name, or else a piece file's.
    pub fn thing(&self, kind: Named, name: &str) -> Result<Target, Problem> {
        let sort = Sort::Thing(kind);
        let owner = self.owners(sort, name).into_iter().min().flatten();
        let target = Target::named(name, sort, owner);
        self.check_target(&target).map(|()| target)
    }

    pub fn rename(&self, target: &Target, new: &str) -> Result<Renaming, Problem> {
        if new == target.name {
            return Ok(Renaming::default());
        } else if new.is_empty() {
            return Err(crate::messages::editors::name_missing());
        }
        let mut renaming = self.places(target, new)?;
        match target.what {
            What::Named(Sort::Thing(kind), _) => {
                self.finish_thing(target, kind, new, &mut renaming)
            }
            _ => self.check_identifier(target, new),
        }?;
        let Renaming { edits, doubts } = &mut renaming;
        edits.sort_by(|a, b| (&a.file, a.span.start).cmp(&(&b.file, b.span.start)));
        edits.dedup();
        let order = |it: &Doubt| (it.place.file.clone(), it.place.line, it.place.column);
        doubts.sort_by_key(|doubt| (order(doubt), doubt.edit.is_none()));
        doubts.dedup_by(|later, first| {
            let (a, b) = (&later.place, &first.place);
            let is_told = later.edit.is_none() && later.why == first.why;
            (&a.file, a.line) == (&b.file, b.line) && (is_told || a.column == b.column)
        });
        Ok(renaming)
    }

    fn places(&self, target: &Target, new: &str) -> Result<Renaming, Problem> {
        let mut renaming = Renaming::default();
        self.add_identifiers(target, new, &mut renaming);
        if let What::Named(sort, owner) = target.what {
            self.add_quoted(&target.name, (sort, owner), new, &mut renaming);
            self.add_settings(&target.name, (sort, owner), new, &mut renaming)?;
        }
        for doubt in &mut renaming.doubts {
            doubt.edit.take_if(|edit| !self.own_files.contains(&edit.file));
        }
        Ok(renaming)
    }

    fn in_script(&self, file: usize, at: usize) -> Result<Option<(Target, Range<usize>)>, Problem> {
        let source = &self.sources[file];
        for index in source.touching(at) {
            let name = bindings::name_span(source, index);
            let what = match self.scopes().binding((file, index)) {
                Some(Binding::Variable(definition)) => What::Variable(definition),
                Some(Binding::Function((home, _)) | Binding::Perhaps((home, _))) => {
                    What::Named(Sort::Function, self.scopes().owner(home))
                }
                None if let Some(found) = self.quoted_at((file, index)) => return Ok(Some(found)),
                None if !source.is_name(index) => continue,
                None if bindings::is_built_in(source.word(index)) => {
                    return Err(say::belongs_to_console(source.word(index)));
                }
                None if source.is_key(index) || source.follows_dot(index) => {
                    return Err(say::is_a_key(source.word(index)));
                }
                None => return Err(say::is_not_defined(source.word(index))),
            };
            let is_local = matches!(what, What::Variable((home, at)) if self.sources[home].local_named_by(at).is_some());
            return Ok(Some((
                Target { name: source.text[name.clone()].into(), what, is_local },
                name,
            )));
        }
        Ok(None)
    }

    /// Refuses what no new name would suit.
    fn check_target(&self, target: &Target) -> Result<(), Problem> {
        let name = target.name.as_str();
        match target.what {
            What::Named(Sort::Thing(kind), _) => self.check_thing(kind, name)?,
            What::Named(Sort::Function, owner) => self.check_function(name, owner)?,
            What::Variable(_) => {}
        }
        let Renaming { edits, doubts } = self.places(target, name)?;
        if let Some(edit) = edits.iter().find(|edit| !self.own_files.contains(&edit.file)) {
            return Err(say::library_needs(name, &edit.file));
        }
        // A teacher marks with the checks as they were handed out, and the help names what the starter does.
        let offered = doubts.iter().flat_map(|doubt| &doubt.edit);
        let is_checked =
            edits.iter().chain(offered).any(|it| Role::of(&it.file) == Some(Role::Tests));
        let is_top_level = match target.what {
            What::Variable(_) => !target.is_local,
            What::Named(sort, owner) => sort == Sort::Function && owner.is_none(),
        };
        let has_it = |(_, starter): (usize, CartFiles)| {
            starter.game_scripts().any(|script| Source::new(script).defines(name))
        };
        if is_checked && self.is_lesson()
            || is_top_level && bundled::lesson_with_id(self.cart.id()).is_some_and(has_it)
        {
            return Err(say::lesson_needs(name));
        }
        Ok(())
    }

    fn is_lesson(&self) -> bool {
        self.own_files.iter().any(|name| name.eq_ignore_ascii_case("lesson.md"))
    }

    fn scopes(&self) -> Scopes<'_> {
        Scopes(&self.sources)
    }

    fn flow(&self) -> &Flow {
        self.flow.get_or_init(|| Flow::of(self.scopes()))
    }

    fn place(&self, (file, index): At) -> Place {
        self.sources[file].place_of(index..index + 1)
    }

    fn doubt(&self, at: At, why: Text, edit: Option<Edit>) -> Doubt {
        Doubt { place: self.place(at), why, edit }
    }
}

/// `text`, which is that of `file`, with those of `edits` that are for it.
pub fn edited(file: &str, text: &str, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().filter(|edit| edit.file == file).collect();
    edits.sort_by_key(|edit| edit.span.start);
    let (mut changed, mut at) = (String::new(), 0);
    for edit in edits {
        changed.extend([&text[at..edit.span.start], &edit.text]);
        at = edit.span.end;
    }
    changed + &text[at..]
}
