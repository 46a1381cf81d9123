//! A rough look at a script, which must work on one that does not parse.

use std::collections::BTreeSet;

/// Each line that has code in it, without its comments or its outer spaces.
fn lines(script: &str) -> Vec<String> {
    let (mut code, mut quote, mut letters) = (String::new(), None, script.chars().peekable());
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (None, '/') if letters.next_if_eq(&'/').is_some() => {
                while letters.next_if(|next| *next != '\n').is_some() {}
            }
            (None, '/') if letters.next_if_eq(&'*').is_some() => {
                while letters.next().is_some_and(|c| c != '*' || letters.next_if_eq(&'/').is_none())
                {
                }
            }
            (Some(_), '\\') => code.extend([letter].into_iter().chain(letters.next())),
            _ => {
                quote = match (quote, letter) {
                    (None, '"' | '`') => Some(letter),
                    (Some('"'), '"' | '\n') | (Some('`'), '`') => None,
                    _ => quote,
                };
                code.push(letter);
            }
        }
    }
    code.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
}

pub fn is_blank(script: &str) -> bool {
    lines(script).is_empty()
}

pub fn words(script: &str) -> Vec<String> {
    let code = lines(script).join("\n");
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The names that follow `fn`, `let` or `const`.
pub fn declared(script: &str) -> BTreeSet<String> {
    let words = words(script);
    let pairs = words.windows(2).filter(|pair| ["fn", "let", "const"].contains(&&*pair[0]));
    pairs.map(|pair| pair[1].clone()).collect()
}

/// Those of them that are declared at the start of a line, which is the top level in tidy code.
pub fn top_level(script: &str) -> BTreeSet<String> {
    let outer = script.lines().filter(|line| !line.starts_with(char::is_whitespace));
    let first = |line: &str| declared(line.split(['=', '(']).next().unwrap_or(line));
    outer.flat_map(first).collect()
}

/// True for a whole game, and false for a file of helpers.
pub fn is_a_game(script: &str) -> bool {
    words(script).windows(2).any(|pair| pair[0] == "fn" && ["draw", "update"].contains(&&*pair[1]))
}

/// The same for two scripts that differ only in comments and spacing.
pub fn fingerprint(script: &str) -> u64 {
    hash(&lines(script).concat().replace(char::is_whitespace, ""))
}

/// Also the same when they differ in the game's name and colours.
pub fn undecorated_fingerprint(script: &str) -> u64 {
    let undecorated = |line: String| {
        let decorates =
            ["text(", "clear_screen(", "fill_rect("].iter().any(|call| line.starts_with(call));
        if decorates { line.split('"').step_by(2).collect() } else { line }
    };
    let code: String = lines(script).into_iter().map(undecorated).collect();
    hash(&code.replace(char::is_whitespace, ""))
}

/// FNV-1a, because fingerprints are stored and must be the same in every release.
pub fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
