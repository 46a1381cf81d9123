//! Makes up scripts.

use crate::blocks::Random;

/// The forms that each letter may stand for. The first two of each lead to an end.
pub type Grammar = [(char, &'static [&'static str])];

pub fn expand(grammar: &Grammar, form: &str, depth: usize, random: &mut Random) -> String {
    let part = |letter: char| {
        let Some((_, forms)) = grammar.iter().find(|(name, _)| *name == letter) else {
            return letter.to_string();
        };
        let last = if depth < 4 { forms.len() - 1 } else { 1 };
        expand(grammar, forms[random.range(0, last as i64) as usize], depth + 1, random)
    };
    form.chars().map(part).collect()
}
