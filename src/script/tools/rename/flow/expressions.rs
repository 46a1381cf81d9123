//! Reading operators, chains and what is written out.

use super::classes::{Class, Part, Shape};
use super::{Literal, Pending, Reader, Use};
use crate::cart::Role;
use crate::script::tools::analysis::TokenKind;
use crate::script::tools::rename::bindings::Binding;

impl Reader<'_> {
    /// The values between the bracket that comes next and its partner.
    pub(super) fn listed(&mut self) -> Vec<Class> {
        let (mut values, end) = (Vec::new(), self.source().inside(self.next).end);
        self.next += 1;
        while self.next < end {
            values.push(self.expression(0));
            self.skip(",");
        }
        self.next = end + 1;
        values
    }

    /// As far as its signs bind more tightly than `weakest`.
    pub(super) fn expression(&mut self, weakest: u8) -> Class {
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
                "+" | "+=" | "<" | ">" | "<=" | ">=" => {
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
                "[" | "?["
                    if source.word(index + 2) == "]"
                        && let Ok(slot) = source.word(index + 1).parse() =>
                {
                    self.next += 3;
                    self.note(value, Use::Read, index);
                    self.classes.part(value, Part::Slot(slot))
                }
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
        // This is how a library makes a name of a letter.
        if let ([(_, value)], "", "", Role::Library) = (&values[..], start, end, source.role) {
            return *value;
        }
        let read = values.into_iter().map(|(index, value)| (value, Use::Read, (self.file, index)));
        self.deep_uses.extend(read);
        let text = self.classes.fresh();
        self.note(text, Use::Built(start.into(), end.into()), first)
    }

    pub(super) fn operand(&mut self) -> Class {
        let (source, index) = (self.source(), self.next);
        match source.word(index) {
            "{" => return self.block(),
            "(" => return self.listed().pop().unwrap_or_else(|| self.classes.fresh()),
            "[" => {
                let list = self.classes.shaped(Shape::List);
                for (slot, item) in self.listed().into_iter().enumerate() {
                    self.classes.join_part(list, Part::Slot(slot), item);
                }
                return list;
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

    pub(super) fn map(&mut self, open: usize) -> Class {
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
