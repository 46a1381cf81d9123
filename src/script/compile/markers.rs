//! The names that `rewrite` puts into a script. They all start with two underscores.

use std::fmt;

/// Before a function of the tests file, which the cart must not reach or replace.
pub const TEST_FUNCTION: &str = "__u_";
/// Before `step`, `assert_eq` and the other calls that only tests have.
pub const HARNESS: &str = "__h_";
/// Before a method's name, to reach the built-in one whatever functions the cart has.
pub const METHOD: &str = "__m_";

/// A variable that the engine answers for.
#[derive(Clone, Copy)]
pub enum Marker {
    /// The top-level variable in this slot.
    Global(usize),
    /// A copy of it, for `list.map(...)` and its kin, so that the closure can read `list` too.
    Lent(usize),
    /// The start of a turn of this loop or function.
    Site(usize),
    Power,
}

impl Marker {
    pub fn read(name: &str) -> Option<Self> {
        let [b'_', b'_', kind, rest @ ..] = name.as_bytes() else { return None };
        let digits = rest.iter().take(9).take_while(|byte| byte.is_ascii_digit());
        let (number, length) = digits
            .fold((0, 0), |(n, length), digit| (n * 10 + usize::from(digit - b'0'), length + 1));
        match kind {
            _ if length == 0 => None,
            b'g' => Some(Self::Global(number)),
            b'l' => Some(Self::Lent(number)),
            b's' => Some(Self::Site(number)),
            b'p' => Some(Self::Power),
            _ => None,
        }
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Global(slot) => write!(f, "__g{slot}_"),
            Self::Lent(slot) => write!(f, "__l{slot}_"),
            Self::Site(site) => write!(f, "__s{site}_"),
            Self::Power => write!(f, "__p0_"),
        }
    }
}

/// The name as the cart wrote it.
pub fn plain_name(name: &str) -> &str {
    let marked = name.strip_prefix("__").and_then(|rest| rest.split_once('_'));
    marked.map_or(name, |(_, plain)| plain)
}
