//! Slips of one token: it is missing, doubled, the wrong one, or in the wrong place.

use super::reparse::Reparse;
use super::{Guess, Slip, brackets, changed_lines};
use crate::messages::syntax as say;
use crate::script::calls;
use crate::script::tools::analysis::{TokenKind, closer_of, is_built_in_method, tokens};
use std::ops::Range;

/// The likeliest come first.
pub(super) fn guesses(slip: &Slip, reparse: &Reparse) -> Vec<Guess> {
    let (source, at) = (slip.source, slip.at);
    let near = |before: usize, after: usize| {
        at.saturating_sub(before).max(reparse.tokens.start)
            ..(at + after + 1).min(reparse.tokens.end)
    };
    let mut guesses = Vec::new();
    // In an array, two that are alike more likely lack their comma.
    let in_array = |index: usize| source.parent(index).is_some_and(|open| source.word(open) == "[");
    let is_doubtful =
        |index: &usize| source.word(*index) == "," || source.ends_value(*index) && in_array(*index);
    guesses
        .extend(near(2, 1).filter(|index| !is_doubtful(index)).filter_map(|at| slip.doubled(at)));
    guesses
        .extend((reparse.tokens.start..at).filter_map(|index| slip.swallowed_block(index)).take(4));
    guesses.extend(slip.missing_case());
    guesses.extend(slip.missing_keywords());
    // A row of a table that lacks its comma reads as an index, and fails further on.
    let first = slip.start.min(at.saturating_sub(2)).max(1);
    guesses.extend((first..=at).rev().flat_map(|place| slip.missing_separators(place)));
    guesses.extend(near(0, 1).flat_map(|place| slip.missing_parts(place)));
    guesses.extend(brackets::guesses(slip, reparse));
    guesses.extend(changed_lines::guesses(slip, reparse));
    guesses.extend(slip.missing_braces());
    guesses.extend(near(1, 0).filter_map(|index| slip.doubled(index)));
    guesses.extend(near(1, 0).filter_map(|index| slip.split_sign(index)));
    guesses.extend(near(1, 1).rev().flat_map(|place| slip.missing_signs(place)));
    guesses.extend(slip.wrong_signs());
    guesses.extend(slip.several_in_round_brackets());
    let mut pairs: Vec<usize> = near(4, 2).collect();
    pairs.sort_by_key(|first| (first + 1).abs_diff(at));
    guesses.extend(pairs.into_iter().filter_map(|first| slip.swapped(first)));
    guesses.extend(near(1, 1).rev().filter_map(|index| slip.extra(index)));
    guesses
}

