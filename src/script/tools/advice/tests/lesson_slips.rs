//! Changes names, quotes, arguments and whole lines in what the lessons' solutions add to their
//! starters, and follows the advice until the lesson's checks pass.
//!
//! It tries a seeded sample. `EVERY_SLIP=1 cargo test lesson_slips -- --nocapture` tries them all,
//! and prints the shares and each message that falls short.

use super::{failures, first_error, fixed, with_main, words};
use crate::blocks::Random;
use crate::cart::{CartFiles, Role, Script, bundled};
use crate::script::tools::analysis::{Source, TokenKind};
use crate::script::tools::changes::Changes;
use rayon::prelude::*;
use std::ops::Range;

const SAMPLE: usize = 100;
/// One slip may need several edits, as when a name is used in two functions.
const MOST_EDITS: usize = 3;

struct Slip {
    lesson: CartFiles,
    text: String,
    line: usize,
}

struct Outcome {
    is_at_own_line: bool,
    has_fix: bool,
    works_again: bool,
}

fn source_of(text: &str) -> Source {
    Source::new(Script { name: "main.rhai".into(), text: text.into(), role: Role::Main })
}

fn changes_of(lesson: &CartFiles, text: &str) -> Changes {
    Changes::new(&[source_of(text)], &[], &Vec::from_iter(lesson.game_scripts()))
}

/// Bytes, and what a pupil might have written there.
fn edits_at(source: &Source, index: usize) -> Vec<(Range<usize>, String)> {
    let (word, span, mut edits) = (source.word(index), source.span(index), Vec::new());
    if source.is_name(index) && !source.is_key(index) {
        let swapped =
            (word.len() > 3).then(|| [&word[..1], &word[2..3], &word[1..2], &word[3..]].concat());
        let shortened = word.split_once('_').map(|(_, rest)| rest.to_owned());
        let quoted = (!source.is_call(index)
            && matches!(source.word_before(index), "(" | "[" | ","))
        .then(|| format!("\"{word}\""));
        edits.extend(
            [swapped, shortened, quoted].into_iter().flatten().map(|it| (span.clone(), it)),
        );
    }
    if let Some(inside) = source.quoted(index).filter(|it| !it.is_empty()) {
        edits.push((span.clone(), source.text[inside].into()));
        edits.push((span.end - 1..span.end, String::new()));
    }
    if source.is_call(index) {
        let (arguments, inside) = (source.arguments(index), source.bytes(source.inside(index + 1)));
        let mut texts: Vec<&str> = arguments.into_iter().map(|it| source.text_of(it)).collect();
        edits.push((source.bytes(index + 1..source.after(index + 1)), String::new()));
        if texts.len() > 1 {
            edits.push((inside.clone(), texts[..texts.len() - 1].join(", ")));
            texts.rotate_right(1);
            edits.push((inside, texts.join(", ")));
        }
    }
    if source.starts_line(index) {
        let line = source.line_span(source.line_of(index));
        edits.push((line.clone(), String::new()));
        if source.kind(index) == Some(TokenKind::Close) {
            edits.push((line.clone(), format!("{0}\n{0}", &source.text[line])));
        }
    }
    edits
}

fn slips() -> Vec<Slip> {
    let mut slips = Vec::new();
    for lesson in bundled::lessons() {
        let folder = lesson.name.trim_start_matches("lesson-");
        let Some(solution) = bundled::course_file(&format!("{folder}/solutions/ours.rhai")) else {
            continue;
        };
        let (source, changes) = (source_of(&solution), changes_of(&lesson, &solution));
        for index in
            (0..source.count()).filter(|at| !changes.is_given("main.rhai", source.line_of(*at)))
        {
            for (bytes, written) in edits_at(&source, index) {
                let text = [&solution[..bytes.start], &written, &solution[bytes.end..]].concat();
                slips.push(Slip { lesson: lesson.clone(), text, line: source.line_of(index) });
            }
        }
    }
    slips
}

/// `None` if the slip brings no error.
fn follow(slip: &Slip) -> Option<Outcome> {
    let cart = |text: &str| with_main(slip.lesson.clone(), text);
    let first = first_error(&cart(&slip.text), &[])?;
    let (mut text, mut problem) = (slip.text.clone(), Some(first.clone()));
    for _ in 0..MOST_EDITS {
        let Some(fix) = problem.and_then(|it| it.fix.clone()) else { break };
        text = fixed(&text, &fix);
        problem = first_error(&cart(&text), &[]);
    }
    let place = first.place.as_ref().unwrap();
    let is_changed = changes_of(&slip.lesson, &slip.text).has(&place.file, place.line);
    let outcome = Outcome {
        is_at_own_line: is_changed || place.line.abs_diff(slip.line) <= 1,
        has_fix: first.fix.is_some(),
        works_again: first.fix.is_some() && failures(&cart(&text)).is_empty(),
    };
    let verdict = match outcome {
        Outcome { has_fix: true, works_again: false, .. } => "astray",
        Outcome { is_at_own_line: false, .. } => "elsewhere",
        Outcome { has_fix: false, .. } => "no edit",
        _ => return Some(outcome),
    };
    let line = slip.text.lines().nth(slip.line - 1).unwrap_or("").trim();
    println!(
        "{verdict}: {}:{} {line} @{} {}",
        slip.lesson.name,
        slip.line,
        place.line,
        words(&first)
    );
    Some(outcome)
}

#[test]
fn following_the_advice_leads_back_to_a_program_that_passes_its_checks() {
    let mut slips = slips();
    if std::env::var_os("EVERY_SLIP").is_none() {
        Random::new(2026).shuffle(&mut slips);
        slips.truncate(SAMPLE);
    }
    let outcomes: Vec<Outcome> = slips.par_iter().filter_map(follow).collect();
    let count = |is_so: fn(&Outcome) -> bool| outcomes.iter().filter(|it| is_so(it)).count();
    let (errors, own_lines) = (outcomes.len(), count(|it| it.is_at_own_line));
    let (fixes, working) = (count(|it| it.has_fix), count(|it| it.works_again));
    println!(
        "{} slips, {errors} errors, {own_lines} at the pupil's line, {fixes} with an edit, {working} of which lead back",
        slips.len()
    );
    assert!(errors * 2 > slips.len() && fixes * 2 > errors);
    assert!(working * 100 >= fixes * 97 && own_lines * 100 >= errors * 95);
}
