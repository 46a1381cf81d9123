//! Operators on plain values, exactly as Rhai has them. `ValueRef::Unknown` leaves a case to Rhai.

use crate::script::language::builtins::excess;
use crate::script::meter::Meter;
use crate::script::values::{ValueRef, peek};
use rhai::{Array, Dynamic, Identifier, ImmutableString, Map, Token};
use std::cmp::Ordering;

/// Comparing texts longer than this takes long enough for the meter to be asked.
const LONG_TEXT: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Not,
    Range { inclusive: bool },
    Other,
}

impl Operator {
    pub fn of(token: &Token) -> Self {
        match token {
            Token::Plus => Self::Add,
            Token::Minus | Token::UnaryMinus => Self::Subtract,
            Token::Multiply => Self::Multiply,
            Token::Divide => Self::Divide,
            Token::Modulo => Self::Remainder,
            Token::PowerOf => Self::Power,
            Token::EqualsTo => Self::Equal,
            Token::NotEqualsTo => Self::Unequal,
            Token::LessThan => Self::Less,
            Token::LessThanEqualsTo => Self::AtMost,
            Token::GreaterThan => Self::Greater,
            Token::GreaterThanEqualsTo => Self::AtLeast,
            Token::Ampersand => Self::And,
            Token::Pipe => Self::Or,
            Token::XOr => Self::Xor,
            Token::LeftShift => Self::ShiftLeft,
            Token::RightShift => Self::ShiftRight,
            Token::Bang => Self::Not,
            Token::ExclusiveRange => Self::Range { inclusive: false },
            Token::InclusiveRange => Self::Range { inclusive: true },
            _ => Self::Other,
        }
    }

    pub fn unary(self, operand: ValueRef) -> ValueRef<'static> {
        match (self, operand) {
            (Self::Not, ValueRef::True) => ValueRef::False,
            (Self::Not, ValueRef::False) => ValueRef::True,
            (Self::Subtract, ValueRef::Int(int)) => int.checked_neg().into(),
            (Self::Subtract, ValueRef::Float(float)) => (-float.get()).into(),
            _ => ValueRef::Unknown,
        }
    }

    #[inline(always)]
    pub fn binary(self, left: ValueRef, right: ValueRef, meter: &Meter) -> ValueRef<'static> {
        let (a, b) = match (left, right) {
            (ValueRef::Int(a), ValueRef::Int(b)) => return self.on_ints(a, b),
            (ValueRef::Float(a), ValueRef::Float(b)) => (a.get(), b.get()),
            (ValueRef::Float(a), ValueRef::Int(b)) => (a.get(), b as f64),
            (ValueRef::Int(a), ValueRef::Float(b)) => (a as f64, b.get()),
            _ => return self.on_others(left, right, meter),
        };
        self.on_floats(a, b)
    }

    #[inline(always)]
    fn on_ints(self, a: i64, b: i64) -> ValueRef<'static> {
        match self {
            Self::Add => a.checked_add(b).into(),
            Self::Subtract => a.checked_sub(b).into(),
            Self::Multiply => a.checked_mul(b).into(),
            Self::Divide => a.checked_div(b).into(),
            Self::Remainder => a.checked_rem(b).into(),
            Self::Power => u32::try_from(b).ok().and_then(|b| a.checked_pow(b)).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::And => ValueRef::Int(a & b),
            Self::Or => ValueRef::Int(a | b),
            Self::Xor => ValueRef::Int(a ^ b),
            Self::ShiftLeft if (0..64).contains(&b) => ValueRef::Int(a << b),
            Self::ShiftRight if (0..64).contains(&b) => ValueRef::Int(a >> b),
            _ => ValueRef::Unknown,
        }
    }

    #[inline(always)]
    fn on_floats(self, a: f64, b: f64) -> ValueRef<'static> {
        let excess = || excess(a, b);
        match self {
            Self::Add => (a + b).into(),
            Self::Subtract => (a - b).into(),
            Self::Multiply => (a * b).into(),
            Self::Divide => (a / b).into(),
            Self::Remainder => (a % b).into(),
            Self::Power => libm::pow(a, b).into(),
            Self::Equal => (excess().abs() <= f64::EPSILON).into(),
            Self::Unequal => (excess().abs() > f64::EPSILON).into(),
            Self::Less => (a < b && excess() < -f64::EPSILON).into(),
            Self::AtMost => (excess() < f64::EPSILON).into(),
            Self::Greater => (a > b && excess() > f64::EPSILON).into(),
            Self::AtLeast => (excess() > -f64::EPSILON).into(),
            _ => ValueRef::Unknown,
        }
    }

    #[inline(never)]
    fn on_others(self, left: ValueRef, right: ValueRef, meter: &Meter) -> ValueRef<'static> {
        let ordered = || order(left, right);
        let answer = match self {
            Self::Equal => equal(left, right, meter),
            Self::Unequal => equal(left, right, meter).map(|equal| !equal),
            Self::Less => ordered().map(|order| order.is_lt()),
            Self::AtMost => ordered().map(|order| order.is_le()),
            Self::Greater => ordered().map(|order| order.is_gt()),
            Self::AtLeast => ordered().map(|order| order.is_ge()),
            _ => None,
        };
        answer.map_or(ValueRef::Unknown, ValueRef::from)
    }
}

