//! The first parse of one file: its tokens, and the facts found in its syntax tree.

use super::scan::{self, Facts};
use crate::cart::Script;
use crate::messages::{Place, Problem};
use crate::script::explain;
use rhai::{Engine, Position, Token};
use std::cell::RefCell;
use std::rc::Rc;

/// Set by hand, because Rhai's own default differs between debug and release builds.
pub const MAX_EXPRESSION_DEPTH: usize = 400;

pub struct Parsed<'a> {
    pub script: &'a Script,
    pub tokens: Tokens,
    pub facts: Facts,
}

pub struct Tokens(pub Vec<(Token, Position)>);

pub fn bare_engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH);
    engine
}

impl<'a> Parsed<'a> {
    pub fn new(script: &'a Script) -> Result<Self, Problem> {
        let seen = Rc::new(RefCell::new(Vec::new()));
        let mut engine = bare_engine();
        let sink = seen.clone();
        #[expect(deprecated, reason = "Rhai marks this as volatile, not as going away")]
        engine.on_parse_token(move |token, at, _| {
            sink.borrow_mut().push((token.clone(), at));
            token
        });
        let ast = engine.compile(&script.text);
        let tokens = Tokens(seen.take());
        let ast = ast.map_err(|error| explain::syntax(&error, script, &tokens.0))?;
        Ok(Self { script, facts: scan::scan(&ast, &tokens), tokens })
    }

    pub fn place(&self, at: Position) -> Place {
        self.script.place(at.line().unwrap_or(1), at.position().unwrap_or(1))
    }
}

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
