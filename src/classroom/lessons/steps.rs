//! The comments that tie a lesson's steps to its scripts and its checks.

use crate::cart::{CartFiles, Role, Script};
use crate::messages::Place;

/// Each test that has a comment such as `// Step 3` above it, with that step.
pub fn checked_steps(files: &CartFiles) -> Vec<(usize, String)> {
    let tests = files.texts(Role::Tests).next().map(|tests| tests.text).unwrap_or_default();
    let (mut found, mut steps) = (Vec::new(), Vec::new());
    for line in tests.lines() {
        match line.strip_prefix("fn ").and_then(|rest| rest.split_once('(')) {
            Some((name, _)) => found.extend(steps.drain(..).map(|step| (step, name.trim().into()))),
            None if line.starts_with("//") => steps.extend(steps_named_in(line)),
            None => steps.clear(),
        }
    }
    found
}

/// Where to type for a step: on the first line under its comment, or in the code beside it.
pub fn place_of_step(files: &CartFiles, step: usize) -> Option<Place> {
    let (script, index) = comment_of_step(files, step)?;
    let mut lines = script.text.split('\n').enumerate().skip(index);
    let (index, line) = lines.find(|(_, line)| !is_a_comment(line)).unwrap_or((index, ""));
    let indent = line.trim_end_matches('\r').chars().take_while(|c| c.is_whitespace()).count();
    Some(script.place(index + 1, indent + 1))
}

/// With the index of the comment's line. A file's first line names the lesson instead.
pub(super) fn comment_of_step(files: &CartFiles, step: usize) -> Option<(Script, usize)> {
    let mut scripts =
        [Role::Main, Role::Helper, Role::Settings].into_iter().flat_map(|it| files.texts(it));
    scripts.find_map(|script| {
        let mut lines = script.text.lines().enumerate().skip(1);
        let (index, _) = lines.find(|(_, line)| steps_named_in(line).contains(&step))?;
        Some((script, index))
    })
}

/// The empty line under each step's comment is indented, ready to be typed on.
pub(super) fn with_room_to_type(script: &str) -> String {
    let mut lines: Vec<&str> = script.split('\n').collect();
    for index in 1..lines.len() {
        let above = lines[index - 1];
        if lines[index].is_empty() && is_a_step_comment(above) {
            lines[index] = &above[..above.len() - above.trim_start().len()];
        }
    }
    lines.join("\n")
}

/// Another lesson has steps of its own, which these would be taken for.
pub(super) fn without_step_comments(code: &str) -> String {
    code.split_inclusive('\n').filter(|line| !is_a_step_comment(line)).collect()
}

fn is_a_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("//") || line.starts_with("# ")
}

fn is_a_step_comment(line: &str) -> bool {
    is_a_comment(line) && line.contains(':') && !steps_named_in(line).is_empty()
}

/// The steps that a comment such as `// Steps 5 and 6: ...` begins with, in whatever language.
pub(super) fn steps_named_in(line: &str) -> Vec<usize> {
    let comment = line.split_once("//").or(line.split_once("# ")).map_or("", |(_, it)| it);
    let head = comment.split([':', '.']).next().unwrap_or("");
    let words: Vec<&str> = head.split([' ', ',', '\r']).filter(|word| !word.is_empty()).collect();
    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let is_number = |word: Option<&&str>| word.is_some_and(|word| word.parse::<usize>().is_ok());
    let is_mark = is_number(words.get(1)) && is_number(words.last()) && !numbers.contains(&0);
    if is_mark && words.len() <= numbers.len() + 2 { numbers } else { Vec::new() }
}
