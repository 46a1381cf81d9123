//! What people write because it is right in Python, JavaScript, Lua, Scratch or a maths book.

use super::{Guess, Slip};
use crate::messages::{script, syntax as say};
use crate::script::tools::analysis::TokenKind;
use rhai::ParseErrorType as Error;

pub(super) const CHOICE: &str = "if test { one } else { other }";

/// The words that can start a statement.
const OUR_WORDS: [&str; 14] = [
    "let", "const", "fn", "if", "else", "for", "while", "loop", "return", "break", "continue",
    "switch", "do", "in",
];

/// The likeliest come first.
pub(super) fn guesses(slip: &Slip) -> Vec<Guess> {
    let whole_line = [
        slip.foreign_comment(),
        slip.reserved_name(),
        slip.foreign_statement(),
        slip.block_sentence(),
        slip.foreign_loop(),
        slip.misspelt_keyword(),
        slip.call_without_brackets(),
        slip.plain_words(),
        slip.unfinished_line(),
    ];
    let words = (slip.start..=slip.at).map(|index| slip.foreign_word(index));
    let at_the_error = [
        slip.foreign_sign(),
        slip.misplaced_else(),
        slip.colon(),
        slip.equals_sign(),
        slip.number(),
        slip.name_in_parts(),
        slip.times(),
        slip.round_index(),
        slip.declaration(),
        slip.several_results(),
        slip.key_as_question(),
        slip.question_without_brackets(),
        slip.half_a_question(),
        slip.switch_case(),
        slip.call_with_fn(),
        slip.inner_function(),
        slip.text_without_quotes(),
        slip.reserved_word(),
    ];
    whole_line.into_iter().chain(words).chain(at_the_error).flatten().collect()
}

