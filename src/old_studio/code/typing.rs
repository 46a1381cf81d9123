//! What keys do to text, apart from those that depend on how it is wrapped.

use super::colouring::Language;
use crate::cart::text;
use crate::old_studio::Workspace;
use crate::old_studio::buffer::{Buffer, is_word};

pub fn type_text(buffer: &mut Buffer, typed: &str, language: Language) {
    let (at, line) = (buffer.cursor(), buffer.line_at(buffer.cursor()));
    let before = &buffer.text()[line.start..at];
    let closes = language == Language::Rhai && ["}", "]", ")"].contains(&typed);
    if closes
        && before.trim().is_empty()
        && before.ends_with(indent(language))
        && buffer.selection().is_empty()
    {
        buffer.select(at - indent(language).len()..at);
    } else if language == Language::Rhai && line.is_empty() && !closes && !typed.trim().is_empty() {
        // Editors strip the indent from blank lines, so it is put back with the first letter.
        let above = buffer.text()[..at].lines().rfind(|line| !line.trim().is_empty()).unwrap_or("");
        let step = if above.trim_end().ends_with('{') { indent(language) } else { "" };
        let margin = format!("{}{step}", &above[..above.len() - above.trim_start().len()]);
        return buffer.insert(&format!("{margin}{typed}"));
    }
    buffer.insert(typed);
}

/// False for a key that means nothing here.
pub fn press(
    buffer: &mut Buffer,
    (key, ctrl, shift): (&str, bool, bool),
    language: Language,
    workspace: &mut dyn Workspace,
) -> bool {
    let (selection, line) = (buffer.selection(), buffer.line_at(buffer.cursor()));
    let first_letter = line.end - buffer.text()[line.clone()].trim_start().len();
    match (key, ctrl) {
        ("left", false) if !shift && !selection.is_empty() => {
            buffer.move_to(selection.start, false)
        }
        ("right", false) if !shift && !selection.is_empty() => buffer.move_to(selection.end, false),
        ("left", _) => buffer.move_to(before(buffer, ctrl), shift),
        ("right", _) => buffer.move_to(after(buffer, ctrl), shift),
        ("home", true) => buffer.move_to(0, shift),
        ("end", true) => buffer.move_to(usize::MAX, shift),
        ("home", _) => buffer.move_to(
            if buffer.cursor() == first_letter { line.start } else { first_letter },
            shift,
        ),
        ("end", _) => buffer.move_to(line.end, shift),
        ("backspace" | "delete", _) if !selection.is_empty() => buffer.insert(""),
        ("backspace", _) => buffer.replace(before(buffer, ctrl)..selection.end, ""),
        ("delete", _) => buffer.replace(selection.start..after(buffer, ctrl), ""),
        ("enter", false) => break_line(buffer, language),
        ("tab", false) if !shift && selection.is_empty() => buffer.insert(indent(language)),
        ("tab", false) => shift_lines(buffer, indent(language), shift),
        ("a", true) => buffer.select(0..usize::MAX),
        ("c" | "x", true) if !selection.is_empty() => {
            workspace.copy(&buffer.text()[selection]);
            if key == "x" {
                buffer.insert("");
            }
        }
        ("v", true) => {
            buffer.insert(&text::decode(format!("\u{feff}{}", workspace.paste()).as_bytes()))
        }
        ("z", true) if !shift => buffer.undo(),
        ("y" | "z", true) => buffer.redo(),
        _ => return false,
    }
    true
}

fn indent(language: Language) -> &'static str {
    if language == Language::Rhai { "    " } else { "  " }
}

fn before(buffer: &Buffer, by_word: bool) -> usize {
    let text = &buffer.text()[..buffer.cursor()];
    match by_word {
        true => text.trim_end_matches(|letter| !is_word(letter)).trim_end_matches(is_word).len(),
        false => text.floor_char_boundary(text.len().saturating_sub(1)),
    }
}

fn after(buffer: &Buffer, by_word: bool) -> usize {
    let (text, at) = (buffer.text(), buffer.cursor());
    match by_word {
        true => {
            text.len()
                - text[at..]
                    .trim_start_matches(|letter| !is_word(letter))
                    .trim_start_matches(is_word)
                    .len()
        }
        false => text.ceil_char_boundary(at + 1),
    }
}

/// The new line is indented like the old, or one step more inside something that has just opened.
fn break_line(buffer: &mut Buffer, language: Language) {
    let selection = buffer.selection();
    let before = &buffer.text()[buffer.line_at(selection.start).start..selection.start];
    let margin = format!("\n{}", &before[..before.len() - before.trim_start().len()]);
    let openers: &[char] = if language == Language::Yaml { &[':', '|'] } else { &['{', '[', '('] };
    if !before.trim_end().ends_with(openers) {
        return buffer.insert(&margin);
    }
    let inside = format!("{margin}{}", indent(language));
    let closed = buffer.text()[selection.end..].starts_with(['}', ']', ')']);
    buffer.replace(selection.clone(), &format!("{inside}{}", if closed { &margin } else { "" }));
    buffer.move_to(selection.start + inside.len(), false);
}

fn shift_lines(buffer: &mut Buffer, step: &str, outwards: bool) {
    let selection = buffer.selection();
    let ends_with_line = buffer.text()[selection.clone()].ends_with('\n');
    let lines = buffer.line_at(selection.start).start
        ..buffer.line_at(selection.end - usize::from(ends_with_line)).end;
    let shift = |line: &str| match outwards {
        true => line
            [line.bytes().take(step.len()).take_while(|byte| b" \t".contains(byte)).count()..]
            .to_owned(),
        false if line.is_empty() => String::new(),
        false => format!("{step}{line}"),
    };
    let shifted =
        buffer.text()[lines.clone()].split('\n').map(shift).collect::<Vec<_>>().join("\n");
    buffer.replace(lines.clone(), &shifted);
    if !selection.is_empty() {
        buffer.select(lines.start..lines.start + shifted.len());
    }
}
