//! Rhai's functions that the accelerator carries out itself: those that pure code is full of, those
//! for which Rhai would need a lent array or map to be copied, and those that run a closure.
//! Leaving one out makes a script slower, and changes nothing else.

use super::operators::{append, equal};
use crate::script::language::Context;
use crate::script::language::builtins::{CURVES, SURFACES, part, start_and_count};
use crate::script::meter::Meter;
use crate::script::values::{Value, ValueRef};
use rhai::{Array, Dynamic, FnPtr, Identifier, ImmutableString, Map};
use std::ops::{Range, RangeInclusive};

/// Rhai counts a text's characters one by one, which for a long one the meter must hear of.
const SHORT_TEXT: usize = 1000;

#[derive(Clone, Copy)]
pub enum Intrinsic {
    Len,
    IsEmpty,
    Contains,
    Get,
    Abs,
    Sign,
    Min,
    Max,
    ToInt,
    ToFloat,
    /// Leaves a whole number as it is.
    Rounding(fn(f64) -> f64),
    Curve(fn(f64) -> f64),
    Surface(fn(f64, f64) -> f64),
    IndexOf,
    /// `index_of`, from a start.
    IndexFrom,
    Extract,
    Keys,
    Values,
    ToString,
    TypeOf,
    /// Known only as changing nothing.
    Print,
    Push,
    Each(Each),
}

/// Those that run a closure on an array's items.
#[derive(Clone, Copy, PartialEq)]
pub enum Each {
    Map,
    Filter,
    Some,
    All,
    Find,
    IndexOf,
    Reduce,
    /// `for_each`.
    Visit,
    Retain,
    Drain,
    Sort,
}

impl Each {
    /// With other counts of parameters, Rhai passes the item as `this`, or finds no function.
    pub fn passes(self, count: usize) -> bool {
        match self {
            Self::Visit => count <= 1,
            Self::Sort => count == 2,
            Self::Reduce => matches!(count, 2 | 3),
            _ => matches!(count, 1 | 2),
        }
    }
}

impl Intrinsic {
    /// `count` leaves out the first argument.
    pub fn named(name: &str, count: usize) -> Option<Self> {
        Some(match (name, count) {
            ("len", 0) => Self::Len,
            ("is_empty", 0) => Self::IsEmpty,
            ("contains", 1) => Self::Contains,
            ("get", 1) => Self::Get,
            ("abs", 0) => Self::Abs,
            ("sign", 0) => Self::Sign,
            ("min", 1) => Self::Min,
            ("max", 1) => Self::Max,
            ("to_int", 0) => Self::ToInt,
            ("to_float", 0) => Self::ToFloat,
            ("floor", 0) => Self::Rounding(f64::floor),
            ("ceiling", 0) => Self::Rounding(f64::ceil),
            ("round", 0) => Self::Rounding(f64::round),
            ("index_of", 1) => Self::IndexOf,
            ("index_of", 2) => Self::IndexFrom,
            ("extract", 1 | 2) => Self::Extract,
            ("keys", 0) => Self::Keys,
            ("values", 0) => Self::Values,
            ("to_string", 0) => Self::ToString,
            ("type_of", 0) => Self::TypeOf,
            ("print", 0) => Self::Print,
            ("push", 1) => Self::Push,
            ("map", 1) => Self::Each(Each::Map),
            ("filter", 1) => Self::Each(Each::Filter),
            ("some", 1) => Self::Each(Each::Some),
            ("all", 1) => Self::Each(Each::All),
            ("find", 1) => Self::Each(Each::Find),
            ("reduce", 1 | 2) => Self::Each(Each::Reduce),
            ("for_each", 1) => Self::Each(Each::Visit),
            ("retain", 1) => Self::Each(Each::Retain),
            ("drain", 1) => Self::Each(Each::Drain),
            ("sort" | "sort_by", 1) => Self::Each(Each::Sort),
            (_, 0) => Self::Curve(CURVES.iter().find(|(known, _)| *known == name)?.1),
            (_, 1) => Self::Surface(SURFACES.iter().find(|(known, _)| *known == name)?.1),
            _ => return None,
        })
    }

    pub fn property(name: &str) -> Option<Self> {
        Self::named(name, 0).filter(|it| matches!(it, Self::Len | Self::IsEmpty))
    }

    /// Whether `eval_pure` has an answer for it.
    pub fn is_pure(self) -> bool {
        use Intrinsic::{Extract, IndexFrom, Keys, Print, ToString, TypeOf, Values};
        self.changes_nothing()
            && !matches!(self, IndexFrom | Extract | Keys | Values | ToString | TypeOf | Print)
    }

    pub fn changes_nothing(self) -> bool {
        !matches!(self, Self::Push | Self::Each(_))
    }

