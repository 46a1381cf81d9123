//! A file's tokens as Rhai has read them, each with its position.

use rhai::{Position, Token};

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
            match token {
                Token::LeftBrace
                | Token::MapStart
                | Token::LeftParen
                | Token::LeftBracket
                | Token::QuestionBracket => depth += 1,
                Token::RightBrace | Token::RightParen | Token::RightBracket => depth -= 1,
                _ => {}
            }
            depth == 0 && token == end || *token == Token::EOF
        });
        &rest[..length.unwrap_or(rest.len())]
    }
}
