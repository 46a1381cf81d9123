//! Errors in how a script is written.

use crate::cart::Script;
use crate::messages::{Problem, script, syntax as say};
use crate::script::compile::{Parsed, Unparsed};
use rhai::{LexError, ParseError, ParseErrorType as Error, Position, Token};

type Seen = (Token, Position);

pub fn parse(script: &Script) -> Result<Parsed<'_>, Problem> {
    Parsed::new(script).map_err(|unparsed| match unparsed {
        Unparsed::Syntax(error, tokens) => syntax(&error, script, &tokens.0),
        Unparsed::TooBig(problem) => problem,
    })
}

/// `tokens` are those read up to the error, and perhaps one more.
fn syntax(error: &ParseError, script: &Script, tokens: &[Seen]) -> Problem {
    let index = tokens.iter().position(|(_, at)| *at >= error.1).unwrap_or(tokens.len());
    let (before, rest) = tokens.split_at(index);
    let found = rest.first().map_or(&Token::EOF, |(token, _)| token);
    let context = Context { script, before, found, at: error.1 };
    let (problem, at) = context
        .foreign_word()
        .or_else(|| context.unbalanced(&error.0))
        .unwrap_or_else(|| context.by_kind(&error.0));
    problem.at(script.place(at.line().unwrap_or(1), at.position().unwrap_or(1)))
}

struct Context<'a> {
    script: &'a Script,
    before: &'a [Seen],
    found: &'a Token,
    at: Position,
}

