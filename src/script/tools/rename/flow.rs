//! Follows every value of a cart through its variables, tables, comparisons and calls, and notes
//! what is done with each class. A text can be changed safely if it is changed all over its class,
//! and nothing is done with that class but to look one sort of thing up.
//!
//! This reads only scripts that Rhai has parsed, which bounds how deep it goes.

use super::bindings::{Binding, Scopes};
use super::classes::{Class, Classes, Part, Shape};
use super::{At, Sort};
use crate::script::tools::analysis::{Source, TokenKind};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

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
pub enum Pending {
    /// The two sides of a `+`, and the sum.
    Sum([Class; 3]),
    /// An array or a map, and what is looked for in it.
    Holds(Class, Class),
    /// An array or a map, and the function that is given each of its entries.
    Visit(Class, Class),
    /// A field or a tilemap, and what one of its cells holds.
    Cell(Class, Class),
    /// A piece or a map, and its `data`.
    Data(Class, Class),
    /// The `data` in a piece's description.
    Hooks(Class),
}

pub struct Reader<'a> {
    pub scopes: Scopes<'a>,
    pub file: usize,
    pub next: usize,
    pub classes: Classes,
    pub literals: Vec<Literal>,
    pub uses: Vec<(Class, Use, At)>,
    /// Those that go for all the parts of a class too.
    pub deep_uses: Vec<(Class, Use, At)>,
    pub pending: Vec<(Pending, At)>,
    /// The keys under which maps hold functions.
    pub function_keys: HashSet<&'a str>,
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
    pub fn source(&self) -> &'a Source {
        &self.scopes.0[self.file]
    }

    pub fn note(&mut self, class: Class, what: Use, index: usize) -> Class {
        self.uses.push((class, what, (self.file, index)));
        class
    }

    pub fn wait(&mut self, pending: Pending, index: usize) {
        self.pending.push((pending, (self.file, index)));
    }

    /// The value of a variable, or a function.
    pub fn class_of(&mut self, definition: At) -> Class {
        *self.defined.entry(definition).or_insert_with(|| self.classes.fresh())
    }

    /// The values between the bracket that comes next and its partner.
    pub fn listed(&mut self) -> Vec<Class> {
        let (mut values, end) = (Vec::new(), self.source().inside(self.next).end);
        self.next += 1;
        while self.next < end {
            values.push(self.expression(0));
            self.skip(",");
        }
        self.next = end + 1;
        values
    }

    fn skip(&mut self, word: &str) -> bool {
        let is_next = self.source().word(self.next) == word;
        self.next += usize::from(is_next);
        is_next
    }

    fn statements(&mut self, end: usize) -> Class {
        let mut value = self.classes.fresh();
        while self.next < end {
            if !self.skip(";") {
                value = self.statement();
            }
        }
        value
    }

    fn block(&mut self) -> Class {
        let end = self.source().inside(self.next).end;
        self.next += 1;
        let value = self.statements(end);
        self.next = end + 1;
        value
    }

    fn statement(&mut self) -> Class {
        self.skip("private");
        let (source, index) = (self.source(), self.next);
        match source.word(index) {
            "let" | "const" => {
                self.next += 1;
                self.expression(0)
            }
            "fn" => {
                let name = source.function_around(index).unwrap_or(index);
                let function = self.class_of((self.file, name));
                self.next = source.after(name + 1).max(index + 1);
                self.function_body(function, source.parameters(name))
            }
            "{" | "if" | "switch" | "while" | "loop" | "for" | "try" => self.operand(),
            _ => self.expression(0),
        }
    }

    fn function_body(&mut self, function: Class, parameters: Vec<usize>) -> Class {
        let shape = self.classes.shaped(Shape::Function);
        self.classes.join(function, shape);
        for (number, name) in parameters.into_iter().enumerate() {
            let parameter = self.class_of((self.file, name));
            self.classes.join_part(function, Part::Parameter(number), parameter);
        }
        let outer = std::mem::replace(&mut self.function, function);
        let result = self.statement();
        self.classes.join_part(function, Part::Result, result);
        self.function = outer;
        function
    }

    /// As far as its signs bind more tightly than `weakest`.
    fn expression(&mut self, weakest: u8) -> Class {
        let (source, first) = (self.source(), self.next);
        let mut left = self.chain();
        loop {
            let index = self.next + usize::from(source.word(self.next) == "!");
            let sign = source.word(index);
            let strength = if source.assigns(index) { 1 } else { strength(sign) };
            if strength <= weakest || index > self.next && sign != "in" {
                return left;
            }
            self.next = index + 1;
            let is_open_range = sign == ".." && !source.starts_value(self.next);
            let right = if is_open_range { left } else { self.expression(strength) };
            let mut result = self.classes.fresh();
            match sign {
                "=" | "==" | "!=" => _ = self.classes.join(left, right),
                "??" => result = self.classes.join(left, right),
                "in" => {
                    self.note(right, Use::Read, index);
                    self.wait(Pending::Holds(right, left), index);
                }
                "+" | "+=" | "-" | "-=" | "<" | ">" | "<=" | ">=" => {
                    result = if sign == "+=" { left } else { result };
                    self.note(left, Use::Read, index);
                    self.note(right, Use::Read, index);
                    if sign.starts_with('+') {
                        // A text counts only where it is the whole of one side.
                        let start = source.quoted(first).filter(|_| source.word(first + 1) == "+");
                        let end = source.quoted(index + 1).filter(|_| self.next == index + 2);
                        let [start, end] = [start, end].map(|it| &source.text[it.unwrap_or(0..0)]);
                        self.note(result, Use::Built(start.into(), end.into()), index);
                        self.wait(Pending::Sum([left, right, result]), index);
                    }
                }
                _ => {}
            }
            left = result;
        }
    }

    fn chain(&mut self) -> Class {
        let source = self.source();
        while self.skip("-") || self.skip("+") || self.skip("!") {}
        let mut value = self.operand();
        loop {
            let index = self.next;
            value = match source.word(index) {
                "[" | "?[" => {
                    for key in self.listed() {
                        self.classes.join_part(value, Part::Key, key);
                    }
                    self.note(value, Use::Read, index);
                    self.classes.part(value, Part::Item)
                }
                "." | "?." if source.word(index + 2) == "(" => self.call(index + 1, Some(value)),
                "." | "?." => {
                    self.next += 2;
                    self.property(value, index + 1)
                }
                _ => return value,
            };
        }
    }

    fn property(&mut self, owner: Class, index: usize) -> Class {
        let key = self.literal(index);
        self.classes.join_part(owner, Part::Key, key);
        let name = self.literals.last().map(|key| key.text.clone()).unwrap_or_default();
        let value = self.classes.field(owner, &name);
        match name.as_str() {
            "len" | "bytes" | "chars" => _ = self.note(owner, Use::Read, index),
            "data" => self.wait(Pending::Data(owner, value), index),
            _ => {}
        }
        value
    }

    fn literal(&mut self, index: usize) -> Class {
        let (source, class) = (self.source(), self.classes.fresh());
        let (word, mut span) = (source.word(index), source.span(index));
        if source.kind(index) == Some(TokenKind::Text) {
            let quotes = (word.len() - word.trim_start_matches('#').len() + 1).min(word.len() / 2);
            span = span.start + quotes..span.end - quotes;
        }
        let unescaped = word.contains('\\').then(|| serde_json::from_str(word).ok()).flatten();
        let text = unescaped.unwrap_or_else(|| source.text.get(span.clone()).unwrap_or("").into());
        self.literals.push(Literal { at: (self.file, index), text, span, class });
        class
    }

    fn template(&mut self, first: usize) -> Class {
        let source = self.source();
        let (mut values, mut end) = (Vec::new(), "");
        while source.word(self.next) == "${" {
            values.push((self.next, self.block()));
            end = "";
            if source.kind(self.next) == Some(TokenKind::Text) {
                end = source.word(self.next);
                self.next += 1;
            }
        }
        let (start, end) = (source.word(first).trim_start_matches('`'), end.trim_end_matches('`'));
        if let ([(_, value)], "", "") = (&values[..], start, end) {
            return *value;
        }
        let read = values.into_iter().map(|(index, value)| (value, Use::Read, (self.file, index)));
        self.deep_uses.extend(read);
        let text = self.classes.fresh();
        self.note(text, Use::Built(start.into(), end.into()), first)
    }

    fn operand(&mut self) -> Class {
        let (source, index) = (self.source(), self.next);
        match source.word(index) {
            "{" => return self.block(),
            "(" => return self.listed().pop().unwrap_or_else(|| self.classes.fresh()),
            "[" => {
                let item = self.classes.fresh();
                let item = self.listed().into_iter().fold(item, |a, b| self.classes.join(a, b));
                return self.classes.list_of(item);
            }
            _ => self.next += 1,
        }
        let is_called = source.word(index + 1) == "("
            || source.word(index + 1) == "!" && source.word(index + 2) == "(";
        match source.kind(index) {
            Some(TokenKind::Text) if source.word(index + 1) == "${" => self.template(index),
            Some(TokenKind::Text) => self.literal(index),
            _ if !source.is_name(index) => self.construct(index),
            _ if is_called => self.call(index, None),
            _ => match self.scopes.binding((self.file, index)) {
                Some(Binding::Variable(definition)) => self.class_of(definition),
                _ => self.pointer_to(source.word(index)),
            },
        }
    }

    /// What begins with a keyword or a sign, which has been passed.
    fn construct(&mut self, index: usize) -> Class {
        let (source, value) = (self.source(), self.classes.fresh());
        match source.word(index) {
            "this" => return self.classes.part(self.function, Part::This),
            "#{" => return self.map(index),
            "||" => return self.function_body(value, Vec::new()),
            "|" => {
                let close = (index + 1..source.count()).find(|at| source.word(*at) == "|");
                self.next = close.unwrap_or(index) + 1;
                let names = (index + 1..self.next).filter(|at| source.is_name(*at));
                return self.function_body(value, names.collect());
            }
            "if" => loop {
                self.expression(0);
                let branch = self.block();
                self.classes.join(value, branch);
                if !self.skip("else") {
                    break;
                } else if !self.skip("if") {
                    let branch = self.block();
                    return self.classes.join(value, branch);
                }
            },
            "switch" => self.cases(value),
            "for" | "while" | "loop" | "do" => self.repetition(index, value),
            "try" => {
                let tried = self.block();
                self.skip("catch");
                if source.word(self.next) == "(" {
                    self.listed().into_iter().for_each(|it| _ = self.note(it, Use::Kept, index));
                }
                let caught = self.block();
                return self.classes.join(tried, caught);
            }
            word @ ("return" | "break" | "throw") => {
                if !matches!(source.word(self.next), ";" | "}" | "," | ")" | "") {
                    let given = self.expression(0);
                    match word {
                        "return" => self.classes.join_part(self.function, Part::Result, given),
                        "break" => _ = self.classes.join(self.repeated, given),
                        _ => _ = self.note(given, Use::Kept, index),
                    }
                }
            }
            _ => {}
        }
        value
    }

    fn map(&mut self, open: usize) -> Class {
        let (map, end) = (self.classes.shaped(Shape::Map), self.source().inside(open).end);
        while self.next < end {
            let field = self.property(map, self.next);
            self.next += 2;
            let value = self.expression(0);
            self.classes.join(field, value);
            self.skip(",");
        }
        self.next = end + 1;
        map
    }

    fn cases(&mut self, value: Class) {
        let subject = self.expression(0);
        let end = self.source().inside(self.next).end;
        self.next += 1;
        while self.next < end {
            if self.skip("=>") {
                let result = self.statement();
                self.classes.join(value, result);
            } else if self.skip("if") {
                self.expression(0);
            } else if !self.skip(",") && !self.skip("|") {
                let pattern = self.operand();
                self.classes.join(subject, pattern);
            }
        }
        self.next = end + 1;
    }

    fn repetition(&mut self, index: usize, value: Class) {
        let (source, outer) = (self.source(), std::mem::replace(&mut self.repeated, value));
        if source.word(index) == "for" {
            let name = index + 1 + usize::from(source.word(index + 1) == "(");
            self.next = source.after(index + 1) + 1;
            let (item, list) = (self.class_of((self.file, name)), self.expression(0));
            self.note(list, Use::Read, index);
            self.classes.join_part(list, Part::Item, item);
        } else if source.word(index) == "while" {
            self.expression(0);
        }
        self.block();
        if source.word(index) == "do" {
            self.next += 1;
            self.expression(0);
        }
        self.repeated = outer;
    }
}

/// How tightly a sign binds, in Rhai's order.
fn strength(sign: &str) -> u8 {
    match sign {
        "||" | "|" | "^" => 2,
        "&&" | "&" => 3,
        "==" | "!=" => 4,
        "in" => 5,
        "<" | ">" | "<=" | ">=" => 6,
        "??" => 7,
        ".." | "..=" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" | "**" | "<<" | ">>" => 10,
        _ => 0,
    }
}
