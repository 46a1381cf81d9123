//! Arithmetic on numbers and truth values, exactly as Rhai does it. `None` leaves a case to Rhai.

use rhai::{Dynamic, Token};

#[derive(Clone, Copy)]
pub enum Scalar {
    Int(i64),
    Float(f64),
    Bool(bool),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Not,
    Min,
    Max,
    Range,
    InclusiveRange,
}

impl Scalar {
    #[inline(always)]
    pub fn of(value: &Dynamic) -> Option<Self> {
        if value.is_shared() {
            return Self::of_plain(&*value.read_lock::<Dynamic>()?);
        }
        Self::of_plain(value)
    }

    #[inline(always)]
    fn of_plain(value: &Dynamic) -> Option<Self> {
        if let Some(int) = value.read_lock() {
            Some(Self::Int(*int))
        } else if let Some(float) = value.read_lock() {
            Some(Self::Float(*float))
        } else {
            value.read_lock().map(|truth| Self::Bool(*truth))
        }
    }

    #[inline(always)]
    pub fn into_dynamic(self) -> Dynamic {
        match self {
            Self::Int(int) => Dynamic::from_int(int),
            Self::Float(float) => Dynamic::from_float(float),
            Self::Bool(truth) => Dynamic::from_bool(truth),
        }
    }
}

impl Operator {
    pub fn of(token: &Token) -> Option<Self> {
        Some(match token {
            Token::Plus => Self::Add,
            Token::Minus | Token::UnaryMinus => Self::Subtract,
            Token::Multiply => Self::Multiply,
            Token::Divide => Self::Divide,
            Token::Modulo => Self::Remainder,
            Token::EqualsTo => Self::Equal,
            Token::NotEqualsTo => Self::Unequal,
            Token::LessThan => Self::Less,
            Token::LessThanEqualsTo => Self::AtMost,
            Token::GreaterThan => Self::Greater,
            Token::GreaterThanEqualsTo => Self::AtLeast,
            Token::Bang => Self::Not,
            Token::ExclusiveRange => Self::Range,
            Token::InclusiveRange => Self::InclusiveRange,
            _ => return None,
        })
    }

    pub fn unary(self, operand: Scalar) -> Option<Scalar> {
        match (self, operand) {
            (Self::Not, Scalar::Bool(truth)) => Some(Scalar::Bool(!truth)),
            (Self::Subtract, Scalar::Int(int)) => int.checked_neg().map(Scalar::Int),
            (Self::Subtract, Scalar::Float(float)) => Some(Scalar::Float(-float)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn binary(self, left: Scalar, right: Scalar) -> Option<Scalar> {
        match (left, right) {
            (Scalar::Int(a), Scalar::Int(b)) => self.on_ints(a, b),
            (Scalar::Float(a), Scalar::Float(b)) => self.on_floats(a, b),
            (Scalar::Float(a), Scalar::Int(b)) => self.on_floats(a, b as f64),
            (Scalar::Int(a), Scalar::Float(b)) => self.on_floats(a as f64, b),
            _ => None,
        }
    }

    /// For operands that may be anything.
    pub fn on_values(self, left: &Dynamic, right: &Dynamic) -> Option<Dynamic> {
        match (self, Scalar::of(left).zip(Scalar::of(right))) {
            (Self::Range, Some((Scalar::Int(a), Scalar::Int(b)))) => Some((a..b).into()),
            (Self::InclusiveRange, Some((Scalar::Int(a), Scalar::Int(b)))) => Some((a..=b).into()),
            (_, Some((a, b))) => self.binary(a, b).map(Scalar::into_dynamic),
            (Self::Equal | Self::Unequal, None) => {
                let (a, b) = (left.as_immutable_string_ref(), right.as_immutable_string_ref());
                Some(((*a.ok()? == *b.ok()?) == (self == Self::Equal)).into())
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn on_ints(self, a: i64, b: i64) -> Option<Scalar> {
        Some(match self {
            Self::Add => Scalar::Int(a.checked_add(b)?),
            Self::Subtract => Scalar::Int(a.checked_sub(b)?),
            Self::Multiply => Scalar::Int(a.checked_mul(b)?),
            Self::Divide => Scalar::Int(a.checked_div(b)?),
            Self::Remainder => Scalar::Int(a.checked_rem(b)?),
            Self::Min => Scalar::Int(a.min(b)),
            Self::Max => Scalar::Int(a.max(b)),
            Self::Equal => Scalar::Bool(a == b),
            Self::Unequal => Scalar::Bool(a != b),
            Self::Less => Scalar::Bool(a < b),
            Self::AtMost => Scalar::Bool(a <= b),
            Self::Greater => Scalar::Bool(a > b),
            Self::AtLeast => Scalar::Bool(a >= b),
            Self::Not | Self::Range | Self::InclusiveRange => return None,
        })
    }

    #[inline(always)]
    fn on_floats(self, a: f64, b: f64) -> Option<Scalar> {
        // Rhai takes numbers that differ only by rounding as equal.
        let excess = || match if a * b == 0.0 { 1.0 } else { a.abs().max(b.abs()) } {
            0.0 => 0.0,
            size => (a - b) / size,
        };
        Some(match self {
            Self::Add => Scalar::Float(a + b),
            Self::Subtract => Scalar::Float(a - b),
            Self::Multiply => Scalar::Float(a * b),
            Self::Divide => Scalar::Float(a / b),
            Self::Remainder => Scalar::Float(a % b),
            Self::Equal => Scalar::Bool(excess().abs() <= f64::EPSILON),
            Self::Unequal => Scalar::Bool(excess().abs() > f64::EPSILON),
            Self::Less => Scalar::Bool(excess() < -f64::EPSILON),
            Self::AtMost => Scalar::Bool(excess() < f64::EPSILON),
            Self::Greater => Scalar::Bool(excess() > f64::EPSILON),
            Self::AtLeast => Scalar::Bool(excess() > -f64::EPSILON),
            Self::Not | Self::Min | Self::Max | Self::Range | Self::InclusiveRange => return None,
        })
    }
}
