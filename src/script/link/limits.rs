//! Sizes of script beyond which Rhai's parser takes too long or too much memory.

use crate::messages::{Problem, engine as say};
use rhai::{Position, Token};

pub const MAX_TOKENS: usize = 1_000_000;
/// Rhai compares each new key or variable with all those before it, and with every closure.
const MAX_NAMES: usize = 5_000;

/// Follows the tokens as Rhai reads them, so that it can be stopped in time.
#[derive(Default)]
pub struct SizeCheck {
    /// For each open brace: whether it is a map's, and the keys or variables in it so far.
    open: Vec<(bool, usize)>,
    variables: usize,
    closures: usize,
}

impl SizeCheck {
    pub fn count(&mut self, token: &Token, before: &[(Token, Position)]) -> Result<(), Problem> {
        let wants_a_value =
            |(last, _): &(Token, _)| last.is_next_unary() || *last == Token::DoubleArrow;
        match (token, self.open.last_mut()) {
            _ if before.len() >= MAX_TOKENS => return Err(say::too_much_script(MAX_TOKENS)),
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
            (Token::Pipe | Token::Or, _) if before.last().is_some_and(wants_a_value) => {
                self.closures += 1;
                if self.closures > MAX_NAMES {
                    return Err(say::too_many_closures(MAX_NAMES));
                }
            }
            _ => {}
        }
        Ok(())
    }
}
