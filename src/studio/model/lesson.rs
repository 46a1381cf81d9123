//! A lesson as the studio shows it.

use crate::cart::CartFiles;
use crate::classroom::lessons;

/// In a step, or before the steps for all of them: the pupil needs more than the code and the game.
const ALL_TOOLS: &str = "<!-- all tools -->";

pub struct Lesson {
    pub title: String,
    /// Its place in the course, if it has one.
    pub number: Option<usize>,
    /// What comes before the steps, each step, each break between two sittings, and what comes after
    /// them. A lesson with no steps is one page.
    pub pages: Vec<Page>,
}

#[derive(Default)]
pub struct Page {
    /// Markdown.
    pub text: String,
    pub step: Option<usize>,
    /// The names of the tests that check this step.
    pub checks: Vec<String>,
    /// Markdown, to be shown one at a time.
    pub hints: Vec<String>,
    pub has_answer: bool,
    pub needs_all_tools: bool,
}

impl Lesson {
    pub fn of(files: &CartFiles) -> Option<Self> {
        let text = lessons::text_of(files)?;
        let (title, body) = match text.trim_start().strip_prefix("# ") {
            Some(rest) => rest.split_once('\n').unwrap_or((rest, "")),
            None => (files.name.as_str(), text.as_str()),
        };
        let (mut pages, checked) = (split_into_pages(body), lessons::checked_steps(files));
        let all_need_tools = pages[0].text.contains(ALL_TOOLS) || lessons::is_being_written(files);
        for page in &mut pages {
            page.needs_all_tools = all_need_tools || page.text.contains(ALL_TOOLS);
            let Some(step) = page.step else { continue };
            let own = checked.iter().filter(|(checks, _)| *checks == step);
            page.checks = own.map(|(_, name)| name.clone()).collect();
            page.hints = lessons::hints(files, step);
            page.has_answer = lessons::has_answer(files, step);
        }
        let number = lessons::of_cart(files).map(|lesson| lesson.number);
        Some(Self { title: title.trim().into(), number, pages })
    }

    pub fn step_on(&self, page: usize) -> Option<usize> {
        self.pages.get(page)?.step
    }
}

/// The steps are the first numbered list, and each runs to the next one or to a heading. If the next
/// numbered item after a heading goes on counting, what lay between is a break.
fn split_into_pages(markdown: &str) -> Vec<Page> {
    let (mut pages, mut current) = (Vec::new(), Page::default());
    let (mut next, mut is_in_code) = (Some(1), false);
    for line in markdown.split_inclusive('\n') {
        is_in_code ^= line.trim_start().starts_with("```");
        let number = line.split_once(". ").and_then(|(number, _)| number.parse::<usize>().ok());
        let number = number.filter(|_| !is_in_code);
        let step = number.filter(|number| Some(*number) == next);
        if step.is_some() || !is_in_code && current.step.is_some() && line.starts_with('#') {
            pages.push(std::mem::replace(&mut current, Page { step, ..Page::default() }));
            next = step.map(|step| step + 1).or(next);
        } else if number.is_some() && current.step.is_none() && !pages.is_empty() {
            next = None;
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
