//! A lesson as the studio shows it.

use crate::cart::{CartFiles, Role};
use crate::classroom::lessons;
use crate::messages::Place;

pub struct Lesson {
    pub title: String,
    /// What comes before the steps, each step, and what comes after them. A lesson with no steps is one page.
    pub pages: Vec<Page>,
}

pub struct Page {
    /// Markdown.
    pub text: String,
    pub step: Option<usize>,
    /// The names of the tests that check this step.
    pub checks: Vec<String>,
}

impl Lesson {
    pub fn of(files: &CartFiles) -> Option<Self> {
        let text = lessons::text_of(files)?;
        let (title, body) = match text.trim_start().strip_prefix("# ") {
            Some(rest) => rest.split_once('\n').unwrap_or((rest, "")),
            None => (files.name.as_str(), text.as_str()),
        };
        let mut pages = split_into_pages(body);
        let tests = files.texts(Role::Tests).next().map(|tests| tests.text).unwrap_or_default();
        for (step, check) in checked_steps(&tests) {
            let page = pages.iter_mut().find(|page| page.step == Some(step));
            page.into_iter().for_each(|page| page.checks.push(check.into()));
        }
        Some(Self { title: title.trim().into(), pages })
    }
}

/// The steps are the first numbered list, and each runs to the next one or to a heading.
fn split_into_pages(markdown: &str) -> Vec<Page> {
    let page = |step| Page { text: String::new(), step, checks: Vec::new() };
    let (mut pages, mut current, mut is_in_code) = (Vec::new(), page(None), false);
    for line in markdown.split_inclusive('\n') {
        is_in_code ^= line.trim_start().starts_with("```");
        let next = current.step.map(|step| step + 1).or(pages.is_empty().then_some(1));
        let step = next.filter(|next| line.starts_with(&format!("{next}. ")));
        if !is_in_code && (step.is_some() || current.step.is_some() && line.starts_with('#')) {
            pages.push(std::mem::replace(&mut current, page(step)));
        }
        current.text.push_str(line);
    }
    // The heading over the steps would stand over nothing.
    if let Some(first) = pages.first_mut()
        && let Some((before, last)) = first.text.trim_end().rsplit_once('\n')
        && last.starts_with('#')
    {
        first.text = before.into();
    }
    pages.push(current);
    pages
}

/// Each test that has a comment such as `// Step 3` above it, with that step.
fn checked_steps(tests: &str) -> Vec<(usize, &str)> {
    let (mut found, mut steps) = (Vec::new(), Vec::new());
    for line in tests.lines() {
        match line.strip_prefix("fn ").and_then(|rest| rest.split_once('(')) {
            Some((name, _)) => found.extend(steps.drain(..).map(|step| (step, name.trim()))),
            None if line.starts_with("//") => steps.extend(steps_named_in(line)),
            None => steps.clear(),
        }
    }
    found
}

/// The steps that a comment such as `// Steps 5 and 6: ...` begins with, in whatever language.
fn steps_named_in(line: &str) -> Vec<usize> {
    let comment = line.split_once("//").or(line.split_once("# ")).map_or("", |(_, it)| it);
    let head = comment.split([':', '.']).next().unwrap_or("");
    let words: Vec<&str> = head.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let numbers: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let is_number = |word: Option<&&str>| word.is_some_and(|word| word.parse::<usize>().is_ok());
    let is_mark = is_number(words.get(1)) && is_number(words.last()) && !numbers.contains(&0);
    if is_mark && words.len() <= numbers.len() + 2 { numbers } else { Vec::new() }
}

/// The line of the comment that names a step. A file's first line names the lesson instead.
pub fn place_of_step(files: &CartFiles, step: usize) -> Option<Place> {
    let mut scripts =
        [Role::Main, Role::Helper, Role::Settings].into_iter().flat_map(|it| files.texts(it));
    scripts.find_map(|script| {
        let mut lines = script.text.lines().zip(1..).skip(1);
        let (line, number) = lines.find(|(line, _)| steps_named_in(line).contains(&step))?;
        Some(script.place(number, line.chars().count() + 1))
    })
}
