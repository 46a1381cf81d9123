//! The plain cases of those of Rhai's functions that scripts call most. Leaving one out makes a
//! script slower, and changes nothing else.

use super::look::Seen;
use super::operators::equal;
use crate::script::builtins::{CURVES, SURFACES, part, start_and_count};
use crate::script::held::{Held, entry};
use crate::script::meter::Meter;
use rhai::{Array, Dynamic, Engine, ImmutableString, Map};
use std::ops::{Range, RangeInclusive};

/// Rhai counts a text's characters one by one, which for a long one the meter must hear of.
const SHORT_TEXT: usize = 1000;

#[derive(Clone, Copy)]
pub enum BuiltIn {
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
    Print,
    Push,
    Pop,
    Set,
    Call,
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

impl BuiltIn {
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
            ("pop", 0) => Self::Pop,
            ("set", 2) => Self::Set,
            ("call", _) => Self::Call,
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

    /// Whether `look` has an answer for it.
    pub fn is_calm(self) -> bool {
        use BuiltIn::{Extract, IndexFrom, Keys, Print, ToString, TypeOf, Values};
        self.changes_nothing()
            && !matches!(self, IndexFrom | Extract | Keys | Values | ToString | TypeOf | Print)
    }

    pub fn changes_nothing(self) -> bool {
        !matches!(self, Self::Push | Self::Pop | Self::Set | Self::Call | Self::Each(_))
    }

    pub fn each(self) -> Option<Each> {
        match self {
            Self::Each(each) => Some(each),
            Self::IndexOf => Some(Each::IndexOf),
            _ => None,
        }
    }

    pub fn runs_a_closure(self) -> bool {
        self.each().is_some()
    }

    #[inline(always)]
    pub fn look<'a>(self, subject: Seen<'a>, other: Seen, meter: &Meter) -> Seen<'a> {
        let number = |seen| match seen {
            Seen::Int(int) => Some(int as f64),
            Seen::Float(float) => Some(float.get()),
            _ => None,
        };
        let answer = match (self, subject, other) {
            (Self::Len, ..) => return length(subject).map(|length| length as i64).into(),
            (Self::Abs, Seen::Int(int), _) => return int.checked_abs().into(),
            (Self::Sign, Seen::Int(int), _) => return Seen::Int(int.signum()),
            (Self::Min, Seen::Int(a), Seen::Int(b)) => return Seen::Int(a.min(b)),
            (Self::Max, Seen::Int(a), Seen::Int(b)) => return Seen::Int(a.max(b)),
            (Self::ToInt | Self::Rounding(_), Seen::Int(_), _) => return subject,
            (Self::ToInt, Seen::Float(float), _) if float.get().abs() < 9e18 => {
                return Seen::Int(float.get() as i64);
            }
            (Self::Abs, ..) => number(subject).map(f64::abs),
            (Self::ToFloat, ..) => number(subject),
            (Self::Rounding(curve) | Self::Curve(curve), ..) => number(subject).map(curve),
            (Self::Min | Self::Max | Self::Surface(_), ..) => {
                number(subject).zip(number(other)).map(|(a, b)| match self {
                    Self::Surface(surface) => surface(a, b),
                    Self::Min if a <= b => a,
                    Self::Max if a >= b => a,
                    _ => b,
                })
            }
            _ => return self.search(subject, other, meter).unwrap_or(Seen::Unknown),
        };
        answer.map_or(Seen::Unknown, Seen::from)
    }

    #[inline(never)]
    fn search<'a>(self, subject: Seen<'a>, wanted: Seen, meter: &Meter) -> Option<Seen<'a>> {
        if let Self::IsEmpty = self {
            return Some((length(subject)? == 0).into());
        }
        if let Some(map) = subject.get::<Map>() {
            let found = entry(map, wanted.get::<ImmutableString>()?.as_ref());
            return match self {
                Self::Contains => Some(found.is_some().into()),
                Self::Get => Some(found.map_or(Seen::Unit, Seen::of)),
                _ => None,
            };
        }
        let Some(items) = subject.get::<Array>() else {
            let (Self::Contains, Seen::Int(int)) = (self, wanted) else { return None };
            let range = subject.get::<Range<i64>>().map(|range| range.contains(&int));
            return Some(
                range.or(subject.get::<RangeInclusive<i64>>().map(|r| r.contains(&int)))?.into(),
            );
        };
        match (self, wanted) {
            (Self::Get, Seen::Int(index)) => {
                Some(part(items, index, 1).first().map_or(Seen::Unit, Seen::of))
            }
            (Self::Contains, _) => Some(find(items, wanted, meter)?.is_some().into()),
            (Self::IndexOf, _) if wanted.get::<rhai::FnPtr>().is_none() => {
                Some(Seen::Int(find(items, wanted, meter)?.map_or(-1, |index| index as i64)))
            }
            _ => None,
        }
    }

    /// For those that change nothing, but make a new value.
    pub fn make(
        self,
        subject: Seen,
        args: &[Held],
        engine: &Engine,
        meter: &Meter,
    ) -> Option<Dynamic> {
        Some(match (self, subject, args) {
            (Self::IndexFrom, _, [wanted, Held::Int(start @ 0..)]) => {
                let wanted =
                    Some(Seen::held(wanted)).filter(|it| it.get::<rhai::FnPtr>().is_none());
                let found = find(part(subject.get::<Array>()?, *start, i64::MAX), wanted?, meter)?;
                found.map_or(-1, |index| start + index as i64).into()
            }
            (Self::Extract, ..) => {
                let (start, count) = match (Seen::held(&args[0]), args.get(1).map(Seen::held)) {
                    (Seen::Int(start), Some(Seen::Int(count))) => (start, count),
                    (Seen::Int(start), None) => (start, i64::MAX),
                    (range, None) => start_and_count(range.get()?),
                    _ => return None,
                };
                Dynamic::from_array(part(subject.get::<Array>()?, start, count).to_vec())
            }
            (Self::Keys, ..) => {
                Dynamic::from_array(subject.get::<Map>()?.keys().map(Into::into).collect())
            }
            (Self::Values, ..) => subject.get::<Map>()?.values().cloned().collect(),
            (Self::ToString, Seen::Int(int), _) => {
                let mut text = ImmutableString::new();
                super::expressions::write_int(text.make_mut(), int);
                text.into()
            }
            (Self::TypeOf, Seen::Other(value), _) => engine.map_type_name(value.type_name()).into(),
            _ => return None,
        })
    }
}

#[inline(always)]
fn length(subject: Seen) -> Option<usize> {
    if let Some(items) = subject.get::<Array>() {
        return Some(items.len());
    }
    match subject.get::<ImmutableString>() {
        Some(text) => (text.len() <= SHORT_TEXT).then(|| text.chars().count()),
        None => subject.get::<Map>().map(Map::len),
    }
}

/// The outer `None` leaves it to Rhai.
fn find(items: &[Dynamic], wanted: Seen, meter: &Meter) -> Option<Option<usize>> {
    if let Seen::Unknown = wanted {
        return None;
    }
    let mut found = None;
    for (index, item) in items.iter().enumerate() {
        if equal(Seen::of(item), wanted, meter)? {
            found = Some(index);
            break;
        }
    }
    // Rhai's own search for a text is free, so this one must be too.
    meter.poll().is_none().then_some(found)
}
