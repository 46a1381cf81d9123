//! The first parse of one file: its tokens, and the facts found in its syntax tree.

use super::scan::{self, Facts};
use crate::cart::Script;
use crate::messages::{Place, Problem};
use crate::script::explain;
use rhai::{AST, Engine, ParseError, Position, Token};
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

/// Rhai looks through all of a file's functions and variables for each name that it reads, so a long
/// file is parsed in parts, each on its own lines and after `header`. `between` is told whether the
/// last parse is thrown away; a cut may fall inside a comment, say, and the rest is then parsed whole.
pub fn parse_in_parts(
    engine: &Engine,
    header: &str,
    text: &str,
    mut between: impl FnMut(bool),
) -> Result<Vec<AST>, ParseError> {
    const PART_LINES: usize = 500;
    let (mut parts, mut rest, mut lines_before) = (Vec::new(), text, 0);
    loop {
        let parse =
            |part: &str| engine.compile([header, &"\n".repeat(lines_before), part].concat());
        let starts_definition =
            |at: usize| ["fn ", "let ", "const "].iter().any(|word| rest[at..].starts_with(word));
        let mut line_starts =
            rest.match_indices('\n').map(|(at, _)| at + 1).zip(1..).skip(PART_LINES);
        if let Some((cut, lines)) = line_starts.find(|&(at, _)| starts_definition(at)) {
            // Rhai lets a comment that is never closed pass. Then it would swallow this bracket too.
            let in_comment =
                rest[..cut].contains("/*") && parse(&[&rest[..cut], ")"].concat()).is_ok();
            between(true);
            let part = if in_comment { None } else { parse(&rest[..cut]).ok() };
            between(part.is_none());
            if let Some(part) = part {
                parts.push(part);
                (rest, lines_before) = (&rest[cut..], lines_before + lines);
                continue;
            }
        }
        parts.push(parse(rest)?);
        return Ok(parts);
    }
}

impl<'a> Parsed<'a> {
    pub fn new(script: &'a Script) -> Result<Self, Problem> {
        let seen = Rc::new(RefCell::new(Vec::<(Token, Position)>::new()));
        let (mut engine, mut tokens_kept) = (bare_engine(), 0);
        let sink = seen.clone();
        #[expect(deprecated, reason = "Rhai marks this as volatile, not as going away")]
        engine.on_parse_token(move |token, at, _| {
            // The empty end of a `${...}` text has no position, and tokens must stay in order.
            let seen = &mut *sink.borrow_mut();
            seen.push((token.clone(), seen.last().map_or(at, |(_, before)| at.max(*before))));
            token
        });
        let parts = parse_in_parts(&engine, "", &script.text, |part_failed| {
            let mut seen = seen.borrow_mut();
            if part_failed {
                seen.truncate(tokens_kept);
            }
            while seen.pop_if(|(token, _)| *token == Token::EOF).is_some() {}
            tokens_kept = seen.len();
        });
        let tokens = Tokens(seen.take());
        let parts = parts.map_err(|error| explain::syntax(&error, script, &tokens.0))?;
        Ok(Self { script, facts: scan::scan(&parts, &tokens), tokens })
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
