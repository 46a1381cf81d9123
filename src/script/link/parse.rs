//! One file as Rhai parses it: its tokens, its tree, and the facts found in that.

use super::limits::{MAX_TOKENS, SizeCheck};
use super::scan::{self, Facts};
use super::tokens::Tokens;
use crate::cart::Script;
use crate::messages::{Place, Problem, engine as say};
use rhai::{AST, Engine, ParseError, Position, Token};
use std::cell::RefCell;
use std::rc::Rc;

/// Set by hand, because Rhai's own default differs between debug and release builds.
pub const MAX_EXPRESSION_DEPTH: usize = 400;

pub struct Parsed<'a> {
    pub script: &'a Script,
    pub tokens: Tokens,
    pub facts: Facts,
    /// Rhai's trees, on the file's own lines.
    pub parts: Vec<AST>,
}

pub enum Unparsed {
    /// With the tokens that were read up to the error, and perhaps one more.
    Syntax(ParseError),
    TooBig(Problem),
}

pub fn bare_engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.set_max_expr_depths(MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_DEPTH);
    engine
}

/// Rhai looks through all of a file's functions and variables for each name that it reads, so a long
/// file is parsed in parts, each on its own lines. `between` is told whether the
/// last parse is thrown away; a cut may fall inside a comment, say, and the rest is then parsed whole.
fn parse_in_parts(
    engine: &Engine,
    text: &str,
    mut between: impl FnMut(bool),
) -> Result<Vec<AST>, ParseError> {
    const PART_LINES: usize = 500;
    let (mut parts, mut rest, mut lines_before) = (Vec::new(), text, 0);
    loop {
        let parse = |part: &str| engine.compile([&"\n".repeat(lines_before), part].concat());
        let starts_definition = |at: usize| {
            ["let ", "const "].iter().any(|word| rest[at..].starts_with(word))
                || rest[at..].trim_start_matches([' ', '\t']).starts_with("fn ")
        };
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

#[derive(Default)]
struct Reading {
    seen: Vec<(Token, Position)>,
    sizes: SizeCheck,
    too_big: Option<(Problem, Position)>,
}

impl Reading {
    /// Ends the text early if it is too big.
    fn note(&mut self, token: Token, at: Position) -> Token {
        if self.too_big.is_none() {
            self.too_big = self.sizes.count(&token, &self.seen).err().map(|problem| (problem, at));
        }
        if self.too_big.is_some() {
            return Token::EOF;
        }
        // The empty end of a `${...}` text has no position, and tokens must stay in order.
        let at = self.seen.last().map_or(at, |(_, before)| at.max(*before));
        self.seen.push((token.clone(), at));
        token
    }
}

impl<'a> Parsed<'a> {
    pub fn new(script: &'a Script) -> Result<Self, Unparsed> {
        let reading = Rc::new(RefCell::new(Reading::default()));
        let (mut engine, mut tokens_kept) = (bare_engine(), 0);
        let sink = reading.clone();
        #[expect(deprecated, reason = "Rhai marks this as volatile, not as going away")]
        engine.on_parse_token(move |token, at, _| sink.borrow_mut().note(token, at));
        let parts = parse_in_parts(&engine, &script.text, |part_failed| {
            let Reading { seen, sizes, .. } = &mut *reading.borrow_mut();
            if part_failed {
                seen.truncate(tokens_kept);
            }
            while seen.pop_if(|(token, _)| *token == Token::EOF).is_some() {}
            (tokens_kept, *sizes) = (seen.len(), SizeCheck::default());
        });
        let Reading { seen, too_big, .. } = reading.take();
        let tokens = Tokens(seen);
        match (too_big, parts) {
            (Some((problem, at)), _) => {
                let place = script.place(at.line().unwrap_or(1), at.position().unwrap_or(1));
                Err(Unparsed::TooBig(problem.at(place)))
            }
            (None, Err(error)) => Err(Unparsed::Syntax(error)),
            (None, Ok(parts)) => {
                Ok(Self { script, facts: scan::scan(&parts, &tokens), tokens, parts })
            }
        }
    }

    pub fn place(&self, at: Position) -> Place {
        self.script.place(at.line().unwrap_or(1), at.position().unwrap_or(1))
    }
}

/// For a cart whose files are each within the limit.
pub fn check_total(files: &[Parsed]) -> Result<(), Problem> {
    let mut left = MAX_TOKENS;
    for file in files {
        if let Some((_, at)) = file.tokens.0.get(left) {
            return Err(say::too_much_script(MAX_TOKENS).at(file.place(*at)));
        }
        left -= file.tokens.0.len();
    }
    Ok(())
}
