//! The declaration of one script call.

use super::{Args, Host, Kind, Values};
use crate::messages::{Problem, Text, api as say, words};
use rhai::Dynamic;
use std::any::TypeId;

/// The calls of a tests file are registered with this before their names, which keeps them from
/// the rest of the cart.
pub const HARNESS: &str = "__h_";

#[cfg_attr(not(test), expect(dead_code, reason = "the text is read by the reference page"))]
pub struct Area {
    pub title: &'static str,
    pub intro: &'static str,
    pub calls: &'static [Call],
}

/// `declare!` fills in all but the example and the code.
pub struct Call {
    pub name: &'static str,
    /// For showing: `name(a, b)`, `f.method(a)`, `p.property` or `p.property = a`.
    pub usage: &'static str,
    pub form: Form,
    /// Without what stands before the dot. Only the last may be optional.
    pub params: &'static [Param],
    pub effect: Effect,
    pub gives_nothing: bool,
    /// Carts were written before this call was there, so it yields to a function of theirs.
    pub is_new: bool,
    /// A line that prints says what it prints in a comment, and a test holds it to that.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is read by the reference page"))]
    pub example: &'static str,
    /// Its entry in calls.ftl.
    pub(super) help_id: &'static str,
    pub(super) run: fn(&mut Args) -> Result<Dynamic, Problem>,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    ChangesReceiver,
    /// It only gives a changed copy, so it is of no use unless the result is kept.
    MakesCopy,
    Other,
}

/// Starts a `Call` from how it is written, as in `f.set(x: Number, y: Number, name: Text)`.
/// A parameter in `[ ]` may be left out. Before the dot stands a field `f`, a piece `p`, a bag
/// `b` or a tilemap `t`.
macro_rules! declare {
    ($name:ident($($params:tt)*)) => {
        declare!(@call $crate::script::api::Form::Function, [], $name, $($params)*)
    };
    ($owner:ident.$name:ident($($params:tt)*)) => {
        declare!(@call $crate::script::api::Form::Method(declare!(@kind $owner)), [$owner], $name, $($params)*)
    };
    ($owner:ident.$name:ident) => {
        $crate::script::api::Call::declared(
            stringify!($name),
            concat!(stringify!($owner), ".", stringify!($name)),
            concat!(stringify!($owner), "-", stringify!($name)),
            $crate::script::api::Form::Getter(declare!(@kind $owner)),
            &[],
        )
    };
    ($owner:ident.$name:ident = $param:ident: $kind:ident) => {
        $crate::script::api::Call::declared(
            stringify!($name),
            concat!(stringify!($owner), ".", stringify!($name), " = ", stringify!($param)),
            concat!("set-", stringify!($owner), "-", stringify!($name)),
            $crate::script::api::Form::Setter(declare!(@kind $owner)),
            &[declare!(@param $param, $kind, false)],
        )
    };
    (@call $form:expr, [$($owner:ident)?], $name:ident, $($param:ident: $kind:ident,)* [$last:ident: $last_kind:ident]) => {
        $crate::script::api::Call::declared(
            stringify!($name),
            concat!($(stringify!($owner), ".",)? stringify!($name), "(", $(stringify!($param), ", ",)* "[", stringify!($last), "])"),
            concat!($(stringify!($owner), "-",)? stringify!($name), $("-", stringify!($param)),*),
            $form,
            &[$(declare!(@param $param, $kind, false),)* declare!(@param $last, $last_kind, true)],
        )
    };
    (@call $form:expr, [$($owner:ident)?], $name:ident, $($param:ident: $kind:ident),*) => {
        $crate::script::api::Call::declared(
            stringify!($name),
            concat!($(stringify!($owner), ".",)? stringify!($name), "(", stringify!($($param),*), ")"),
            concat!($(stringify!($owner), "-",)? stringify!($name), $("-", stringify!($param)),*),
            $form,
            &[$(declare!(@param $param, $kind, false)),*],
        )
    };
    (@param $name:ident, $kind:ident, $optional:literal) => {
        $crate::script::api::Param {
            name: stringify!($name),
            kind: $crate::script::api::Kind::$kind,
            optional: $optional,
        }
    };
    (@kind f) => { $crate::script::api::Kind::Field };
    (@kind p) => { $crate::script::api::Kind::Piece };
    (@kind b) => { $crate::script::api::Kind::Bag };
    (@kind t) => { $crate::script::api::Kind::Tilemap };
}
pub(super) use declare;

impl Call {
    pub(super) const fn declared(
        name: &'static str,
        usage: &'static str,
        help_id: &'static str,
        form: Form,
        params: &'static [Param],
    ) -> Self {
        let is_setter = matches!(form, Form::Setter(_));
        Self {
            name,
            usage,
            form,
            params,
            effect: if is_setter { Effect::ChangesReceiver } else { Effect::Other },
            gives_nothing: is_setter,
            is_new: false,
            example: "",
            help_id,
            run: |_| Ok(Dynamic::UNIT),
        }
    }

    pub fn run(
        &'static self,
        host: &Host,
        values: &mut [&mut Dynamic],
    ) -> Result<Dynamic, Problem> {
        self.run_on(host, Values::Changeable(values))
    }

    /// For a call that does not change what stands before the dot.
    pub fn read(&'static self, host: &Host, values: &[&Dynamic]) -> Result<Dynamic, Problem> {
        self.run_on(host, Values::Lent(values))
    }

    #[inline]
    fn run_on<'a>(
        &'static self,
        host: &'a Host,
        values: Values<'a, '_>,
    ) -> Result<Dynamic, Problem> {
        let result = (self.run)(&mut Args { call: self, host, values });
        debug_assert!(!self.gives_nothing || result.iter().all(Dynamic::is_unit), "{}", self.usage);
        result
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn is_new(&self) -> bool {
        self.is_new
    }

    pub fn help(&self) -> Text {
        Text::keyed("calls", self.help_id)
    }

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

    pub fn changes_receiver(&self) -> bool {
        self.effect == Effect::ChangesReceiver
    }

    pub fn only_in_tests(&self) -> bool {
        super::testing::AREA.calls.as_ptr_range().contains(&std::ptr::from_ref(self))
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

    /// Each form is registered with any types, so that we can explain a wrong one, and again with
    /// the usual types, which Rhai finds far faster.
    pub(super) fn signatures(&self) -> Vec<(String, Vec<TypeId>)> {
        let prefix = match self.form {
            Form::Getter(_) => "get$",
            Form::Setter(_) => "set$",
            _ if self.only_in_tests() => HARNESS,
            _ => "",
        };
        let name = format!("{prefix}{}", self.name);
        let mut signatures = Vec::new();
        for count in self.required()..=self.params.len() {
            let usual = self.params[..count].iter().map(|param| param.kind).collect();
            for kinds in [usual, vec![Kind::Anything; count]] {
                let types = self.receiver().into_iter().chain(kinds).map(Kind::type_id);
                signatures.push((name.clone(), types.collect()));
            }
        }
        signatures
    }
}
