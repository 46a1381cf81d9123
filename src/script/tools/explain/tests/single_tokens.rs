//! Deletes, doubles and swaps each token of the lessons' solutions, and follows the advice.
//!
//! It tries every seventh slip. `EVERY_SLIP=1 cargo test single_tokens -- --nocapture` tries them all,
//! and prints the shares and each message that falls short.

use super::{check, fixed};
use crate::cart::{Role, Script};
use crate::messages::Problem;
use crate::script::link::bare_engine;
use crate::script::tools::analysis::{Source, TokenKind, tokens};
use crate::script::tools::explain::syntax::syntax;
use rayon::prelude::*;
use std::collections::HashSet;
use std::ops::RangeInclusive;

struct Slip {
    right: String,
    wrong: String,
    lines: RangeInclusive<usize>,
}

#[derive(Default)]
struct Outcome {
    is_on_the_line: bool,
    has_fix: bool,
    removes_error: bool,
    restores: bool,
}

fn script(text: &str) -> Script {
    Script { name: "main.rhai".into(), text: text.into(), role: Role::Main }
}

fn solutions() -> Vec<Source> {
    let lessons = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/carts/lessons")).unwrap();
    let mut lessons: Vec<_> =
        lessons.map(|lesson| lesson.unwrap().path().join("solutions")).collect();
    lessons.sort();
    let paths = lessons
        .iter()
        .flat_map(|folder| ["ours.rhai", "another.rhai"].map(|name| folder.join(name)));
    paths
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .map(|text| Source::new(script(&text)))
        .collect()
}

/// Later lessons repeat the earlier ones, so each line is changed only where it first appears.
fn slips() -> Vec<Slip> {
    let (mut slips, mut seen) = (Vec::new(), HashSet::new());
    for source in solutions() {
        let (text, mut is_new) = (&source.text, false);
        for index in 0..source.count() {
            if source.starts_line(index) {
                // A lone bracket is known by the line that opens it.
                let opening =
                    source.partner(index).filter(|_| source.kind(index) == Some(TokenKind::Close));
                let line = |index| source.text_of(source.line_around(index)).to_owned();
                is_new = seen.insert((line(index), opening.map(line)));
            }
            if !is_new {
                continue;
            }
            let (span, word) = (source.span(index), source.word(index));
            let (next, line) = (source.span(index + 1), source.line_of(index));
            let mut add = |end: usize, written: String, last_line| {
                let wrong = [&text[..span.start], &written, &text[end..]].concat();
                slips.push(Slip { right: text.clone(), wrong, lines: line..=last_line });
            };
            add(span.end, " ".into(), line);
            add(span.end, format!("{word} {word}"), line);
            if index + 1 < source.count() && source.word(index + 1) != word {
                let gap =
                    if source.gap(index + 1).is_empty() { " " } else { source.gap(index + 1) };
                let before = if source.gap(index).is_empty() { " " } else { "" };
                add(
                    next.end,
                    format!("{before}{}{gap}{word} ", source.word(index + 1)),
                    source.line_of(index + 1),
                );
            }
        }
    }
    slips
}

fn syntax_error(text: &str) -> Option<Problem> {
    bare_engine().compile(text).err().map(|error| syntax(&error, &script(text), None))
}

fn words(text: &str) -> Vec<&str> {
    tokens(text)
        .into_iter()
        .filter(|token| token.kind != TokenKind::Comment)
        .map(|token| &text[token.span])
        .collect()
}

/// `None` if the changed script has no error that can be found without playing.
fn follow(slip: &Slip) -> Option<Outcome> {
    let errors = |text: &str| -> Vec<Problem> {
        let is_about_script = |problem: &Problem| {
            problem
                .place
                .as_ref()
                .is_some_and(|place| !place.quote[place.marked()].starts_with('"'))
        };
        check(text)
            .into_iter()
            .filter(|problem| !problem.is_warning && is_about_script(problem))
            .collect()
    };
    let unreadable = syntax_error(&slip.wrong);
    let problem = unreadable.clone().or_else(|| errors(&slip.wrong).into_iter().next())?;
    let place = problem.place.as_ref().unwrap();
    let mut outcome =
        Outcome { is_on_the_line: slip.lines.contains(&place.line), ..Default::default() };
    if let Some(fix) = &problem.fix {
        let mended = fixed(&slip.wrong, fix);
        outcome.has_fix = true;
        outcome.restores = words(&mended) == words(&slip.right);
        outcome.removes_error = syntax_error(&mended).is_none()
            && (unreadable.is_some()
                || !errors(&mended).iter().any(|left| {
                    left.message == problem.message
                        && left.place.as_ref().unwrap().line == place.line
                }));
    }
    let faults = [
        ("elsewhere", !outcome.is_on_the_line),
        ("useless", outcome.has_fix && !outcome.removes_error),
        ("other", outcome.has_fix && !outcome.restores),
    ];
    for (fault, _) in faults.iter().filter(|(_, is_so)| *is_so) {
        let changed: Vec<_> = slip
            .wrong
            .lines()
            .skip(slip.lines.start() - 1)
            .take(slip.lines.clone().count())
            .map(str::trim)
            .collect();
        println!(
            "{fault}: {} @ {:+} {} ({})",
            changed.join(" ⏎ "),
            place.line as isize - *slip.lines.start() as isize,
            problem.message,
            problem.hint
        );
    }
    Some(outcome)
}

#[test]
fn each_fix_removes_its_error_and_nearly_all_messages_point_at_the_changed_line() {
    let step = if std::env::var_os("EVERY_SLIP").is_some() { 1 } else { 7 };
    let slips: Vec<Slip> = slips().into_iter().step_by(step).collect();
    let outcomes: Vec<Outcome> = slips.par_iter().filter_map(follow).collect();
    let count =
        |is_so: fn(&Outcome) -> bool| outcomes.iter().filter(|outcome| is_so(outcome)).count();
    let (on_the_line, fixes) = (count(|o| o.is_on_the_line), count(|o| o.has_fix));
    let restoring = count(|o| o.restores);
    println!(
        "{} slips, {} messages, {on_the_line} on the changed line, {fixes} with a fix, {restoring} of which restore the solution",
        slips.len(),
        outcomes.len()
    );
    assert_eq!(count(|o| o.removes_error), fixes);
    assert!(on_the_line * 100 >= outcomes.len() * 95);
    assert!(fixes * 2 > outcomes.len() && restoring * 100 >= fixes * 95);
}
