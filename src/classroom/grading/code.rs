//! What a script's tokens say about it, even when it does not parse.

use crate::classroom::lessons::stamp::hash;
use crate::script::tools::analysis::{Token, TokenKind, tokens};
use std::collections::BTreeSet;

const DECLARING: [&str; 3] = ["fn", "let", "const"];
const DECORATING: [&str; 3] = ["text", "clear_screen", "fill_rect"];

fn code_of(script: &str) -> Vec<(TokenKind, &str)> {
    let code = tokens(script).into_iter().filter(|token| token.kind != TokenKind::Comment);
    code.map(|Token { kind, span }| (kind, &script[span])).collect()
}

pub fn is_blank(script: &str) -> bool {
    code_of(script).is_empty()
}

pub fn names(script: &str) -> BTreeSet<&str> {
    let is_name = |(kind, _): &(TokenKind, &str)| matches!(kind, TokenKind::Name | TokenKind::Call);
    code_of(script).into_iter().filter(is_name).map(|(_, name)| name).collect()
}

/// The names that follow `fn`, `let` or `const`.
pub fn declared(script: &str) -> BTreeSet<String> {
    let code = code_of(script);
    let pairs = code.windows(2).filter(|pair| DECLARING.contains(&pair[0].1));
    pairs.map(|pair| pair[1].1.into()).collect()
}

/// Those of them that are declared outside all brackets.
pub fn top_level(script: &str) -> BTreeSet<String> {
    let (mut names, mut depth) = (BTreeSet::new(), 0_usize);
    for pair in code_of(script).windows(2) {
        match pair[0] {
            (TokenKind::Open, _) => depth += 1,
            (TokenKind::Close, _) => depth = depth.saturating_sub(1),
            (_, word) if depth == 0 && DECLARING.contains(&word) => {
                names.insert(pair[1].1.to_owned());
            }
            _ => {}
        }
    }
    names
}

/// True for a whole game, and false for a file of helpers.
pub fn is_a_game(script: &str) -> bool {
    let code = code_of(script);
    code.windows(2).any(|pair| pair[0].1 == "fn" && ["draw", "update"].contains(&pair[1].1))
}

/// The same for two scripts that differ only in comments, spacing, and the game's name and colours.
pub fn undecorated_fingerprint(script: &str) -> u64 {
    let (mut plain, mut is_decorating) = (String::new(), false);
    for (kind, word) in code_of(script) {
        is_decorating = (is_decorating || DECORATING.contains(&word)) && word != ";";
        if !(is_decorating && kind == TokenKind::Text) {
            plain.push_str(word);
        }
    }
    hash(plain)
}

/// Every line keeps its number.
pub fn without_comments(script: &str) -> String {
    let (mut code, mut at) = (String::new(), 0);
    for comment in tokens(script).into_iter().filter(|token| token.kind == TokenKind::Comment) {
        code.push_str(&script[at..comment.span.start]);
        code.push(' ');
        code.extend(script[comment.span.clone()].matches('\n'));
        at = comment.span.end;
    }
    code + &script[at..]
}
