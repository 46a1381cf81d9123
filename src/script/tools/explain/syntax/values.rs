//! Names, numbers and sums, written as on paper.

use super::{Guess, Slip};
use crate::messages::{script, syntax as say};
use crate::script::calls;
use crate::script::tools::analysis::{TokenKind, is_built_in};
use rhai::ParseErrorType as Error;

impl Slip<'_> {
    pub(super) fn number(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let is_number = |index| source.kind(index) == Some(TokenKind::Number);
        let touches = |index| source.gap(index).is_empty();
        let (previous, next) = (at.wrapping_sub(1), source.word(at + 1));
        match source.word(at) {
            "." if is_number(at + 1) && touches(at + 1) => {
                let ours = format!("0.{next}");
                Some(self.point(say::bare_point(&ours), at..at + 2).writing(ours))
            }
            "," if is_number(previous) && is_number(at + 1) && touches(at) && touches(at + 1) => {
                let whole = source.word(previous);
                let ours =
                    if next == "000" { format!("{whole}000") } else { format!("{whole}.{next}") };
                Some(self.point(say::comma_in_number(&ours), previous..at + 2).writing(ours))
            }
            number if is_number(at) && source.word(previous) == "." && touches(at) => {
                let ours = format!("[{number}]");
                Some(self.instead(previous..at + 1, &ours))
            }
            _ if is_number(at)
                && source.is_name(at + 1)
                && touches(at + 1)
                && matches!(source.word(previous), "let" | "const" | "fn") =>
            {
                Some(self.point(say::digit_first(source.text_of(at..at + 2)), at..at + 2))
            }
            word if is_number(previous)
                && touches(at)
                && source.is_name(at)
                && word.chars().all(|c| matches!(c, 'O' | 'o' | '0'..='9')) =>
            {
                let ours = source.text_of(previous..at + 1).replace(['O', 'o'], "0");
                Some(self.point(say::letter_for_zero(&ours), previous..at + 1).writing(ours))
            }
            "px" | "f" | "s" | "ms" | "deg"
                if is_number(previous) && touches(at) && !self.is_own(at) =>
            {
                Some(self.point(say::unit_after_number(source.word(at)), at..at + 1).writing(""))
            }
            _ => None,
        }
    }

    /// `let top score`, `let top-score`, `fill rect(...)`.
    pub(super) fn name_in_parts(&self) -> Option<Guess> {
        let (source, first) = (self.source, self.at.checked_sub(1)?);
        let is_part =
            |index: usize| source.is_name(index) || source.kind(index) == Some(TokenKind::Number);
        let (mut parts, mut end) = (vec![source.word(first)], self.at);
        loop {
            let next = end + usize::from(source.word(end) == "-");
            if !is_part(next)
                || source.starts_line(next)
                || parts.last() == Some(&source.word(next))
            {
                break;
            }
            parts.push(source.word(next));
            end = next + 1;
        }
        let name = parts.join("_");
        let is_meant = match source.word_before(first) {
            "let" | "const" => source.word(end) == "=",
            "fn" => source.word(end) == "(",
            _ => {
                let is_used = (0..source.count()).any(|index| source.word(index) == name);
                is_used
                    || is_built_in(&name)
                    || calls::named(&name).next().is_some()
                    || source.is_key(end - 1)
                        && !source.is_key(first)
                        && matches!(source.word_before(first), "#{" | ",")
            }
        };
        let in_capitals = |part: &&str| {
            part.len() > 1 && part.chars().all(|c| c.is_ascii_uppercase() || c == '_')
        };
        let is_one_style = in_capitals(&parts[0]) || !parts.iter().any(in_capitals);
        (source.is_name(first) && parts.len() > 1 && is_meant && is_one_style)
            .then(|| self.point(say::name_in_parts(&name), first..end).writing(name))
    }

    /// `points x 2`, `2x`, `2(a + b)`.
    pub(super) fn times(&self) -> Option<Guess> {
        let (source, at, previous) = (self.source, self.at, self.at.checked_sub(1)?);
        let is_factor = |index| {
            source.is_name(index)
                || source.kind(index) == Some(TokenKind::Number)
                || source.word(index) == "("
        };
        if matches!(source.word(at), "x" | "X" | "times")
            && source.ends_value(previous)
            && is_factor(at + 1)
            && !source.starts_line(at)
        {
            return Some(self.point(say::times_sign(), at..at + 1).writing("*"));
        }
        let follows_factor =
            source.kind(previous) == Some(TokenKind::Number) || self.reads(previous, &[")", "("]);
        let factor = source.word(at).strip_prefix('x').filter(|rest| rest.parse::<u32>().is_ok());
        (follows_factor && is_factor(at) && source.gap(at).is_empty()).then(|| match factor {
            Some(factor) => {
                self.point(say::times_sign(), at..at + 1).writing(format!(" * {factor}"))
            }
            None => self.point_before(say::times_sign(), at).writing(" * "),
        })
    }

    /// `field(3) = 1`
    pub(super) fn round_index(&self) -> Option<Guess> {
        let source = self.source;
        let sign = source
            .outermost(self.start..source.line_around(self.start).end)
            .find(|at| source.assigns(*at))?;
        let open = source
            .partner(sign.checked_sub(1)?)
            .filter(|open| source.is_call(open.wrapping_sub(1)))?;
        let name = source.word_before(open);
        let is_function = source.items.iter().any(|item| {
            source.name_of(item) == name && source.text[item.span.clone()].starts_with("fn")
        });
        let arguments = source.arguments(open - 1);
        if !matches!(self.error, Error::AssignmentToInvalidLHS(_) | Error::AssignmentToConstant(_))
        {
            return None;
        } else if name == "get" && arguments.len() == 2 {
            return Some(self.point(say::assigns_get(), self.start..sign));
        } else if is_function
            || arguments.is_empty()
            || source.follows_dot(open - 1) && is_built_in(name)
        {
            return Some(self.point(say::cannot_assign(), self.start..sign));
        }
        let picks = arguments.into_iter().map(|argument| format!("[{}]", source.text_of(argument)));
        let ours = format!("{name}{}", picks.collect::<String>());
        Some(self.point(script::round_index(&ours), open - 1..sign).writing(ours))
    }

    pub(super) fn declaration(&self) -> Option<Guess> {
        let (source, start, at) = (self.source, self.start, self.at);
        let is_let = matches!(source.word(start), "let" | "const");
        let stores_later = (at..source.line_around(at).end).any(|index| source.word(index) == "=");
        let is_outermost = source.parent(at) == source.parent(start);
        let changes_old_variable = match source.word(at) {
            "." | "[" => stores_later && self.is_used_before(start + 1),
            sign => matches!(sign, "+=" | "-=" | "*=" | "/="),
        };
        match source.word(at) {
            _ if is_let && at == start + 2 && changes_old_variable => {
                let keyword = source.span(start).start..source.span(start + 1).start;
                Some(self.point(say::let_of_part(), start..start + 1).editing(keyword, ""))
            }
            "," if is_outermost && source.is_name(at + 1) && stores_later => {
                Some(self.point(say::one_at_a_time(), at..at + 1))
            }
            "[" | "(" | "{"
                if is_let && at == start + 1 && source.word(source.after(at)) == "=" =>
            {
                Some(self.point(say::one_at_a_time(), at..source.after(at)))
            }
            _ => None,
        }
    }

    fn is_used_before(&self, name: usize) -> bool {
        (0..name).any(|index| self.source.word(index) == self.source.word(name))
    }

    /// `return x, y;`
    pub(super) fn several_results(&self) -> Option<Guess> {
        let (source, start, at) = (self.source, self.start, self.at);
        let values =
            source.split(start + 1..source.statement(start).end, ";").into_iter().next()?;
        let is_list =
            source.word(start) == "return" && source.word(at) == "," && at + 1 < values.end;
        let ours = format!("[{}]", source.text_of(values.clone()));
        is_list.then(|| {
            self.point(say::returns_several(), at..at + 1).editing(source.bytes(values), ours)
        })
    }

    /// `x == 1 || 2`, and `pressed("a" || "b")`
    pub(super) fn half_a_question(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let is_link = |word: &&str| matches!(*word, "||" | "&&");
        let (before, after) = (source.word_before(at), source.word(at + 1));
        let is_alone = matches!(after, "{" | ")" | ";")
            || is_link(&after) && (before == "(" || is_link(&before));
        let link = [before, after].into_iter().find(is_link)?;
        (is_alone && matches!(self.error, Error::MismatchedType(..)))
            .then(|| self.point(say::half_a_question(link, source.word(at)), at..at + 1))
    }
}
