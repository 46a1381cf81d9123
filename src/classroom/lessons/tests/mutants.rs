//! Small mechanical mistakes in the lines that a pupil writes. The checks must notice each one.

use super::*;
use crate::script::tools::analysis::{TokenKind, tokens};
use std::collections::BTreeSet;
use std::ops::Range;

const SWAPS: &[(&str, &[&str])] = &[
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("<", &["<=", ">"]),
    (">", &[">=", "<"]),
    (">=", &[">", "<"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("!", &[""]),
    ("..", &["..="]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("pressed", &["held"]),
    ("WIDTH", &["HEIGHT"]),
    ("HEIGHT", &["WIDTH"]),
    ("piece_x", &["piece_y"]),
    ("piece_y", &["piece_x"]),
    ("\"\"", &["\" \""]),
];

/// The lines of the solution that the same item of the starter does not have.
fn pupils_lines(starter: &str, solution: &str) -> Vec<Range<usize>> {
    let (given, mut lines) = (parts(starter), Vec::new());
    for item in parts(solution) {
        let same = given.iter().find(|it| it.name == item.name).map_or("", |it| &it.code);
        let mut start = item.span.start;
        for line in solution[item.span].split_inclusive('\n') {
            if !same.lines().any(|theirs| theirs.trim() == line.trim()) {
                lines.push(start..start + line.len());
            }
            start += line.len();
        }
    }
    lines
}

/// Every statement, however deep.
fn all_statements(script: &str) -> Vec<Range<usize>> {
    let mut found: Vec<_> = parts(script).into_iter().map(|it| it.span).collect();
    let mut open = Vec::new();
    for token in tokens(script) {
        match token.kind {
            TokenKind::Open => open.push(token.span),
            TokenKind::Close => {
                let Some(brace) = open.pop().filter(|it| &script[it.clone()] == "{") else {
                    continue;
                };
                let inside = parts(&script[brace.end..token.span.start]);
                found.extend(
                    inside.iter().map(|it| it.span.start + brace.end..it.span.end + brace.end),
                );
            }
            _ => {}
        }
    }
    found
}

/// Each with what it is called in still-right.txt.
fn mutants(starter: &str, solution: &str) -> Vec<(String, String)> {
    let (lines, mut mutants) = (pupils_lines(starter, solution), Vec::new());
    let line_at = |at: usize| lines.iter().find(|line| line.contains(&at));
    let changed = |span: &Range<usize>, new: &str| {
        format!("{}{new}{}", &solution[..span.start], &solution[span.end..])
    };
    for token in tokens(solution) {
        let Some(line) = line_at(token.span.start) else { continue };
        let old = &solution[token.span.clone()];
        let swaps = SWAPS.iter().filter(|(word, _)| *word == old).flat_map(|(_, new)| new.iter());
        let near = old.parse::<i64>().into_iter().flat_map(|number| [number - 1, number + 1]);
        for new in swaps.map(|new| new.to_string()).chain(near.map(|number| number.to_string())) {
            let mutant = changed(&token.span, &new);
            let name = mutant[line.start..].lines().next().unwrap().trim().to_owned();
            mutants.push((name, mutant));
        }
    }
    for span in all_statements(solution).iter().filter(|span| line_at(span.start).is_some()) {
        let first_line = solution[span.clone()].lines().next().unwrap();
        mutants.push((format!("without {first_line}"), changed(span, "")));
    }
    mutants
}

fn every_mutant_fails_or_is_still_right(lesson: usize) {
    on_script_thread(move || {
        let (starter, solution) = (starter(lesson), file_of(lesson, "solutions/ours.rhai"));
        assert_eq!(checked(&starter, solution.clone()), Ok(()));
        let mut mutants = mutants(&main_of(&starter), &solution);
        println!("lesson {lesson} has {} mutants", mutants.len());
        assert!(mutants.len() > 10);
        mutants.retain(|(_, mutant)| checked(&starter, mutant.clone()).is_ok());
        let passing: BTreeSet<&str> = mutants.iter().map(|(name, _)| name.as_str()).collect();

        let (list, prefix) =
            (read("src/classroom/lessons/tests/still-right.txt"), format!("{lesson}: "));
        let listed: BTreeSet<&str> =
            list.lines().filter_map(|it| it.strip_prefix(&prefix)).collect();
        let unlisted: String =
            passing.difference(&listed).map(|it| format!("\n{prefix}{it}")).collect();
        let failing: Vec<_> = listed.difference(&passing).collect();
        assert!(
            passing == listed,
            "these pass every check:{unlisted}\nlisted, but fail: {failing:?}"
        );
    });
}

macro_rules! lessons {
    ($($test:ident $number:literal)*) => {$(
        #[test]
        fn $test() {
            every_mutant_fails_or_is_still_right($number);
        }
    )*};
}

lessons!(draw 1 steer 2 falling 3 field 4 pieces 5 fit 6 rows 7 bag 8 states 9 invent 10);
