//! The sums that games need and Rhai lacks.

use super::args::Args;
use super::call::{Area, Call, Effect, declare};
use crate::messages::{Problem, api as say};
use rhai::Dynamic;

/// Each yields to a cart's variable of the same name.
pub const CONSTANTS: [(&str, f64); 1] = [("PI", std::f64::consts::PI)];

pub static AREA: Area = Area {
    title: "Maths",
    intro: "`PI` is 3.14159..., unless the cart has a variable of that name. `sign(x)`, which gives -1, 0 or 1, comes with Rhai, \
            as do `abs`, `min`, `max`, `floor`, `round`, `sqrt`, `sin`, `cos` and `atan`.",
    calls: &[
        Call {
            effect: Effect::MakesCopy,
            example: "print([clamp(12, 0, 9), clamp(-0.5, 0, 9)]);   // [9, 0.0]",
            run: clamp,
            ..declare!(clamp(value: Number, lo: Number, hi: Number))
        },
        Call {
            effect: Effect::MakesCopy,
            example: "print(lerp(10, 20, 0.25));   // 12.5",
            run: |args| {
                let [from, to, part] =
                    [args.at(0).decimal()?, args.at(1).decimal()?, args.at(2).decimal()?];
                // The sum alone can miss `to` by a rounding error.
                Ok(if part == 1.0 { to } else { from + (to - from) * part }.into())
            },
            ..declare!(lerp(from: Number, to: Number, part: Number))
        },
    ],
};

pub fn constant(name: &str) -> Option<Dynamic> {
    CONSTANTS.iter().find(|(known, _)| *known == name).map(|(_, value)| (*value).into())
}

fn clamp(args: &mut Args) -> Result<Dynamic, Problem> {
    let [value, low, high] = [0, 1, 2].map(|index| args.at(index));
    let backwards = || say::backwards_limits(low.value.to_string(), high.value.to_string());
    if [value, low, high].iter().all(|number| number.value.is_int()) {
        let (value, low, high) = (value.whole()?, low.whole()?, high.whole()?);
        return (low <= high).then(|| value.clamp(low, high).into()).ok_or_else(backwards);
    }
    let (value, low, high) = (value.decimal()?, low.decimal()?, high.decimal()?);
    (low <= high).then(|| value.clamp(low, high).into()).ok_or_else(backwards)
}
