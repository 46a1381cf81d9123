//! The declaration of one script call, and all that can be read from its usage line.

use super::{Args, Host, Piece, SharedField};
use crate::blocks::Bag;
use crate::messages::{Problem, api as say, words};
use crate::script::compile::HARNESS;
use rhai::{Array, Dynamic, ImmutableString, Map};
use std::any::TypeId;

#[cfg_attr(not(test), expect(dead_code, reason = "the text is read by the reference page"))]
pub struct Area {
    pub title: &'static str,
    pub intro: &'static str,
    pub calls: &'static [Call],
}

pub struct Call {
    /// `name(a, b)`, `f.method(a)`, `p.property` or `p.property = a`. `[a]` may be left out.
    /// A parameter's name gives its kind: see `Kind::of`.
    pub usage: &'static str,
    pub help: &'static str,
    /// A line that prints says what it prints in a comment, and a test holds it to that.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is read by the reference page"))]
    pub example: &'static str,
    pub(super) run: fn(&mut Args) -> Result<Dynamic, Problem>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Field,
    Piece,
    Bag,
    Text,
    List,
    Map,
    Number,
    Anything,
}

impl Kind {
    fn of(param: &str) -> Self {
        match param {
            "f" => Self::Field,
            "p" => Self::Piece,
            "b" => Self::Bag,
            "name" | "piece_name" | "color" | "key" | "sound" | "tune" | "picture" | "words"
            | "why" => Self::Text,
            "rows" | "names" | "items" => Self::List,
            "options" | "description" | "map" => Self::Map,
            "value" | "fallback" | "ok" | "got" | "want" => Self::Anything,
            _ => Self::Number,
        }
    }

    /// As `type_of` gives it.
    pub fn type_name(self) -> &'static str {
        self.identity().0
    }

    pub fn type_id(self) -> TypeId {
        self.identity().1
    }

    fn identity(self) -> (&'static str, TypeId) {
        match self {
            Self::Field => ("field", TypeId::of::<SharedField>()),
            Self::Piece => ("piece", TypeId::of::<Piece>()),
            Self::Bag => ("bag", TypeId::of::<Bag>()),
            Self::Text => ("string", TypeId::of::<ImmutableString>()),
            Self::List => ("array", TypeId::of::<Array>()),
            Self::Map => ("map", TypeId::of::<Map>()),
            Self::Number => ("i64", TypeId::of::<i64>()),
            Self::Anything => ("", TypeId::of::<Dynamic>()),
        }
    }
}

impl Call {
    pub fn run(
        &'static self,
        host: &Host,
        values: &mut [&mut Dynamic],
    ) -> Result<Dynamic, Problem> {
        (self.run)(&mut Args { call: self, host, values })
    }

    pub fn name(&self) -> &'static str {
        let head = self.usage.split(['(', ' ']).next().unwrap_or("");
        head.rsplit('.').next().unwrap_or(head)
    }

    /// What stands before the dot.
    pub fn receiver(&self) -> Option<Kind> {
        self.usage.split_once('.').map(|(receiver, _)| Kind::of(receiver))
    }

    pub fn is_property(&self) -> bool {
        !self.usage.contains('(')
    }

    pub fn only_in_tests(&self) -> bool {
        super::testing::AREA.calls.iter().any(|call| call.usage == self.usage)
    }

    /// The parameters that must be given.
    pub fn params(&self) -> impl Iterator<Item = &'static str> {
        self.all_params().filter(|param| !param.starts_with('['))
    }

    pub fn takes(&self, count: usize) -> bool {
        (self.params().count()..=self.all_params().count()).contains(&count)
    }

    pub fn ends_in_options(&self, count: usize) -> bool {
        self.all_params().take(count).last() == Some("[options]")
    }

    /// The problem with giving text for `param`, if there is one.
    pub fn refuses_text(&self, param: &str) -> Option<Problem> {
        let wanted = match Kind::of(param) {
            Kind::Text | Kind::Anything => return None,
            Kind::Number => words::number(),
            kind => words::type_of(kind.type_name()),
        };
        Some(say::argument_type(self.name(), param, wanted, words::text(), self.usage))
    }

    /// The name of value number `index`, counting what stands before the dot.
    pub(super) fn param(&self, index: usize) -> &'static str {
        let receiver = self.usage.split_once('.').map(|(receiver, _)| receiver);
        receiver
            .into_iter()
            .chain(self.all_params())
            .nth(index)
            .unwrap_or("")
            .trim_matches(['[', ']'])
    }

    /// Each form is registered with any types, so that we can explain a wrong one, and again with
    /// the usual types, which Rhai finds far faster.
    pub(super) fn signatures(&self) -> Vec<(String, Vec<TypeId>)> {
        let name = self.name();
        let name = match self.is_property() {
            true if self.takes(0) => format!("get${name}"),
            true => format!("set${name}"),
            false if self.only_in_tests() => format!("{HARNESS}{name}"),
            false => name.into(),
        };
        let fixed = usize::from(self.receiver().is_some());
        let mut signatures = Vec::new();
        for count in self.params().count()..=self.all_params().count() {
            let usual: Vec<_> =
                (0..fixed + count).map(|index| Kind::of(self.param(index)).type_id()).collect();
            let mut any = usual.clone();
            any[fixed..].fill(TypeId::of::<Dynamic>());
            signatures.extend([(name.clone(), usual), (name.clone(), any)]);
        }
        signatures
    }

    fn all_params(&self) -> impl Iterator<Item = &'static str> {
        let listed = self.usage.split_once(['(', '=']).map_or("", |(_, listed)| listed);
        listed.split([',', ' ', ')']).filter(|param| !param.is_empty())
    }
}