impl Context<'_> {
    /// A word or sign from another language, or one that Rhai keeps for itself.
    fn foreign_word(&self) -> Option<(Problem, Position)> {
        let previous = self.before.last();
        if let Some((Token::Identifier(word), at)) =
            previous.filter(|(_, at)| at.line() == self.at.line())
            && let Some(problem) = instead_of(word)
        {
            return Some((problem, *at));
        }
        let word = match self.found {
            Token::LexError(error) => match &**error {
                LexError::ImproperSymbol(word, _) | LexError::UnexpectedInput(word) => word.clone(),
                _ => return None,
            },
            Token::Identifier(_) | Token::Reserved(_) => self.found.to_string(),
            keyword if keyword.is_standard_keyword() && self.names_something() => {
                keyword.to_string()
            }
            _ => return None,
        };
        let reserved = !matches!(self.found, Token::Identifier(_))
            && word.starts_with(char::is_alphabetic)
            && word.is_ascii();
        let problem = match instead_of(&word) {
            _ if reserved && self.names_something() => say::reserved_word(&word),
            Some(problem) => problem,
            None if reserved
                && !["this", "print", "debug", "type_of", "call", "Fn"]
                    .contains(&word.as_str()) =>
            {
                say::reserved_word(&word)
            }
            None => return None,
        };
        Some((problem, self.at))
    }

    fn names_something(&self) -> bool {
        matches!(
            self.before.last(),
            Some((Token::Fn | Token::Let | Token::Const | Token::For | Token::Period, _))
        )
    }

    /// A brace that is never closed shows up much later, so the indentation has to tell which.
    fn unbalanced(&self, error: &Error) -> Option<(Problem, Position)> {
        let (mut open, mut first_mismatch) = (Vec::new(), None);
        for (token, at) in self.before {
            match token {
                Token::LeftBrace
                | Token::MapStart
                | Token::LeftParen
                | Token::LeftBracket
                | Token::QuestionBracket => open.push((token, *at)),
                Token::RightBrace | Token::RightParen | Token::RightBracket => {
                    let opened = open
                        .pop()
                        .filter(|_| first_mismatch.is_none() && *token == Token::RightBrace);
                    first_mismatch = first_mismatch.or(opened.map(|(_, opened)| (opened, *at)));
                    first_mismatch =
                        first_mismatch.filter(|&(opened, closed)| self.out_of_line(opened, closed));
                }
                _ => {}
            }
        }
        let ended = matches!(self.found, Token::EOF) || matches!(error, Error::WrongFnDefinition);
        match (open.last(), self.found) {
            (Some((Token::LeftBrace, at)), _) if ended => {
                Some((say::unclosed("{", "}"), first_mismatch.map_or(*at, |(opened, _)| opened)))
            }
            (Some((Token::LeftParen, at)), Token::SemiColon | Token::EOF | Token::RightBrace) => {
                Some((say::unclosed("(", ")"), *at))
            }
            (Some((Token::LeftBracket, at)), Token::SemiColon | Token::EOF) => {
                Some((say::unclosed("[", "]"), *at))
            }
            (Some((Token::MapStart, at)), Token::SemiColon | Token::EOF) => {
                Some((say::unclosed("#{", "}"), *at))
            }
            (None, Token::RightBrace) => {
                Some((say::unopened("}"), first_mismatch.map_or(self.at, |(_, closed)| closed)))
            }
            (None | Some((Token::LeftBrace, _)), Token::RightParen | Token::RightBracket) => {
                Some((say::unopened(self.found.to_string()), self.at))
            }
            _ => None,
        }
    }

    fn out_of_line(&self, opened: Position, closed: Position) -> bool {
        let indent = |at: Position| self.line(at).chars().take_while(|c| c.is_whitespace()).count();
        // Comparing lines is slow in a long file, and most braces close where they should.
        opened.line() != closed.line()
            && self.script.text.len() < 1 << 18
            && indent(opened) != indent(closed)
    }

    fn by_kind(&self, error: &Error) -> (Problem, Position) {
        let problem = match (error, self.found) {
            (Error::BadInput(LexError::UnterminatedString), _) => say::unclosed_text(),
            (Error::BadInput(LexError::MalformedChar(_)), _) => say::single_quotes(),
            (Error::BadInput(LexError::MalformedNumber(number)), _) => say::bad_number(number),
            (Error::BadInput(LexError::MalformedEscapeSequence(escape)), _) => {
                say::bad_escape(escape)
            }
            (
                Error::BadInput(
                    LexError::MalformedIdentifier(name) | LexError::UnexpectedInput(name),
                ),
                _,
            ) => say::stray_character(name),
            (Error::AssignmentToConstant(name), _) if !name.is_empty() => {
                script::assigns_constant(name)
            }
            (Error::AssignmentToConstant(_) | Error::AssignmentToInvalidLHS(_), _) => {
                say::cannot_assign()
            }
            (Error::VariableExpected | Error::FnMissingName, _) => say::name_expected(),
            (_, Token::Equals) => say::single_equals(),
            (Error::ExprExpected(what), _) if what.contains("literal") => say::switch_case(),
            (Error::MissingToken(token, _), Token::Colon) if token == ";" => {
                say::map_without_hash()
            }
            (Error::MissingToken(token, _), _) if [";", ","].contains(&token.as_str()) => {
                return (say::missing(token), self.after_previous());
            }
            (Error::MissingToken(token, _), _) if token == "{" => {
                return (say::missing_block(), self.after_previous());
            }
            (Error::MissingToken(token, _), _) => say::missing(token),
            (Error::FnMissingParams(name), _) => say::function_brackets(name),
            (Error::FnMissingBody(_), _) => say::missing_block(),
            (Error::FnDuplicatedDefinition(name, _), _) => say::function_twice(name),
            (
                Error::DuplicatedProperty(name)
                | Error::DuplicatedVariable(name)
                | Error::FnDuplicatedParam(_, name),
                _,
            ) => say::name_twice(name),
            (Error::LoopBreak, _) => say::outside_loop(),
            (Error::ExprTooDeep, _) => say::too_complicated(),
            (Error::MismatchedType(..), _) => say::needs_condition(),
            (_, Token::EOF) => return (say::cut_off(), self.after_previous()),
            (Error::BadInput(_), found) => say::unexpected(found.to_string()),
            (other, _) => script::other(other.to_string()),
        };
        (problem, self.at)
    }

    /// Where a missing sign belongs: at the end of the line before, if the error starts a line.
    fn after_previous(&self) -> Position {
        let Some((token, at)) = self.before.last().filter(|(_, at)| at.line() < self.at.line())
        else {
            return self.at;
        };
        let rest: String = self.line(*at).chars().skip(at.position().unwrap_or(1) - 1).collect();
        let code = match token {
            Token::StringConstant(_) => {
                rest.rsplit_once('"').map_or(rest.as_str(), |(text, _)| text).chars().count() + 1
            }
            _ => rest.split("//").next().unwrap_or("").trim_end().chars().count(),
        };
        let column = at.position().unwrap_or(1) + code;
        Position::new(at.line().unwrap_or(1) as u16, column as u16)
    }

    fn line(&self, at: Position) -> &str {
        self.script.text.lines().nth(at.line().unwrap_or(1) - 1).unwrap_or("")
    }
}

fn instead_of(word: &str) -> Option<Problem> {
    let ours = match word {
        "“" | "”" | "„" | "‘" | "’" => return Some(say::curly_quotes()),
        "\u{a0}" => return Some(say::odd_space()),
        "import" | "export" | "use" => return Some(script::no_import(word)),
        "--" => return Some(say::two_dashes()),
        "#" => return Some(say::hash_comment()),
        "function" | "def" | "func" | "void" => "fn",
        "var" | "local" | "int" | "float" | "mut" => "let",
        "elif" | "elseif" => "else if",
        "then" => "{",
        "?" => "if test { one } else { other }",
        "and" => "&&",
        "or" => "||",
        "not" => "!",
        "null" | "nil" => "()",
        "match" => "switch",
        "++" => "+= 1",
        "===" => "==",
        "!==" | "<>" | "~" => "!=",
        ":=" => "=",
        _ => return None,
    };
    Some(say::other_language(word, ours))
}