impl Slip<'_> {
    fn doubled(&self, index: usize) -> Option<Guess> {
        let (source, word) = (self.source, self.source.word(index));
        let is_bracket = matches!(source.kind(index)?, TokenKind::Open | TokenKind::Close);
        let second = source.span(index).end..source.span(index + 1).end;
        let bytes = if source.starts_line(index + 1) { source.span(index + 1) } else { second };
        (!is_bracket && source.word(index + 1) == word)
            .then(|| self.point(say::one_too_many(word), index + 1..index + 2).editing(bytes, ""))
    }

    /// Rhai takes a block or an `if` for a value, so `if x == {` fails only at the end of the block.
    fn swallowed_block(&self, index: usize) -> Option<Guess> {
        match (self.source.word(index), self.source.word(index + 1)) {
            ("if", "if") | ("while", "while") => self.doubled(index),
            (_, "{") if super::oddness::wants_operand(self.source, index) => {
                self.missing_parts(index + 1)
            }
            _ => None,
        }
    }

    /// In a `switch`, Rhai takes the `if` of `if ready => ...` for the start of the case itself.
    fn missing_case(&self) -> Option<Guess> {
        let (source, start) = (self.source, self.start);
        (source.word(start) == "if" && source.word(self.at) == "=>").then(|| {
            self.point(say::missing_value_before("if"), start..start + 1)
                .editing(source.bytes(start..start), " 0 ")
                .not_offered()
        })
    }

    fn missing_keywords(&self) -> Vec<Guess> {
        let (source, start) = (self.source, self.start);
        let before = |problem, index: usize, word: &str| {
            self.point(problem, index..index + 1)
                .editing(source.bytes(index..index), format!("{word} "))
        };
        if source.word(start) == "else" {
            return vec![before(say::else_with_test(), start + 1, "if")];
        }
        if source.kind(start) == Some(TokenKind::Keyword) {
            return Vec::new();
        }
        let mut guesses =
            Vec::from(["fn", "for"].map(|word| before(say::missing(word), start, word)));
        guesses.push(before(say::missing_if(), start, "if").not_offered());
        guesses.push(before(say::missing("switch"), start, "switch"));
        guesses
    }

    fn missing_separators(&self, place: usize) -> Vec<Guess> {
        let source = self.source;
        let previous = place - 1;
        let ends_statement = matches!(source.word(previous), "return" | "break" | "continue");
        if !source.ends_value(previous) && !ends_statement || source.word(place).is_empty() {
            return Vec::new();
        }
        let missing = |sign: &str| self.point_before(say::missing(sign), place).writing(sign);
        let is_literal = |index| {
            use TokenKind::{Close, Number, Open, Text};
            matches!(source.kind(index), Some(Number | Text | Open | Close))
        };
        let (on_new_line, mut guesses) = (source.starts_line(place), Vec::new());
        let starts_statement = source.kind(place) == Some(TokenKind::Keyword)
            || source.assigns(place + 1)
            || source.word(previous) == ")"
                && source.is_call(place)
                && !is_method(source.word(place));
        if on_new_line || starts_statement && place == self.at {
            guesses.push(missing(";"));
        }
        let Some(open) = source.parent(previous) else { return guesses };
        let is_call = source.word(open) == "(" && source.is_name(open.wrapping_sub(1));
        let is_plain = on_new_line
            || source.word(previous) == source.word(place)
            || is_literal(previous) && is_literal(place);
        let is_entry = matches!(source.word(place + 1), ":" | "=>");
        if (is_plain || is_entry || is_call) && (source.starts_value(place) || is_entry) {
            guesses.push(missing(","));
        }
        guesses
    }

    /// What only the author can supply.
    fn missing_parts(&self, place: usize) -> Option<Guess> {
        let (source, before) = (self.source, self.source.word_before(place));
        let wants_name = matches!(before, "let" | "const" | "fn" | "for" | "." | "?.")
            || source.word(place) == ":"
            || source.word(self.start) == "fn" && matches!(before, "(" | ",");
        let problem = match before {
            _ if wants_name => say::name_expected(),
            _ if source.ends_value(place.wrapping_sub(1)) && !source.starts_line(place) => {
                return None;
            }
            "" | ";" | "{" | "}" => say::missing_value_before(source.word(place)),
            "," if source.word(place) == "," => say::missing_item(),
            _ => say::missing_value(before),
        };
        let at = source.bytes(place..place);
        let guess = match source.starts_line(place)
            && source.word(place) != ":"
            && !matches!(before, "" | ";" | "{" | "}" | ",")
        {
            true => self.point_before(problem, place),
            false => self.point(problem, place..place + 1),
        };
        let stand_in = if source.word(place) == "=>" { " 0 " } else { " value " };
        Some(guess.editing(at, stand_in).not_offered())
    }

    /// `if ready start();`
    fn missing_braces(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let has_heading = matches!(source.word(self.start), "if" | "else" | "for" | "while");
        let statement =
            Some(source.statement(at)).filter(|_| has_heading && at < source.count())?;
        let wants_block =
            matches!(self.error, rhai::ParseErrorType::MissingToken(sign, _) if sign == "{");
        if !wants_block || statement.clone().any(|index| source.word(index) == "{") {
            return None;
        }
        let text = format!("{{ {} }}", source.text_of(statement.clone()));
        Some(self.point_before(say::missing_block(), at).editing(source.bytes(statement), text))
    }

    /// `> =`
    fn split_sign(&self, index: usize) -> Option<Guess> {
        let source = self.source;
        let joined = [source.word(index), source.word(index + 1)].concat();
        let is_one_sign = matches!(&tokens(&joined)[..], [only] if matches!(only.kind, TokenKind::Sign | TokenKind::Open));
        (is_one_sign && index + 1 < source.count())
            .then(|| self.point(say::split_sign(&joined), index..index + 2).writing(joined))
    }

    fn missing_signs(&self, place: usize) -> Vec<Guess> {
        let (source, previous) = (self.source, place.wrapping_sub(1));
        if !source.ends_value(previous)
            || !source.starts_value(place) && !matches!(source.word(place), "{" | "if")
        {
            return Vec::new();
        }
        let missing = |sign, text: &str| self.point_before(say::missing(sign), place).writing(text);
        let opener = source.parent(previous).map_or("", |open| source.word(open));

        let mut guesses = Vec::new();
        match source.word_before(previous) {
            "let" | "const" => return vec![missing("=", " =")],
            "for" => return vec![missing("in", " in")],
            "fn" => {
                return vec![
                    self.point(say::function_brackets(source.word(previous)), previous..place)
                        .editing(
                            source.bytes(previous..place),
                            format!("{}()", source.word(previous)),
                        ),
                ];
            }
            "#{" | "," if opener == "#{" => return vec![missing(":", ":")],
            _ if is_method(source.word(place))
                && source.is_call(place)
                && !source.starts_line(place) =>
            {
                let gap = source.span(previous).end..source.span(place).start;
                guesses.push(self.point_before(say::missing("."), place).editing(gap, "."));
            }
            _ if opener == "{" => guesses.push(missing("=>", " =>")),
            _ => {}
        }
        if source.starts_line(place) {
            return guesses;
        }
        let is_text = |index| source.kind(index) == Some(TokenKind::Text);
        let between = || say::missing_between(source.word(previous), source.word(place));
        if is_text(previous) != is_text(place) && opener == "(" {
            guesses.push(self.point_before(say::missing_join(), place).writing(" +").not_offered());
        }
        let signs = [" + ", " = ", " == ", ", ", "."];
        guesses.extend(
            signs.map(|sign| self.point_before(between(), place).writing(sign).not_offered()),
        );
        guesses
    }

    fn wrong_signs(&self) -> Vec<Guess> {
        let (source, at) = (self.source, self.at);
        let word = source.word(at);
        let open = source.parent(at.wrapping_sub(1)).map(|open| closer_of(source.word(open)));
        let meant: Vec<&str> = match word {
            ")" | "]" | "}" => open.into_iter().filter(|closer| *closer != word).collect(),
            "," | ":" if source.starts_line(at + 1) => vec![";", ","],
            ";" => vec![","],
            ":" => vec!["=>", "=", ","],
            "=" | "->" => vec!["=>"],
            "==" | "+=" => vec!["="],
            _ => Vec::new(),
        };
        let write = |sign: &str| self.point(say::wrong_sign(word, sign), at..at + 1).writing(sign);
        let mut guesses: Vec<Guess> = meant.into_iter().map(write).collect();
        if source.word_before(at) == "." && source.starts_line(at) {
            guesses.push(self.point(say::wrong_sign(".", ";"), at - 1..at).writing(";"));
        }
        guesses
    }

    fn several_in_round_brackets(&self) -> Option<Guess> {
        let source = self.source;
        let open = source.parent(self.at).filter(|_| source.word(self.at) == ",")?;
        let (inside, pair) = (source.text_of(source.inside(open)), open..source.partner(open)? + 1);
        match source.word(open) {
            "(" => Some(
                self.point(say::several_in_brackets(), pair)
                    .writing(format!("[{inside}]"))
                    .not_offered(),
            ),
            "[" => {
                let pick = |part: Range<usize>| format!("[{}]", source.text_of(part));
                let picks: String =
                    source.split(source.inside(open), ",").into_iter().map(pick).collect();
                Some(self.point(say::several_indices(&picks), pair).writing(picks))
            }
            _ => None,
        }
    }

    fn swapped(&self, index: usize) -> Option<Guess> {
        let source = self.source;
        let (first, second) = (source.word(index), source.word(index + 1));
        let is_word = |text: &str| text.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        let would_join = |word: &str, gap: usize, other: &str| {
            if is_word(word) && is_word(other) && source.gap(gap).is_empty() { " " } else { "" }
        };
        let before = would_join(second, index, source.word_before(index));
        let after = would_join(first, index + 2, source.word(index + 2));
        let text = [before, second, source.gap(index + 1), first, after].concat();
        (!second.is_empty())
            .then(|| self.point(say::swapped(first, second), index..index + 2).writing(text))
    }

    fn extra(&self, index: usize) -> Option<Guess> {
        let kind = self.source.kind(index)?;
        (matches!(kind, TokenKind::Sign | TokenKind::Stray | TokenKind::Keyword)
            && self.source.word(index) != "else")
            .then(|| self.point(say::extra(self.source.word(index)), index..index + 1).writing(" "))
    }
}

fn is_method(name: &str) -> bool {
    is_built_in_method(name) || calls::named(name).any(|call| call.receiver().is_some())
}
