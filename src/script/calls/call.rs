//! The declaration of one script call.

use super::args::{Args, Values};
use super::host::Host;
use super::kind::Kind;
use super::signature::{Form, Param, Signature};
use crate::blocks::Name;
use crate::messages::{Problem, Text};
use crate::script::privacy::HARNESS;
use rhai::Dynamic;
use std::any::TypeId;
use std::ops::Deref;

#[cfg_attr(not(test), expect(dead_code, reason = "the text is read by the reference page"))]
pub struct Area {
    pub title: &'static str,
    pub intro: &'static str,
    pub calls: &'static [Call],
}

/// `declare!` fills in all but the example and the code.
pub struct Call {
    pub signature: Signature,
    pub effect: Effect,
    pub gives_nothing: bool,
    pub(super) only_in_tests: bool,
    /// A line that prints says what it prints in a comment, and a test holds it to that.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is read by the reference page"))]
    pub example: &'static str,
    /// Its entry in calls.ftl.
    pub(super) help_id: &'static str,
    pub(super) run: fn(&mut Args) -> Result<Dynamic, Problem>,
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
    (in tests: $($call:tt)*) => {
        $crate::script::calls::Call { only_in_tests: true, ..declare!($($call)*) }
    };
    ($name:ident($($params:tt)*)) => {
        declare!(@call $crate::script::calls::Form::Function, [], $name, $($params)*)
    };
    ($owner:ident.$name:ident($($params:tt)*)) => {
        declare!(@call $crate::script::calls::Form::Method(declare!(@kind $owner)), [$owner], $name, $($params)*)
    };
    ($owner:ident.$name:ident) => {
        $crate::script::calls::Call::declared(
            stringify!($name),
            concat!(stringify!($owner), ".", stringify!($name)),
            concat!(stringify!($owner), "-", stringify!($name)),
            $crate::script::calls::Form::Getter(declare!(@kind $owner)),
            &[],
        )
    };
    ($owner:ident.$name:ident = $param:ident: $kind:ident) => {
        $crate::script::calls::Call::declared(
            stringify!($name),
            concat!(stringify!($owner), ".", stringify!($name), " = ", stringify!($param)),
            concat!("set-", stringify!($owner), "-", stringify!($name)),
            $crate::script::calls::Form::Setter(declare!(@kind $owner)),
            &[declare!(@param $param, $kind, false)],
        )
    };
    (@call $form:expr, [$($owner:ident)?], $name:ident, $($param:ident: $kind:ident,)* [$last:ident: $last_kind:ident]) => {
        $crate::script::calls::Call::declared(
            stringify!($name),
            concat!($(stringify!($owner), ".",)? stringify!($name), "(", $(stringify!($param), ", ",)* "[", stringify!($last), "])"),
            concat!($(stringify!($owner), "-",)? stringify!($name), $("-", stringify!($param)),*),
            $form,
            &[$(declare!(@param $param, $kind, false),)* declare!(@param $last, $last_kind, true)],
        )
    };
    (@call $form:expr, [$($owner:ident)?], $name:ident, $($param:ident: $kind:ident),*) => {
        $crate::script::calls::Call::declared(
            stringify!($name),
            concat!($(stringify!($owner), ".",)? stringify!($name), "(", stringify!($($param),*), ")"),
            concat!($(stringify!($owner), "-",)? stringify!($name), $("-", stringify!($param)),*),
            $form,
            &[$(declare!(@param $param, $kind, false)),*],
        )
    };
    (@param $name:ident, $kind:ident, $optional:literal) => {
        $crate::script::calls::Param {
            name: stringify!($name),
            kind: $crate::script::calls::Kind::$kind,
            optional: $optional,
        }
    };
    (@kind f) => { $crate::script::calls::Kind::Field };
    (@kind p) => { $crate::script::calls::Kind::Piece };
    (@kind b) => { $crate::script::calls::Kind::Bag };
    (@kind t) => { $crate::script::calls::Kind::Tilemap };
}
pub(super) use declare;

impl Deref for Call {
    type Target = Signature;

    fn deref(&self) -> &Signature {
        &self.signature
    }
}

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
            signature: Signature { name, usage, form, params },
            only_in_tests: false,
            effect: if is_setter { Effect::ChangesReceiver } else { Effect::Other },
            gives_nothing: is_setter,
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
        self.run_on(host, Values::Changeable(values), None)
    }

    /// For a call that does not change what stands before the dot.
    pub fn read(&'static self, host: &Host, values: &[&Dynamic]) -> Result<Dynamic, Problem> {
        self.run_on(host, Values::Lent(values), None)
    }

    pub(super) fn run_on<'a>(
        &'static self,
        host: &'a Host,
        values: Values<'a, '_>,
        file: Option<Name>,
    ) -> Result<Dynamic, Problem> {
        let result = (self.run)(&mut Args { signature: &self.signature, host, values, file });
        debug_assert!(!self.gives_nothing || result.iter().all(Dynamic::is_unit), "{}", self.usage);
        result
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn help(&self) -> Text {
        Text::keyed("calls", self.help_id)
    }

    pub fn changes_receiver(&self) -> bool {
        self.effect == Effect::ChangesReceiver
    }

    pub fn only_in_tests(&self) -> bool {
        self.only_in_tests
    }

    /// Whether it defines something, or may be given the name of a sprite or a sound.
    pub(super) fn minds_its_file(&self) -> bool {
        use Kind::{Field, NewPieceName, NewSound, NewSprite, Piece, PieceName, Sound, Sprite};
        match self.params.first().map(|param| param.kind) {
            Some(NewPieceName | NewSound | NewSprite | Sound | Sprite) => true,
            // Their options may have `tiles`.
            Some(Field | Piece | PieceName) => self.name.starts_with("draw_"),
            _ => false,
        }
    }

    /// Each form is registered with any types, so that we can explain a wrong one, and again with
    /// the usual types, which Rhai finds far faster.
    pub(super) fn overloads(&self) -> Vec<(String, Vec<TypeId>)> {
        let prefix = match self.form {
            Form::Getter(_) => "get$",
            Form::Setter(_) => "set$",
            _ if self.only_in_tests() => HARNESS,
            _ => "",
        };
        let name = format!("{prefix}{}", self.name);
        let mut overloads = Vec::new();
        for count in self.required()..=self.params.len() {
            let usual = self.params[..count].iter().map(|param| param.kind).collect();
            for kinds in [usual, vec![Kind::Anything; count]] {
                let types = self.receiver().into_iter().chain(kinds).map(Kind::type_id);
                overloads.push((name.clone(), types.collect()));
            }
        }
        overloads
    }
}
