//! A file's tokens as Rhai has read them, each with its position.

use rhai::{Position, Token};
use std::hash::{BuildHasher, Hash, Hasher};

pub struct Tokens(pub Vec<(Token, Position)>);

impl Tokens {
    /// The index of the first token at or after `at`.
    pub fn index(&self, at: Position) -> usize {
        self.0.partition_point(|(_, position)| *position < at)
    }

    pub fn from(&self, at: Position) -> &[(Token, Position)] {
        &self.0[self.index(at)..]
    }

    /// The tokens from `at` that come before the first `end` outside all brackets.
    pub fn until(&self, at: Position, end: &Token) -> &[(Token, Position)] {
        let (rest, mut depth) = (self.from(at), 0);
        let length = rest.iter().position(|(token, _)| {
            depth += nesting_of(token);
            depth == 0 && token == end || *token == Token::EOF
        });
        &rest[..length.unwrap_or(rest.len())]
    }

    /// Of the closure that starts at `at`, whatever its place and its spacing.
    pub fn hash_of_closure(&self, at: Position) -> u64 {
        let mut hasher = foldhash::quality::FixedState::default().build_hasher();
        let (mut depth, mut is_in_parameters) = (0, false);
        for (token, _) in self.from(at) {
            depth += nesting_of(token);
            is_in_parameters ^= depth == 0 && *token == Token::Pipe;
            let is_an_end =
                *token == Token::SemiColon || *token == Token::Comma && !is_in_parameters;
            if depth < 0 || depth == 0 && is_an_end {
                break;
            }
            token.hash(&mut hasher);
        }
        hasher.finish()
    }
}

/// 1 for a bracket that opens, and -1 for one that closes.
pub fn nesting_of(token: &Token) -> i32 {
    match token {
        Token::LeftBrace | Token::MapStart | Token::LeftParen => 1,
        Token::LeftBracket | Token::QuestionBracket => 1,
        Token::RightBrace | Token::RightParen | Token::RightBracket => -1,
        _ => 0,
    }
}
