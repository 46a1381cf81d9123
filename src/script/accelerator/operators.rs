//! Operators on plain values, exactly as Rhai has them. `Seen::Unknown` leaves a case to Rhai.

use super::look::Seen;
use crate::script::held::{is_short, order, peek};
use crate::script::meter::Meter;
use rhai::{Array, Dynamic, ImmutableString, Map, Token};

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

    #[inline(always)]
    pub fn unary(self, operand: Seen) -> Seen<'static> {
        match (self, operand) {
            (Self::Not, Seen::True) => Seen::False,
            (Self::Not, Seen::False) => Seen::True,
            (Self::Subtract, Seen::Int(int)) => int.checked_neg().into(),
            (Self::Subtract, Seen::Float(float)) => (-float.get()).into(),
            _ => Seen::Unknown,
        }
    }

    #[inline(always)]
    pub fn binary(self, left: Seen, right: Seen, meter: &Meter) -> Seen<'static> {
        let (a, b) = match (left, right) {
            (Seen::Int(a), Seen::Int(b)) => return self.on_ints(a, b),
            (Seen::Float(a), Seen::Float(b)) => (a.get(), b.get()),
            (Seen::Float(a), Seen::Int(b)) => (a.get(), b as f64),
            (Seen::Int(a), Seen::Float(b)) => (a as f64, b.get()),
            _ => return self.on_others(left, right, meter),
        };
        self.on_floats(a, b)
    }

    #[inline(always)]
    fn on_ints(self, a: i64, b: i64) -> Seen<'static> {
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
            Self::And => Seen::Int(a & b),
            Self::Or => Seen::Int(a | b),
            Self::Xor => Seen::Int(a ^ b),
            Self::ShiftLeft if (0..64).contains(&b) => Seen::Int(a << b),
            Self::ShiftRight if (0..64).contains(&b) => Seen::Int(a >> b),
            _ => Seen::Unknown,
        }
    }

    #[inline(always)]
    fn on_floats(self, a: f64, b: f64) -> Seen<'static> {
        // Rhai takes numbers that differ only by rounding as equal.
        let excess = || match if a * b == 0.0 { 1.0 } else { a.abs().max(b.abs()) } {
            0.0 => 0.0,
            size => (a - b) / size,
        };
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
            _ => Seen::Unknown,
        }
    }

    #[inline(never)]
    fn on_others(self, left: Seen, right: Seen, meter: &Meter) -> Seen<'static> {
        let ordered = || {
            let (a, b) = (left.get::<ImmutableString>()?, right.get::<ImmutableString>()?);
            (is_short(a.as_ref()) || a.len() <= LONG_TEXT).then(|| order(a.as_ref(), b.as_ref()))
        };
        let answer = match self {
            Self::Equal => equal(left, right, meter),
            Self::Unequal => equal(left, right, meter).map(|equal| !equal),
            Self::Less => ordered().map(|order| order.is_lt()),
            Self::AtMost => ordered().map(|order| order.is_le()),
            Self::Greater => ordered().map(|order| order.is_gt()),
            Self::AtLeast => ordered().map(|order| order.is_ge()),
            _ => None,
        };
        answer.map_or(Seen::Unknown, Seen::from)
    }
}

/// Rhai's `==`, where that is plain. It has two rules for decimals, so they are left to it.
#[inline(always)]
pub fn equal(left: Seen, right: Seen, meter: &Meter) -> Option<bool> {
    match (left, right) {
        (Seen::Int(a), Seen::Int(b)) => Some(a == b),
        (Seen::Other(a), Seen::Other(b)) => {
            match (peek::<ImmutableString>(a), peek::<ImmutableString>(b)) {
                (Some(a), Some(b)) if is_short(a.as_ref()) => {
                    Some(order(a.as_ref(), b.as_ref()).is_eq())
                }
                (Some(a), Some(b)) if a.len() > LONG_TEXT => meter.poll().is_none().then(|| a == b),
                (Some(a), Some(b)) => Some(a == b),
                _ => equal_others(a, b, meter),
            }
        }
        (Seen::Unknown, _) | (_, Seen::Unknown) => None,
        (Seen::Int(_) | Seen::Float(_), Seen::Int(_) | Seen::Float(_)) => None,
        (Seen::Unit, Seen::Unit) | (Seen::True, Seen::True) | (Seen::False, Seen::False) => {
            Some(true)
        }
        _ => Some(false),
    }
}

fn equal_others(left: &Dynamic, right: &Dynamic, meter: &Meter) -> Option<bool> {
    let items = |a, b| equal(Seen::of(a), Seen::of(b), meter);
    let not_so = |answer: &Option<bool>| *answer != Some(true);
    if let Some((a, b)) = peek::<char>(left).zip(peek::<char>(right)) {
        Some(a == b)
    } else if meter.poll().is_some() {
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
