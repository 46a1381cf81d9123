//! A way on from each step: its hints, and the lines that "Show me" offers.

use super::parts::{Part, parts};
use super::steps::{comment_of_step, steps_named_in, with_room_to_type};
use super::wording::{HINTS, SHOW_ME, text_named};
use crate::cart::{CartFiles, Script};
use crate::classroom::Phrases;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

/// Markdown, from the gentlest to the plainest. Each `###` heading under the step's begins one.
pub fn hints(files: &CartFiles, step: usize) -> Vec<String> {
    let section = section_of(&text_named(files, HINTS).unwrap_or_default(), step);
    let hints = split_at(&section, HeadingLevel::H3).into_iter().map(|hint| hint.trim().to_owned());
    hints.filter(|hint| !hint.is_empty()).collect()
}

/// Whole functions and variables, as they stand when the step is done.
pub(super) fn answer(files: &CartFiles, step: usize) -> Vec<Part> {
    let section = section_of(&text_named(files, SHOW_ME).unwrap_or_default(), step);
    parts(&with_room_to_type(&Phrases::of(files).in_comments(&code_in(&section))))
}

/// The code of all the fenced blocks.
pub(super) fn code_in(markdown: &str) -> String {
    let (mut code, mut is_in_code) = (String::new(), false);
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_in_code = true,
            Event::Text(text) if is_in_code => code.push_str(&text),
            _ => is_in_code = false,
        }
    }
    code
}

pub fn has_answer(files: &CartFiles, step: usize) -> bool {
    !code_in(&section_of(&text_named(files, SHOW_ME).unwrap_or_default(), step)).is_empty()
}

/// The cart with the step done. What the pupil does not have yet goes under the step's comment.
pub fn with_answer(mut files: CartFiles, step: usize) -> CartFiles {
    for part in answer(&files, step).iter().rev() {
        let changed = replaced(&files, part).or_else(|| added(&files, part, step));
        files.files.extend(changed.map(|script| (script.name, script.text.into())));
    }
    files
}

/// Whether two steps work on the same function or variable.
pub fn share_a_part(files: &CartFiles, one: usize, other: usize) -> bool {
    let others = answer(files, other);
    answer(files, one).iter().any(|part| part.counterpart(&others).is_some())
}

fn replaced(files: &CartFiles, part: &Part) -> Option<Script> {
    let replace =
        |script: Script| Some(Script { text: part.replacing_in(&script.text)?, ..script });
    files.game_scripts().find_map(replace)
}

fn added(files: &CartFiles, part: &Part, step: usize) -> Option<Script> {
    let marked = comment_of_step(files, step).filter(|(script, _)| script.name.ends_with(".rhai"));
    let (script, line) = marked.or_else(|| Some((files.game_scripts().last()?, usize::MAX)))?;
    let at: usize = script.text.split_inclusive('\n').take(line).map(str::len).sum();
    let around = parts(&script.text).into_iter().find(|it| it.span.contains(&at));
    let at = around.map_or(at, |around| around.span.end);
    Some(Script { text: part.added_to(&script.text, at), ..script })
}

/// What stands under a heading such as `## Step 3`.
fn section_of(markdown: &str, step: usize) -> String {
    let body = |section: &str| {
        let (heading, body) = section.split_once('\n')?;
        (heading.starts_with("## ") && steps_named_in(heading).contains(&step)).then(|| body.into())
    };
    split_at(markdown, HeadingLevel::H2).into_iter().find_map(body).unwrap_or_default()
}

fn split_at(markdown: &str, wanted: HeadingLevel) -> Vec<&str> {
    let mut cuts = vec![0];
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        if matches!(event, Event::Start(Tag::Heading { level, .. }) if level == wanted) {
            cuts.push(span.start);
        }
    }
    cuts.push(markdown.len());
    cuts.windows(2).map(|cut| &markdown[cut[0]..cut[1]]).collect()
}
