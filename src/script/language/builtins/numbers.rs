//! Maths that is the same on every platform, and comparisons that know infinity.

use super::Outcome;
use crate::messages::{self, engine as say, words};
use crate::script::calls::raise;
use crate::script::values::as_number;
use rhai::{Dynamic, Engine};
use std::any::TypeId;

/// Stands between `**` and its right side, which keeps Rhai from using the system's `pow`.
#[derive(Clone)]
pub struct Power(pub Dynamic);

type Curve = fn(f64) -> f64;
type Surface = fn(f64, f64) -> f64;

pub const CURVES: [(&str, Curve); 16] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log", libm::log10),
    ("sqrt", f64::sqrt),
];
pub const SURFACES: [(&str, Surface); 3] = [
    ("atan", libm::atan2),
    ("hypot", libm::hypot),
    ("log", |x, base| libm::log(x) / libm::log(base)),
];

pub fn register(engine: &mut Engine) {
    register_maths(engine);
    register_power(engine);
    // `contains` and `==` on arrays look for these before Rhai's own.
    for sign in ["==", "!="] {
        engine.register_fn(sign, move |a: f64, b: f64| compare_decimals(sign, a, b));
    }
}

/// How far `a` is above `b`, for their size. Rhai takes numbers that differ only by rounding as
/// equal, and by its sum infinity is neither above, below nor equal to anything.
pub fn excess(a: f64, b: f64) -> f64 {
    match if a * b == 0.0 { 1.0 } else { a.abs().max(b.abs()) } {
        0.0 => 0.0,
        f64::INFINITY if a == b => 0.0,
        f64::INFINITY => a - b,
        size => (a - b) / size,
    }
}

pub fn compare_decimals(sign: &str, a: f64, b: f64) -> bool {
    let excess = excess(a, b);
    match sign {
        "<" => excess < -f64::EPSILON,
        "<=" => excess < f64::EPSILON,
        ">" => excess > f64::EPSILON,
        ">=" => excess > -f64::EPSILON,
        "==" => excess.abs() <= f64::EPSILON,
        _ => excess.abs() > f64::EPSILON,
    }
}

fn register_maths(engine: &mut Engine) {
    for (name, curve) in CURVES {
        engine.register_fn(name, curve).register_fn(name, move |x: i64| curve(x as f64));
    }
    for (name, surface) in SURFACES {
        engine.register_fn(name, surface);
        engine.register_fn(name, move |a: i64, b: i64| surface(a as f64, b as f64));
        engine.register_fn(name, move |a: f64, b: i64| surface(a, b as f64));
        engine.register_fn(name, move |a: i64, b: f64| surface(a as f64, b));
    }
    for name in ["floor", "ceiling", "round"] {
        engine.register_fn(name, |whole: i64| whole);
    }
}

fn register_power(engine: &mut Engine) {
    fn power(base: &Dynamic, Power(exponent): Power) -> Outcome<Dynamic> {
        if let (Ok(base), Ok(exponent)) = (base.as_int(), exponent.as_int()) {
            let whole =
                u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
            return whole.map(Dynamic::from).ok_or_else(|| raise(say::whole_power(base, exponent)));
        }
        let [a, b] = [base, &exponent].map(|value| words::type_of(value.type_name()));
        let numbers = as_number(base).zip(as_number(&exponent));
        numbers
            .map(|(base, exponent)| libm::pow(base, exponent).into())
            .ok_or_else(|| raise(messages::script::bad_operands("**", a, b)))
    }
    for base in [TypeId::of::<i64>(), TypeId::of::<f64>()] {
        let types = [base, TypeId::of::<Power>()];
        engine.register_raw_fn("**", types, |_, args| power(args[0], args[1].clone_cast()));
    }
}
