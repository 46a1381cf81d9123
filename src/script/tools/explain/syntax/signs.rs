//! Signs that other languages use otherwise.

use super::habits::CHOICE;
use super::{Guess, Slip};
use crate::messages::syntax as say;
use crate::script::tools::analysis::TokenKind;

impl Slip<'_> {
    pub(super) fn foreign_comment(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let follows_value = source.ends_value(at.wrapping_sub(1)) && !source.starts_line(at);
        let here = |problem| self.point(problem, at..at + 1);
        let rest = &source.text[source.span(at).end..];
        let digits = rest.chars().take_while(char::is_ascii_hexdigit).count();
        let guess = match source.word(at) {
            "#" if source.word(at + 1) == "{" => {
                self.point(say::split_sign("#{"), at..at + 2).writing("#{")
            }
            "#" if digits == 6 && matches!(source.word_before(at), "(" | "," | "=" | ":" | "[") => {
                let (start, color) = (source.span(at).start, format!("\"#{}\"", &rest[..6]));
                Guess::new(say::bare_color(&color), start..start + 7).writing(color)
            }
            "#" | "##" | "###" => here(say::hash_comment()).writing("//"),
            "--" if follows_value && source.gap(at).is_empty() => {
                here(say::two_dashes()).writing(" -= 1")
            }
            "--" if follows_value || !source.gap(at + 1).is_empty() => {
                here(say::two_dashes()).writing("//")
            }
            "--" => here(say::two_dashes()),
            _ => return self.whole_division(),
        };
        Some(guess.certain())
    }

    /// Python's `a // 2;` makes a comment of the rest of the line.
    fn whole_division(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let comment = source.gap(at).lines().next()?.trim_end();
        let divisor = comment.trim_start().strip_prefix("//")?.trim_start();
        let is_code = divisor.ends_with([';', '{'])
            || divisor.starts_with(|c: char| c.is_ascii_digit()) && !divisor.contains(' ');
        let start = source.span(at.checked_sub(1)?).end + comment.find("//")?;
        (is_code && source.ends_value(at - 1))
            .then(|| Guess::new(say::whole_division(), start..start + 2).writing("/"))
    }

    pub(super) fn foreign_sign(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let (word, before) = (source.word(at), source.word_before(at));
        let one = |ours| self.instead(at..at + 1, ours);
        // Rhai reads some pairs as two signs, and gives up at either.
        let pair = |first, second| {
            let is_pair = |index: &usize| {
                self.reads(*index, &[first, second]) && source.gap(index + 1).is_empty()
            };
            [at, at.wrapping_sub(1)].into_iter().find(is_pair).map(|index| index..index + 2)
        };
        for (first, second, ours) in
            [("<", ">", "!="), ("=", "<", "<="), ("~", "=", "!="), ("=", "!", "!=")]
        {
            if let Some(tokens) =
                pair(first, second).filter(|tokens| second != "!" || tokens.start == at)
            {
                return Some(self.instead(tokens, ours).certain());
            }
        }
        let guess = match word {
            "++" if source.ends_value(at.wrapping_sub(1)) && !source.starts_line(at) => {
                one("+= 1").writing(" += 1")
            }
            "++" => one("+= 1").not_offered(),
            "===" => one("=="),
            "!==" => one("!="),
            ":=" => one("="),
            "..." => one("..").not_offered(),
            "<-" if source.word(self.start) == "let" && at == self.start + 2 => one("="),
            "<-" if at == self.start + 1 => one("="),
            "<-" => self.point(say::joined_signs("< -"), at..at + 1).writing("< -"),
            "?" => one(CHOICE).not_offered(),
            "::" => self
                .point(say::no_modules(source.word(at + 1)), at.saturating_sub(1)..at + 1)
                .writing(""),
            "->" if source.word(self.start) == "fn" => {
                self.point(say::no_types(), at..at + 2).writing("")
            }
            "$" if source.word(at + 1) == "{" => self.point(say::bare_interpolation(), at..at + 2),
            "=>" | "," if self.is_arrow_function() => {
                self.point(say::foreign_closure(), at..at + 1)
            }
            "=>" if before != "=>" && source.word(at + 1) != "{" => {
                return Some(self.point(say::backwards_sign("=>", ">="), at..at + 1).writing(">="));
            }
            _ => return None,
        };
        Some(guess.certain())
    }

    /// JavaScript's `x => ...` and `(a, b) => ...`.
    fn is_arrow_function(&self) -> bool {
        let (source, at) = (self.source, self.at);
        let open = if source.word(at) == "," {
            source.parent(at)
        } else {
            source.partner(at.wrapping_sub(1))
        };
        match open {
            Some(open) => {
                source.word(open) == "("
                    && source.word(source.after(open)) == "=>"
                    && matches!(source.word_before(open), "(" | "," | "=" | ":")
            }
            None => {
                let is_argument = source.parent(at).is_some_and(|open| {
                    source.is_call(open.wrapping_sub(1)) && source.follows_dot(open - 1)
                });
                let is_used = (at + 1..source.line_around(at).end)
                    .any(|index| source.word(index) == source.word_before(at));
                source.word(at) == "=>"
                    && source.is_name(at.wrapping_sub(1))
                    && (is_argument || is_used && !self.is_own(at - 1))
                    && matches!(source.word_before(at - 1), "(" | "=")
            }
        }
    }

    pub(super) fn colon(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let here = |problem| self.point(problem, at..at + 1);
        let open = source.parent(at);
        let opener = open.map_or("", |open| source.word(open));
        let key =
            Some(at).filter(|_| source.kind(at) == Some(TokenKind::Number) && source.is_key(at));
        if let Some(key) = key {
            let (number, letter) = (source.word(key), "O");
            return Some(match number {
                "0" => here(say::zero_for_letter()).writing(letter),
                _ => here(say::number_key(number)).writing(format!("\"{number}\"")),
            });
        }
        match source.word(self.start) {
            _ if source.word(at) != ":" => None,
            "let" | "const" if at == self.start + 2 && source.word(at + 2) == "=" => {
                Some(self.point(say::no_types(), at..at + 2).writing(""))
            }
            "fn" if opener == "(" => Some(self.point(say::no_types(), at..at + 2).writing("")),
            _ if opener == "["
                && open.is_some_and(|open| {
                    source.ends_value(open.wrapping_sub(1)) && source.partner(open).is_some()
                }) =>
            {
                Some(here(say::no_slices()))
            }
            "if" | "else" | "for" | "while" | "fn" | "loop"
                if source.parent(self.start) == open =>
            {
                Some(if source.word(at + 1) == "{" {
                    here(say::extra(":")).writing("")
                } else {
                    here(say::colon_block())
                })
            }
            _ if opener == "{" && open == at.checked_sub(2) => {
                let open = at - 2;
                Some(self.point(say::map_without_hash(), open..open + 1).writing("#{"))
            }
            name if matches!(opener, "" | "{")
                && at == self.start + 1
                && source.is_name(self.start) =>
            {
                let ends_entry = source.word(source.after(at + 1)) == ",";
                ends_entry.then(|| self.point(say::entry_outside_map(name), self.start..at + 1))
            }
            _ => None,
        }
    }

    pub(super) fn equals_sign(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let here = |problem| self.point(problem, at..at + 1);
        let open = source.parent(at);
        let starts_item = matches!(source.word_before(at.wrapping_sub(1)), "(" | "," | "#{")
            && source.is_name(at.wrapping_sub(1));
        let is_closed = open.is_some_and(|open| source.partner(open).is_some());
        let is_test = matches!(source.word(self.start), "if" | "else" | "while" | "return")
            || open.is_some_and(|open| source.word(open) == "(");
        match open.map_or("", |open| source.word(open)) {
            _ if source.word(at) != "=" => None,
            "#{" if starts_item => Some(here(say::wrong_sign("=", ":")).writing(":")),
            "(" if starts_item && source.word(self.start) == "fn" => Some(here(say::no_defaults())),
            "(" if starts_item && is_closed && source.is_call(open?.wrapping_sub(1)) => {
                Some(here(say::no_named_values()))
            }
            _ if is_test => Some(here(say::single_equals()).writing("==")),
            _ if source.word(self.start + 1) == "=" && at == self.start + 3 => {
                Some(here(say::chained_assignment()))
            }
            _ if source.word(self.start) == "let" && at > self.start + 2 => {
                Some(here(say::single_equals()).writing("=="))
            }
            _ => None,
        }
    }
}