impl Slip<'_> {
    /// A line that ends in `=`. Rhai takes the next statement for its value, and fails there or later.
    fn unfinished_line(&self) -> Option<Guess> {
        const MOST_TOKENS: usize = 400;
        let source = self.source;
        let indent = |index: usize| {
            let line = &source.text[source.line_span(source.line_of(index))];
            line.len() - line.trim_start().len()
        };
        let is_left_open = |sign: &usize| {
            source.assigns(*sign)
                && source.starts_line(sign + 1)
                && indent(sign + 1) <= indent(*sign)
        };
        let sign = (self.at.saturating_sub(MOST_TOKENS)..self.at).rfind(is_left_open)?;
        let guess = self.point_before(say::missing_value(source.word(sign)), sign + 1);
        Some(guess.writing(" value;").not_offered())
    }

    pub(super) fn instead(&self, tokens: std::ops::Range<usize>, ours: &str) -> Guess {
        self.point(say::other_language(self.source.text_of(tokens.clone()), ours), tokens)
            .writing(ours)
    }

    /// Whether the file makes something of this name, so that it is no word of another language.
    pub(super) fn is_own(&self, index: usize) -> bool {
        let (source, word) = (self.source, self.source.word(index));
        source.follows_dot(index)
            || source.is_key(index)
            || source.local_named_by(index).is_some()
            || source.items.iter().any(|item| source.name_of(item) == word)
    }

    fn reserved_name(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let word = source.word(at);
        let is_reserved = source.kind(at) == Some(TokenKind::Keyword)
            || matches!(word, "print" | "debug" | "call" | "type_of" | "eval" | "curry");
        let next = source.word(at + 1);
        let is_named = match source.word_before(at) {
            "let" | "const" => matches!(next, "=" | ";"),
            "fn" => next == "(",
            "for" => next == "in",
            "." => !source.starts_line(at) && !OUR_WORDS.contains(&word),
            "(" | "," if source.word(self.start) == "fn" => matches!(next, "," | ")"),
            _ => source.is_key(at),
        };
        (is_reserved && is_named).then(|| self.point(say::reserved_word(word), at..at + 1))
    }

    fn reserved_word(&self) -> Option<Guess> {
        let word = self.source.word(self.at);
        let is_unused = self.source.kind(self.at) == Some(TokenKind::Keyword)
            && !OUR_WORDS.contains(&word)
            && !matches!(word, "true" | "false" | "this" | "try" | "catch" | "throw" | "until");
        is_unused.then(|| self.point(say::reserved_word(word), self.at..self.at + 1))
    }

    fn foreign_statement(&self) -> Option<Guess> {
        let (source, start) = (self.source, self.start);
        let (word, next) = (source.word(start), source.word(start + 1));
        if self.is_own(start) || source.assigns(start + 1) || matches!(next, "." | "[") {
            return None;
        }
        let problem = match word.to_lowercase().as_str() {
            "import" | "export" | "use" | "from" | "include" | "using" => script::no_import(word),
            "class" | "struct" => say::no_classes(word),
            "global" | "nonlocal" if source.is_name(start + 1) => say::no_global(word),
            "repeat" => say::no_repeat(),
            "forever" => say::no_forever(),
            "when" => say::no_when(),
            "wait" | "sleep" if next != "(" => script::no_sleep(word),
            "pass" => say::no_pass(),
            "end" | "endif" => say::other_language(word, "}"),
            "del" | "delete" => say::other_language(word, "list.remove(index)"),
            "case" | "default" => say::foreign_case(word),
            "foreach" => say::other_language(word, "for item in list { ... }"),
            _ => return None,
        };
        Some(self.point(problem, start..start + 1))
    }

    /// Scratch's `change x by 1` and `set x to 0`.
    fn block_sentence(&self) -> Option<Guess> {
        let (source, start) = (self.source, self.start);
        let (link, sign) = match source.word(start).to_lowercase().as_str() {
            "change" | "increase" => ("by", "+="),
            "decrease" => ("by", "-="),
            "set" => ("to", "="),
            _ => return None,
        };
        let line = source.line_around(start);
        let end =
            (start..line.end).find(|at| matches!(source.word(*at), ";" | "}")).unwrap_or(line.end);
        let link = (start + 2..end.saturating_sub(1)).find(|index| source.word(*index) == link)?;
        let ours =
            format!("{} {sign} {}", source.text_of(start + 1..link), source.text_of(link + 1..end));
        let ending = if source.word(end) == ";" { "" } else { ";" };
        Some(self.instead(start..end, &(ours + ending)).certain())
    }

    fn foreign_loop(&self) -> Option<Guess> {
        let (source, start) = (self.source, self.start);
        let line = start + 1..source.line_around(start).end;
        let find = |words: &[&str]| line.clone().find(|index| words.contains(&source.word(*index)));
        let (link, body) = (find(&["in", "of"]), find(&["{"]).unwrap_or(line.end));
        let is_bracketed = source.word(start + 1) == "("
            && link.is_some_and(|link| source.parent(link) == Some(start + 1));
        match link.filter(|link| *link < body) {
            _ if source.word(start) != "for" => None,
            None if body > start + 1
                && (source.word(start + 2) == ".."
                    || source.kind(start + 1) == Some(TokenKind::Number)) =>
            {
                let numbers = source.text_of(start + 1..body);
                let ours = format!(
                    "for i in {}{numbers}",
                    if numbers.contains("..") { "" } else { "0.." }
                );
                Some(self.point(say::loop_heading(&ours), start..body).writing(ours))
            }
            None => find(&["="])
                .filter(|sign| *sign < body)
                .map(|_| self.point(say::counting_loop(), start..body)),
            Some(link)
                if is_bracketed
                    || source.word(link) == "of"
                    || link > start + 2
                        && matches!(source.word(start + 1), "let" | "var" | "const" | "each") =>
            {
                let list =
                    source.text_of(link + 1..(body - usize::from(is_bracketed)).max(link + 1));
                let ours = format!("for {} in {list}", source.word_before(link));
                Some(self.point(say::loop_heading(&ours), start..body).writing(ours))
            }
            Some(link) if link == start + 4 && source.word(start + 2) == "," => {
                Some(self.point(say::loop_with_index(), start + 1..link))
            }
            Some(_)
                if let Some(to) = find(&["to"]).filter(|to| *to < body && !self.is_own(*to)) =>
            {
                Some(self.instead(to..to + 1, "..=").certain())
            }
            Some(link) if body == link + 2 && source.kind(link + 1) == Some(TokenKind::Number) => {
                let ours = format!("0..{}", source.word(link + 1));
                Some(self.point(say::loop_over_number(&ours), link + 1..body).writing(ours))
            }
            Some(_) => None,
        }
    }

    /// `If`, `retrun`, `esle`.
    fn misspelt_keyword(&self) -> Option<Guess> {
        let (source, start) = (self.source, self.start);
        let word =
            Some(source.word(start)).filter(|_| source.is_name(start) && !self.is_own(start))?;
        let lower = word.to_lowercase();
        let is_near = |ours: &&str| {
            lower == *ours
                || ours.len() > 2 && lower.len() > 2 && strsim::osa_distance(ours, &lower) == 1
        };
        let ours =
            OUR_WORDS.into_iter().find(is_near).filter(|_| self.at > start || word == "Fn")?;
        let problem = if lower == ours {
            say::capital_keyword(word, ours)
        } else {
            say::misspelt_keyword(word, ours)
        };
        Some(self.point(problem, start..start + 1).writing(ours))
    }

    fn foreign_word(&self, index: usize) -> Option<Guess> {
        let (source, word) = (self.source, self.source.word(index));
        let names_next = source.is_name(index + 1) && !source.starts_line(index + 1);
        let declares_function = names_next && source.word(index + 2) == "(";
        let follows_value = index == self.at && source.ends_value(index.wrapping_sub(1));
        let one = |ours| self.instead(index..index + 1, ours);
        let guess = match word.to_lowercase().as_str() {
            "function" | "def" | "func" | "fun" | "void" | "sub" | "procedure" | "int" | "bool"
                if declares_function =>
            {
                one("fn")
            }
            "function" | "lambda" if index != self.start => {
                self.point(say::foreign_closure(), index..index + 1)
            }
            "mut" if names_next => self
                .point(say::extra(word), index..index + 1)
                .editing(source.span(index).start..source.span(index + 1).start, ""),
            "var" | "local" | "int" | "float" | "double" | "bool" | "boolean" | "string"
            | "str" | "auto" | "dim"
                if names_next =>
            {
                match source.word(self.start) {
                    "fn" | "const" | "let" => {
                        self.point(say::no_types(), index..index + 1).writing("")
                    }
                    _ => one("let"),
                }
            }
            "except" => one("catch"),
            "elif" | "elseif" | "elsif" => one("else if"),
            "then" | "do" if follows_value && !source.starts_line(index) => {
                match source.word(index + 1) {
                    "{" => self.point(say::extra(word), index..index + 1).writing(""),
                    _ => one("{").not_offered(),
                }
            }
            "and" if follows_value => one("&&"),
            "or" if follows_value => one("||"),
            "mod" if follows_value => one("%"),
            "div" if follows_value => one("/"),
            "is" if source.word(index + 1) == "not" => self.instead(index..index + 2, "!="),
            "is" | "equals" if follows_value => one("=="),
            "not" if source.word(index + 1) == "in" => self.instead(index..index + 2, "!in"),
            // `!` binds more tightly than `not`, so the brackets are the author's to place.
            "not" if source.starts_value(index + 1) => {
                self.point(say::foreign_not(), index..index + 1)
            }
            "null" | "nil" if index == self.at => one("()"),
            "match" if source.starts_value(index + 1) => one("switch"),
            "new" if names_next => self.point(say::no_classes(word), index..index + 1),
            "f" if source.word(index + 1).starts_with(['"', '\''])
                && source.gap(index + 1).is_empty() =>
            {
                let inside = source.word(index + 1).trim_matches(['"', '\'']).replace('{', "${");
                return Some(self.instead(index..index + 2, &format!("`{inside}`")).certain());
            }
            "for"
                if index == self.at
                    && source.parent(index).is_some_and(|open| source.word(open) == "[")
                    && !source.starts_line(index) =>
            {
                self.point(say::comprehension(), index..index + 1)
            }
            "if" if follows_value
                && !source.starts_line(index)
                && (index..source.line_around(index).end).all(|at| source.word(at) != "{") =>
            {
                self.point(say::other_language("one if test else other", CHOICE), index..index + 1)
            }
            _ => return None,
        };
        let is_type_of_parameter = names_next && source.word(self.start) == "fn";
        (is_type_of_parameter || !self.is_own(index)).then(|| guess.certain())
    }

    fn misplaced_else(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        if source.word(at) != "else" || self.reads(at.wrapping_sub(1), &["else"]) {
            return None;
        }
        if self.reads(at.wrapping_sub(2), &["}", ";"]) {
            return Some(self.point(say::semicolon_before_else(), at - 1..at).writing(""));
        }
        let heading = |open: usize| source.word(super::statement_start(source, open));
        let follows_if =
            source.partner(at.wrapping_sub(1)).is_some_and(|open| heading(open) == "if");
        let open = source.parent(at).filter(|open| matches!(heading(*open), "if" | "else"))?;
        if follows_if || source.word(open + 1) == "{" || !matches!(source.word(at + 1), "{" | "if")
        {
            return None;
        }
        let guess = self.point(say::else_inside_if(), at..at + 1);
        // The `if`'s own brace may be missing, or stand after the `else` block.
        let end = source.statement(at + 1).end;
        let mut outwards = std::iter::successors(Some(open), |inner| source.parent(*inner));
        let is_late = source.partner(open) == Some(end)
            && outwards.all(|outer| source.partner(outer).is_some());
        Some(match is_late {
            true => {
                guess.editing(source.bytes(at..end + 1), format!("}} {}", source.text_of(at..end)))
            }
            false => guess.writing("} else"),
        })
    }

    fn inner_function(&self) -> Option<Guess> {
        let (source, at) = (self.source, self.at);
        let outer = (0..at).rfind(|index| source.word(*index) == "fn");
        let is_set_in =
            source.indent(at).len() > outer.map_or(0, |outer| source.indent(outer).len());
        let namesake = (0..source.count())
            .find(|other| *other != at && self.reads(*other, &["fn", source.word(at + 1)]));
        let problem = namesake.map_or_else(say::function_inside, |other| {
            say::function_again(source.word(at + 1), source.line_of(other))
        });
        (matches!(self.error, Error::WrongFnDefinition)
            && (is_set_in || !source.starts_line(at) || namesake.is_some())
            && source.is_name(at + 1))
        .then(|| self.point(problem, at..at + 1))
    }

    /// `fn next_piece();`
    fn call_with_fn(&self) -> Option<Guess> {
        let source = self.source;
        let keyword = [self.at, self.start].into_iter().find(|at| source.word(*at) == "fn")?;
        let after = source.after(keyword + 2);
        let is_call = self.reads(keyword + 2, &["("]) && matches!(source.word(after), ";" | "}");
        let is_statement = source.word(after) == ";" && source.word(after + 1) != "{";
        let is_made = (0..source.count())
            .any(|other| other != keyword && self.reads(other, &["fn", source.word(keyword + 1)]));
        let bytes = source.span(keyword).start..source.span(keyword + 1).start;
        (is_call && (is_made || is_statement && !source.indent(keyword).is_empty()))
            .then(|| self.point(say::call_with_fn(), keyword..keyword + 1).editing(bytes, ""))
    }

    /// `if "enter" {`
    fn key_as_question(&self) -> Option<Guess> {
        let source = self.source;
        let is_alone = |at: &usize| {
            matches!(source.word_before(*at), "if" | "while" | "&&" | "||")
                && matches!(source.word(at + 1), "{" | "&&" | "||")
        };
        let text = [self.at, self.at.wrapping_sub(1)].into_iter().find(is_alone)?;
        let key = &source.text[source.quoted(text)?];
        let ours = format!("pressed(\"{key}\")");
        // After a comparison, it is more likely the second half of that.
        let follows_comparison =
            (self.start..text).any(|at| matches!(source.word(at), "==" | "!="));
        crate::input::Key::named(key).filter(|_| !follows_comparison)?;
        Some(self.point(say::key_as_question(key, &ours), text..text + 1).writing(ours).certain())
    }

    fn switch_case(&self) -> Option<Guess> {
        let is_case = matches!(self.error, Error::ExprExpected(what) if what.contains("literal"));
        (is_case
            && self.source.is_name(self.at)
            && matches!(self.source.word(self.at + 1), "=>" | "|" | "."))
        .then(|| self.point(say::switch_case(), self.at..self.at + 1))
    }
}
