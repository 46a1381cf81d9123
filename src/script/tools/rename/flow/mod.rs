//! Follows every value of a cart through its variables, tables, comparisons and calls, and notes
//! what is done with each class. A text can be changed safely if it is changed all over its class,
//! and nothing is done with that class but to look one sort of thing up.
//!
//! This reads only scripts that Rhai has parsed, which bounds how deep it goes.

mod calls;
mod classes;
mod console_calls;
mod expressions;
mod settling;
mod statements;

pub use classes::Part;

use super::bindings::Scopes;
use super::{At, Sort};
use crate::script::tools::analysis::{Named, Source};
use classes::{Class, Classes};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

const PIECE: Use = Use::Names(Sort::Thing(Named::Piece));
const SPRITE: Use = Use::Names(Sort::Thing(Named::Sprite));
const FUNCTION: Use = Use::Names(Sort::Function);

#[derive(Default)]
pub struct Flow {
    pub classes: Classes,
    pub literals: Vec<Literal>,
    /// By the root of the class.
    pub uses: HashMap<Class, Vec<(Use, At)>>,
}

/// A text that is written out, or the key of a map.
pub struct Literal {
    pub at: At,
    pub text: String,
    pub span: Range<usize>,
    pub class: Class,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    Names(Sort),
    /// With the class of the description.
    Defines(Sort, Class),
    /// It is a letter in the picture of a field.
    Letter,
    /// It is shown, taken apart, sorted or made part of another text.
    Read,
    /// It goes to where it cannot be followed, such as `save`, or comes from there.
    Kept,
    /// It is put together, with this start and this end.
    Built(String, String),
}

/// What depends on the shape of a value, which is known only when all has been read.
#[derive(Clone, Copy)]
enum Pending {
    /// The two sides of a `+`, and the sum.
    Sum([Class; 3]),
    /// An array or a map, and what is looked for in it.
    Holds(Class, Class),
    /// An array or a map, and the function that is given each of its entries.
    Visit(Class, Class),
    /// If it is an array, its items may change places.
    Moves(Class),
    /// A field or a tilemap, and what one of its cells holds.
    Cell(Class, Class),
    /// A piece or a map, and its `data`.
    Data(Class, Class),
    /// The `data` in a piece's description.
    Hooks(Class),
}

struct Reader<'a> {
    scopes: Scopes<'a>,
    file: usize,
    next: usize,
    classes: Classes,
    literals: Vec<Literal>,
    uses: Vec<(Class, Use, At)>,
    /// Those that go for all the parts of a class too.
    deep_uses: Vec<(Class, Use, At)>,
    pending: Vec<(Pending, At)>,
    /// The keys under which maps hold functions.
    function_keys: HashSet<&'a str>,
    defined: HashMap<At, Class>,
    /// The function, and the value of the loop, that are being read.
    function: Class,
    repeated: Class,
}

impl Flow {
    pub fn of(scopes: Scopes) -> Self {
        let mut classes = Classes::default();
        let (function, repeated) = (classes.fresh(), classes.fresh());
        let (literals, uses, deep_uses, pending, defined) = Default::default();
        let mut reader = Reader {
            scopes,
            file: 0,
            next: 0,
            classes,
            literals,
            uses,
            deep_uses,
            pending,
            function_keys: scopes.function_keys(),
            defined,
            function,
            repeated,
        };
        for (file, source) in scopes.0.iter().enumerate() {
            (reader.file, reader.next) = (file, 0);
            reader.statements(source.count());
        }
        reader.finish()
    }

    pub fn uses_of(&self, class: Class) -> &[(Use, At)] {
        self.uses.get(&self.classes.root(class)).map_or(&[], Vec::as_slice)
    }
}

impl<'a> Reader<'a> {
    fn source(&self) -> &'a Source {
        &self.scopes.0[self.file]
    }

    fn note(&mut self, class: Class, what: Use, index: usize) -> Class {
        self.uses.push((class, what, (self.file, index)));
        class
    }

    fn note_all(&mut self, class: Class, what: Use, index: usize) -> Class {
        self.deep_uses.push((class, what, (self.file, index)));
        class
    }

    fn note_part(&mut self, class: Class, part: Part, what: Use, index: usize) -> Class {
        let part = self.classes.part(class, part);
        self.note(part, what, index)
    }

    fn wait(&mut self, pending: Pending, index: usize) {
        self.pending.push((pending, (self.file, index)));
    }

    /// The value of a variable, or a function.
    fn class_of(&mut self, definition: At) -> Class {
        *self.defined.entry(definition).or_insert_with(|| self.classes.fresh())
    }

    fn skip(&mut self, word: &str) -> bool {
        let is_next = self.source().word(self.next) == word;
        self.next += usize::from(is_next);
        is_next
    }

    fn built(&mut self, text: Class, at: usize) {
        self.note(text, Use::Built(String::new(), String::new()), at);
    }
}