    pub fn each(self) -> Option<Each> {
        match self {
            Self::Each(each) => Some(each),
            Self::IndexOf => Some(Each::IndexOf),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn eval_pure<'a>(
        self,
        subject: ValueRef<'a>,
        other: ValueRef,
        meter: &Meter,
    ) -> ValueRef<'a> {
        use ValueRef::{Float, Int};
        let answer = match (self, subject, other) {
            (Self::Len, ..) => return length(subject).map(|length| length as i64).into(),
            (Self::Abs, Int(int), _) => return int.checked_abs().into(),
            (Self::Sign, Int(int), _) => return Int(int.signum()),
            (Self::Min, Int(a), Int(b)) => return Int(a.min(b)),
            (Self::Max, Int(a), Int(b)) => return Int(a.max(b)),
            (Self::ToInt | Self::Rounding(_), Int(_), _) => return subject,
            (Self::ToInt, Float(float), _) if float.get().abs() < 9e18 => {
                return Int(float.get() as i64);
            }
            (Self::ToInt, ValueRef::Char(letter), _) => return Int(letter.get() as i64),
            (Self::Abs, ..) => subject.number().map(f64::abs),
            (Self::ToFloat, ..) => subject.number(),
            (Self::Rounding(curve) | Self::Curve(curve), ..) => subject.number().map(curve),
            (Self::Min | Self::Max | Self::Surface(_), ..) => {
                subject.number().zip(other.number()).map(|(a, b)| match self {
                    Self::Surface(surface) => surface(a, b),
                    Self::Min if a <= b => a,
                    Self::Max if a >= b => a,
                    _ => b,
                })
            }
            _ => return self.search(subject, other, meter).unwrap_or(ValueRef::Unknown),
        };
        answer.map_or(ValueRef::Unknown, ValueRef::from)
    }

    /// For any that changes nothing and runs no closure. `None` leaves it to Rhai.
    pub fn eval(self, subject: ValueRef, args: &[Value], cx: &Context) -> Option<Value> {
        let (arg, meter) = (|number: usize| args.get(number).map(ValueRef::from), &cx.host.meter);
        Some(Value::new(match (self, subject) {
            (Self::IndexFrom, _) => {
                let ValueRef::Int(start @ 0..) = arg(1)? else { return None };
                let found = find(part(subject.get::<Array>()?, start, i64::MAX), arg(0)?, meter)?;
                found.map_or(-1, |index| start + index as i64).into()
            }
            (Self::Extract, _) => {
                let (start, count) = match (arg(0)?, arg(1)) {
                    (ValueRef::Int(start), Some(ValueRef::Int(count))) => (start, count),
                    (ValueRef::Int(start), None) => (start, i64::MAX),
                    (range, None) => start_and_count(range.get()?),
                    _ => return None,
                };
                Dynamic::from_array(part(subject.get::<Array>()?, start, count).to_vec())
            }
            (Self::Keys, _) => {
                Dynamic::from_array(subject.get::<Map>()?.keys().map(Into::into).collect())
            }
            (Self::Values, _) => subject.get::<Map>()?.values().cloned().collect(),
            (Self::ToString, ValueRef::Int(_)) => {
                let mut text = Identifier::new_const();
                append(&mut text, subject);
                ImmutableString::from(text).into()
            }
            (Self::TypeOf, ValueRef::Other(value)) => {
                cx.rhai.engine.map_type_name(value.type_name()).into()
            }
            _ if self.is_pure() => {
                return self.eval_pure(subject, arg(0).unwrap_or(ValueRef::Unit), meter).copy();
            }
            _ => return None,
        }))
    }

    fn search<'a>(
        self,
        subject: ValueRef<'a>,
        wanted: ValueRef,
        meter: &Meter,
    ) -> Option<ValueRef<'a>> {
        if let Self::IsEmpty = self {
            return Some((length(subject)? == 0).into());
        }
        if let Some(map) = subject.get::<Map>() {
            let found = map.get(wanted.text()?.as_str());
            return match self {
                Self::Contains => Some(found.is_some().into()),
                Self::Get => Some(found.map_or(ValueRef::Unit, ValueRef::of)),
                _ => None,
            };
        }
        let Some(items) = subject.get::<Array>() else {
            let (Self::Contains, ValueRef::Int(int)) = (self, wanted) else { return None };
            let open = subject.get::<Range<i64>>().map(|range| range.contains(&int));
            let closed = subject.get::<RangeInclusive<i64>>().map(|range| range.contains(&int));
            return open.or(closed).map(ValueRef::from);
        };
        match (self, wanted) {
            (Self::Get, ValueRef::Int(index)) => {
                Some(part(items, index, 1).first().map_or(ValueRef::Unit, ValueRef::of))
            }
            (Self::Contains, _) => Some(find(items, wanted, meter)?.is_some().into()),
            (Self::IndexOf, _) => {
                Some(ValueRef::Int(find(items, wanted, meter)?.map_or(-1, |index| index as i64)))
            }
            _ => None,
        }
    }
}

fn length(subject: ValueRef) -> Option<usize> {
    if let Some(items) = subject.get::<Array>() {
        return Some(items.len());
    }
    match subject.text().map(ImmutableString::as_str) {
        Some(text) if text.len() > SHORT_TEXT => None,
        Some(text) => Some(if text.is_ascii() { text.len() } else { text.chars().count() }),
        None => subject.get::<Map>().map(Map::len),
    }
}

/// The outer `None` leaves it to Rhai.
fn find(items: &[Dynamic], wanted: ValueRef, meter: &Meter) -> Option<Option<usize>> {
    if matches!(wanted, ValueRef::Unknown) || wanted.get::<FnPtr>().is_some() {
        return None;
    }
    let mut found = None;
    for (index, item) in items.iter().enumerate() {
        if equal(ValueRef::of(item), wanted, meter)? {
            found = Some(index);
            break;
        }
    }
    // Rhai's own search for a text is free, so this one must be too.
    meter.poll().is_none().then_some(found)
}
