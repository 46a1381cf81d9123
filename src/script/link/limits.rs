//! Sizes of script beyond which Rhai's parser takes too long or too much memory.

use super::Parsed;
use crate::messages::{Problem, engine as say};
use rhai::Token;

const MAX_TOKENS: usize = 1_000_000;
/// Rhai compares each new key or variable with all those before it.
const MAX_NAMES: usize = 5_000;

/// Follows the tokens as Rhai reads them, so that it can be stopped in time.
#[derive(Default)]
pub struct Tally {
    /// For each open brace: whether it is a map's, and the keys or variables in it so far.
    open: Vec<(bool, usize)>,
    variables: usize,
}

impl Tally {
    /// `before` is the number of the file's tokens before this one.
    pub fn count(&mut self, token: &Token, before: usize) -> Result<(), Problem> {
        match (token, self.open.last_mut()) {
            _ if before >= MAX_TOKENS => return Err(say::too_much_script(MAX_TOKENS)),
            (Token::LeftBrace | Token::MapStart, _) => {
                self.open.push((*token == Token::MapStart, 0));
            }
            (Token::RightBrace, _) => {
                if let Some((false, variables)) = self.open.pop() {
                    self.variables -= variables;
                }
            }
            (Token::Colon, Some((true, MAX_NAMES))) => return Err(say::too_many_keys(MAX_NAMES)),
            (Token::Colon, Some((true, keys))) => *keys += 1,
            (Token::Let | Token::Const, Some((false, variables))) => {
                (*variables, self.variables) = (*variables + 1, self.variables + 1);
                if self.variables > MAX_NAMES {
                    return Err(say::too_many_variables(MAX_NAMES));
                }
            }
            _ => {}
        }
        Ok(())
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
