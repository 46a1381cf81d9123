//! Gives a piece file's pieces other names, where theirs are taken.

use super::script_text::{Literal, with_literals};
use crate::gfx::Palette;

/// Puts ` (2)` or the like after each name. `sprout 3` goes with `sprout`, and becomes
/// `sprout (2) 3`, so that a script which works such names out still finds them.
pub fn renamed(code: &str, names: &[&str], number: usize) -> String {
    let is_led_by = |text: &str, stem: &str| {
        text.strip_prefix(stem).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    let is_also_a_color_or_key = |name: &str| {
        Palette::default().get(name).is_some()
            || [":", "\":"].iter().any(|end| code.contains(&format!("{name}{end}")))
    };
    let rename = |literal: &Literal| {
        let is_a_name = names.contains(&literal.text)
            || literal.is_a_start && names.iter().any(|name| name.starts_with(literal.text));
        let is_other = literal.names_a_function()
            || literal.names_a_sprite_or_sound()
            || literal.names_a_color()
            || literal.is_for_the_player()
            || is_also_a_color_or_key(literal.text) && !literal.surely_names_a_piece();
        let stems = names.iter().copied().filter(|stem| is_led_by(literal.text, stem));
        let stem = stems.min_by_key(|stem| stem.len()).unwrap_or(literal.text.trim_end());
        let rest = &literal.text[stem.len()..];
        (is_a_name && !is_other && !stem.is_empty()).then(|| format!("{stem} ({number}){rest}"))
    };
    with_literals(code, rename)
}
