//! Characters that Rhai cannot read, and quotes that are left open.

use super::reparse::Reparse;
use super::{Guess, Slip};
use crate::messages::syntax as say;
use crate::script::tools::analysis::{Source, TokenKind};
use rhai::{LexError, ParseErrorType as Error};
use std::ops::Range;
use unicode_normalization::UnicodeNormalization;

const CURLY_QUOTES: [char; 9] = ['“', '”', '„', '‘', '’', '‚', '«', '»', '´'];

pub(super) fn guess(slip: &Slip, reparse: &Reparse) -> Option<Guess> {
    let word = slip.source.word(slip.at);
    if word.starts_with('#') && slip.source.kind(slip.at) == Some(TokenKind::Stray) || word == "--"
    {
        return None;
    }
    (open_backtick(slip).or_else(|| open_comment(slip)))
        .or_else(|| foreign_character(slip))
        .or_else(|| single_quotes(slip))
        .or_else(|| open_quote(slip, reparse))
}

fn foreign_character(slip: &Slip) -> Option<Guess> {
    let (source, at) = (slip.source, slip.at);
    let is_foreign = |c: &char| !c.is_ascii() || c.is_ascii_control();
    let word = Some(source.word(at)).filter(|_| source.kind(at) != Some(TokenKind::Text))?;
    let (offset, character) = word.char_indices().find(|(_, c)| is_foreign(c))?;
    let start = source.span(at).start + offset;
    let here = |problem| Guess::new(problem, start..start + character.len_utf8());
    let code = format!("U+{:04X}", u32::from(character));
    let plain = match character {
        '×' | '·' | '∙' => "*".into(),
        '÷' => "/".into(),
        '−' | '–' | '—' | '‐' | '‑' => "-".into(),
        '≥' => ">=".into(),
        '≤' => "<=".into(),
        '≠' => "!=".into(),
        '²' => " ** 2".into(),
        _ => character.nfkc().collect::<String>(),
    };
    Some(match character {
        _ if CURLY_QUOTES.contains(&character) => {
            let rest = &source.text[start..source.line_span(source.line_at(start)).end];
            let mut quotes = rest.match_indices(|c| c == '"' || CURLY_QUOTES.contains(&c));
            let length = quotes.nth(1).map_or(character.len_utf8(), |(at, quote)| at + quote.len());
            here(say::curly_quotes())
                .editing(start..start + length, rest[..length].replace(CURLY_QUOTES, "\""))
        }
        '\u{a0}' => here(say::odd_space()).writing(" "),
        _ if character.is_whitespace() => here(say::wide_space(code)).writing(" "),
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}'
        | '\u{ad}'
        | '\u{fe0f}' => here(say::invisible(code)).writing(""),
        _ if character.is_control() => here(say::invisible(code)).writing(""),
        _ if character.is_alphabetic() => {
            let unmarked: String =
                word.replace('ß', "ss").nfkd().filter(|c| !is_accent(*c)).collect();
            match unmarked.is_ascii() {
                true => here(say::accented_name(character, &unmarked))
                    .editing(source.span(at), unmarked),
                false => here(say::foreign_letter(character, code)),
            }
        }
        _ if is_accent(character) => {
            here(say::foreign_letter(format!("◌{character}"), code)).writing("")
        }
        _ if plain.is_ascii() => here(say::lookalike(character, plain.trim())).writing(plain),
        _ => here(say::stray_character(character)),
    })
}

fn is_accent(character: char) -> bool {
    unicode_normalization::char::is_combining_mark(character)
}

fn single_quotes(slip: &Slip) -> Option<Guess> {
    let word = slip.source.word(slip.at);
    let is_misread = matches!(
        slip.error,
        Error::BadInput(LexError::MalformedChar(_) | LexError::UnterminatedString)
    );
    let inside = word.strip_prefix('\'').filter(|_| is_misread)?;
    let guess = slip.point(say::single_quotes(), slip.at..slip.at + 1);
    Some(match inside.strip_suffix('\'') {
        Some(inside) => guess.writing(format!("\"{}\"", inside.replace('"', "\\\""))),
        None => guess,
    })
}

