//! How a call is written, and what it takes.

use super::kind::Kind;
use crate::messages::{Problem, api as say, words};

pub struct Signature {
    pub name: &'static str,
    /// For showing: `name(a, b)`, `f.method(a)`, `p.property` or `p.property = a`.
    pub usage: &'static str,
    pub form: Form,
    /// Without what stands before the dot. Only the last may be optional.
    pub params: &'static [Param],
}

/// How a call is written, and the kind of value that stands before its dot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Function,
    Method(Kind),
    Getter(Kind),
    Setter(Kind),
}

#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    pub optional: bool,
}

impl Signature {
    /// What stands before the dot.
    pub fn receiver(&self) -> Option<Kind> {
        match self.form {
            Form::Function => None,
            Form::Method(kind) | Form::Getter(kind) | Form::Setter(kind) => Some(kind),
        }
    }

    pub fn is_property(&self) -> bool {
        matches!(self.form, Form::Getter(_) | Form::Setter(_))
    }

    /// How many values must be given.
    pub fn required(&self) -> usize {
        self.params.iter().filter(|param| !param.optional).count()
    }

    pub fn takes(&self, count: usize) -> bool {
        (self.required()..=self.params.len()).contains(&count)
    }

    /// The problem with giving text for the parameter of this name, if there is one.
    pub fn refuses_text(&self, name: &str, text: &str) -> Option<Problem> {
        let wanted = match self.params.iter().find(|param| param.name == name)?.kind {
            Kind::Anything => return None,
            kind if kind.is_text() => return None,
            Kind::Tilemap => return Some(say::text_for_tilemap(self.name, name, text)),
            Kind::Number => words::number(),
            kind => words::type_of(kind.type_name()),
        };
        Some(say::argument_type(self.name, name, wanted, words::text(), self.usage))
    }

    /// The name of value number `index`, counting what stands before the dot.
    pub(super) fn param(&self, index: usize) -> &'static str {
        match index.checked_sub(usize::from(self.receiver().is_some())) {
            Some(index) => self.params[index].name,
            None => &self.usage[..1],
        }
    }
}