fn order(left: ValueRef, right: ValueRef) -> Option<Ordering> {
    if let (ValueRef::Char(a), ValueRef::Char(b)) = (left, right) {
        return Some(a.cmp(&b));
    }
    let (a, b) = (left.text()?.as_str(), right.text()?.as_str());
    (a.len() <= LONG_TEXT).then(|| a.cmp(b))
}

/// Rhai's `==`, where that is plain.
#[inline(always)]
pub fn equal(left: ValueRef, right: ValueRef, meter: &Meter) -> Option<bool> {
    use ValueRef::{Char, False, Float, Int, Other, True, Unit, Unknown};
    match (left, right) {
        (Int(a), Int(b)) => Some(a == b),
        (Char(a), Char(b)) => Some(a == b),
        (Other(a), Other(b)) => match (peek::<ImmutableString>(a), peek::<ImmutableString>(b)) {
            (Some(a), Some(b)) if a.ptr_eq(b) => Some(true),
            (Some(a), Some(b)) => match (a.as_str(), b.as_str()) {
                (a, _) if a.len() > LONG_TEXT && meter.poll().is_some() => None,
                (a, b) => {
                    Some(a.len() == b.len() && a.bytes().next() == b.bytes().next() && a == b)
                }
            },
            _ => equal_others(a, b, meter),
        },
        (Unknown, _) | (_, Unknown) => None,
        (Char(letter), text @ Other(_)) | (text @ Other(_), Char(letter)) => {
            Some(text.text()?.chars().eq([letter.get()]))
        }
        (Int(_) | Float(_), Int(_) | Float(_)) => {
            Some(excess(left.number()?, right.number()?).abs() <= f64::EPSILON)
        }
        (Unit, Unit) | (True, True) | (False, False) => Some(true),
        _ => Some(false),
    }
}

fn equal_others(left: &Dynamic, right: &Dynamic, meter: &Meter) -> Option<bool> {
    let items = |a, b| equal(ValueRef::of(a), ValueRef::of(b), meter);
    let not_so = |answer: &Option<bool>| *answer != Some(true);
    if meter.poll().is_some() {
        None
    } else if let Some((a, b)) = peek::<Array>(left).zip(peek::<Array>(right)) {
        if a.len() != b.len() {
            return Some(false);
        }
        a.iter().zip(b).map(|(a, b)| items(a, b)).find(not_so).unwrap_or(Some(true))
    } else if let Some((a, b)) = peek::<Map>(left).zip(peek::<Map>(right)) {
        if a.len() != b.len() {
            return Some(false);
        }
        let mut answers = a.iter().map(|(key, a)| b.get(key).map_or(Some(false), |b| items(a, b)));
        answers.find(not_so).unwrap_or(Some(true))
    } else {
        let is_container = |value: &Dynamic| value.is_array() || value.is_map();
        (is_container(left) || is_container(right)).then_some(false)
    }
}

/// Adds a value to a text, as `+` does. False, with nothing added, leaves that to Rhai.
pub fn append(text: &mut Identifier, value: ValueRef) -> bool {
    match value {
        ValueRef::Int(int) => text.push_str(itoa::Buffer::new().format(int)),
        ValueRef::Char(letter) => text.push(letter.get()),
        _ => match value.text() {
            Some(more) => text.push_str(more),
            None => return false,
        },
    }
    true
}