/// The last quote of a line is the one left open, but any of them may be the one that lost its partner.
fn open_quote(slip: &Slip, reparse: &Reparse) -> Option<Guess> {
    let source = slip.source;
    let last = source.line_around(slip.at).end.checked_sub(1)?;
    let inside = source.word(last).strip_prefix('"')?;
    if inside.replace("\\\\", "").replace("\\\"", "").matches('"').count() % 2 == 1 {
        return None;
    }
    let line = source.line_span(source.line_of(last));
    let best = reparse.best(quote_guesses(source, line, '"')).map(|(guess, _)| guess);
    best.or_else(|| Some(slip.point(say::unclosed_text(), last..last + 1)))
}

/// A backtick text may go on for lines, so it ends at the start of the next one, and all turn inside out.
fn open_backtick(slip: &Slip) -> Option<Guess> {
    let source = slip.source;
    let is_template = |index: &usize| {
        source.kind(*index) == Some(TokenKind::Text)
            && !source.word(*index).starts_with(['"', '\'', '#'])
    };
    let templates = || (0..source.count()).filter(is_template);
    let backticks: usize = templates().map(|index| source.word(index).matches('`').count()).sum();
    let is_odd_line = |line: &Range<usize>| {
        let text = source.text[line.clone()].trim_end();
        text.matches('`').count() % 2 == 1 && !text.ends_with(" `") && !text.starts_with('`')
    };
    let before_error = templates().filter(|index| *index <= slip.at);
    let mut lines = before_error.filter(|index| source.word(*index).contains('\n'));
    let suspect = lines.find(|index| is_odd_line(&source.line_span(source.line_of(*index))));
    let suspect = suspect.or(templates()
        .next_back()
        .filter(|last| *last <= slip.at && *last + 1 == source.count()))?;
    let line = source.line_span(source.line_of(suspect));
    let best = Reparse::of_whole_file(slip).best(quote_guesses(source, line.clone(), '`'));
    let opening = source.text[line.clone()]
        .find('`')
        .map_or(source.span(suspect).start, |at| line.start + at);
    let unmended = || Guess::new(say::unclosed_backtick(), opening..opening);
    match best {
        Some((guess, verdict)) if backticks % 2 == 1 || verdict == super::Verdict::Mends => {
            Some(guess)
        }
        _ => (backticks % 2 == 1).then(unmended),
    }
}

/// Each place on a line where a `quote` could be missing.
fn quote_guesses(source: &Source, line: Range<usize>, quote: char) -> Vec<Guess> {
    const MOST: usize = 60;
    let text = &source.text[line.clone()];
    let guess = |at: usize| {
        let (before, after) = text.split_at(at);
        let is_closing = before.matches(quote).count() % 2 == 1;
        let is_mismatched =
            after.starts_with(['\'', '”', '’', '´']) || quote == '`' && after.starts_with('"');
        let (problem, partner) = if is_closing {
            let fits = after.is_empty()
                || is_mismatched
                || after.starts_with([',', ')', ';', ']'])
                || after.starts_with(" {")
                || after.starts_with(" +")
                || after.starts_with(" }");
            let problem =
                if quote == '`' { say::unclosed_backtick() } else { say::unclosed_text() };
            (problem, before.rfind(quote).filter(|_| fits)?)
        } else {
            let fits = before.trim_end().ends_with(['(', ',', '=', '[', ':', '+'])
                && !after.starts_with(' ');
            (say::unopened_text(quote), at + after.find(quote).filter(|_| fits)?)
        };
        let replaced = after.chars().next().filter(|_| is_mismatched).map_or(0, char::len_utf8);
        let (at, partner) = (line.start + at, line.start + partner);
        Some(
            Guess::new(problem, partner..partner + 1)
                .editing(at..at + replaced, quote)
                .with_rivals(),
        )
    };
    text.char_indices().map(|(at, _)| at).chain([text.len()]).filter_map(guess).take(MOST).collect()
}

fn open_comment(slip: &Slip) -> Option<Guess> {
    let source = slip.source;
    let last = source.tokens.last().filter(|_| slip.at >= source.count())?;
    let comment = Some(&source.text[last.span.clone()]).filter(|text| text.starts_with("/*"))?;
    let start = last.span.start;
    (comment.matches("/*").count() > comment.matches("*/").count())
        .then(|| Guess::new(say::unclosed("/*", "*/"), start..start + 2))
}
