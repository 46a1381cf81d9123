//! Text that YAML reads quite differently from how it looks.

use super::node::{Fault, Kind, Node, Style, column_of};
use crate::messages::{Place, Problem, cart as say, syntax};

/// What comes along when text is copied from a web page.
pub fn check_pasted(file: &str, text: &str) -> Result<(), Problem> {
    for (number, line) in (1..).zip(text.lines()) {
        let first_word = line.split(' ').find(|word| !word.is_empty()).unwrap_or("");
        let place = |before: &str| Place::new(file, text, number, before.chars().count() + 1);
        if line.starts_with("```") {
            return Err(say::yaml_fence().at(place("")));
        } else if let Some((before, _)) = line.split_once('\u{a0}')
            && first_word.contains('\u{a0}')
            && !before.contains(['#', '"', '\''])
            && (before.trim().is_empty() || before.ends_with([':', '-']))
        {
            return Err(syntax::odd_space().at(place(before)));
        }
    }
    Ok(())
}

pub(super) fn looks_like_a_row(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().all(|c| "#.Xx ".contains(c))
}

/// Finds rows of a shape, a sprite or a tilemap that YAML has dropped as comments or shifted sideways.
pub fn check_pictures(text: &str, root: &Node) -> Result<(), Fault> {
    for section in ["pieces", "sprites", "tilemaps"].into_iter().filter_map(|it| root.setting(it)) {
        for (_, thing) in section.1.pairs() {
            let legend = thing.setting("legend");
            if let Some((key, legend)) = legend {
                check_comments(text, key, legend, |comment, _| {
                    comment.starts_with("#: ").then_some("#")
                })?;
            }
            let letters = legend.or(thing.setting("colors")).map(|(_, letters)| letters);
            let is_drawn = |letter: char| {
                ". ".contains(letter)
                    || letters.is_some_and(|it| it.value_of(&letter.to_string()).is_some())
            };
            let has_walls = legend.is_some() && is_drawn('#');
            for (key, rows) in
                ["shape", "rotations", "rows"].iter().filter_map(|it| thing.setting(it))
            {
                check_comments(text, key, rows, |row, is_listed| {
                    // A space and a word after the sign make a comment that is meant as one.
                    let is_wall = |(_, rest): (&str, &str)| !rest.starts_with(' ');
                    let is_lost =
                        has_walls && is_listed && row.split_once('#').is_some_and(is_wall);
                    let is_all_drawn = rows.style == Style::Block && row.chars().all(is_drawn);
                    (is_lost || is_all_drawn || looks_like_a_row(row)).then_some(row)
                })?;
                rows.all().into_iter().try_for_each(|list| check_columns(text, list))?;
            }
        }
    }
    Ok(())
}

/// Shows `lost` each comment under `key` that stands where a value could, together with any unquoted
/// text that it cuts short, and whether a dash comes before. It gives back what was meant as a value, if anything.
fn check_comments<'a>(
    text: &'a str,
    key: &Node,
    value: &Node,
    lost: impl Fn(&'a str, bool) -> Option<&'a str>,
) -> Result<(), Fault> {
    let leaves: Vec<&Node> = value.all().into_iter().filter(|node| node.is_leaf()).collect();
    let gap_ends = leaves.iter().map(|leaf| leaf.span.start);
    let gap_ends = gap_ends.chain([end_of_comments(text, key, value)]);
    for (before, end) in std::iter::once(key).chain(leaves.iter().copied()).zip(gap_ends) {
        let mut next = before.span.end;
        while let Some(hash) = text.get(next..end).and_then(|gap| gap.find('#')).map(|at| next + at)
        {
            next = text[hash..].find('\n').map_or(text.len(), |length| hash + length);
            let lead = text[..hash].trim_end_matches([' ', '\t']);
            let start = match lead.chars().next_back() {
                Some('\n' | ':') => hash,
                _ if lead.len() == before.span.end
                    && before.style == Style::Plain
                    && !before.span.is_empty() =>
                {
                    before.span.start
                }
                Some('-') => hash,
                _ => continue,
            };
            let is_listed = text[..start].trim_end_matches(' ').ends_with('-');
            if let Some(row) = lost(text[start..next].trim_end(), is_listed) {
                let problem = match before.style {
                    Style::Block if text[lead.len()..hash].contains('\t') => say::yaml_tab(),
                    Style::Block => say::rows_out_of_line(),
                    _ => say::hash_starts_comment(row),
                };
                return Err(Fault { at: start, problem });
            }
        }
    }
    Ok(())
}

/// The end of the comments that follow a value, and are indented under its key.
fn end_of_comments(text: &str, key: &Node, value: &Node) -> usize {
    let margin = " ".repeat(column_of(text, key.span.start) + 1);
    let belongs = |(index, line): &(usize, &str)| match line.trim_start().chars().next() {
        Some('#') => {
            *index == 0
                || line.starts_with(&margin)
                || line.trim_start_matches(' ').starts_with('\t')
        }
        first => first.is_none(),
    };
    let lines = text[value.span.end..].split_inclusive('\n').enumerate().take_while(belongs);
    value.span.end + lines.map(|(_, line)| line.len()).sum::<usize>()
}

/// YAML drops the spaces before a row, and joins a row that is indented too far to the one above.
fn check_columns(text: &str, list: &Node) -> Result<(), Fault> {
    let (Kind::List(rows), Style::Block) = (&list.kind, list.style) else { return Ok(()) };
    let mut margin = None;
    for row in rows.iter().filter(|row| row.style == Style::Plain) {
        let (typed, column) = (&text[row.span.clone()], column_of(text, row.span.start));
        let out_of_line = match typed.split_once('\n') {
            Some((first, rest)) => {
                looks_like_a_row(first).then(|| row.span.end - rest.trim_start().len())
            }
            None => (looks_like_a_row(typed) && *margin.get_or_insert(column) != column)
                .then_some(row.span.start),
        };
        if let Some(at) = out_of_line {
            return Err(Fault { at, problem: say::rows_out_of_line() });
        }
    }
    Ok(())
}
