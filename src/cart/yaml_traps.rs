//! Text that YAML refuses, or reads quite differently from how it looks.

use crate::messages::{Place, Problem, cart as say, syntax};

/// The YAML scanner holds every mark in memory, and slows to a crawl on deep nesting.
pub fn check_depth(file: &str, text: &str) -> Result<(), Problem> {
    const MAX_DEPTH: usize = 200;
    const MAX_MARKS: usize = 1_000_000;
    let (mut depth, mut marks) = (0_usize, 0);
    let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).peekable();
    while let Some((line, number)) = lines.next() {
        let (value, headings) = if depth == 0 { value_of(line) } else { (line, 0) };
        marks += headings;
        if depth == 0 && value.starts_with(['|', '>']) {
            let least = indent(line) + 1;
            // A digit after the sign means that the first line is indented more than the rest.
            let first = lines.peek().filter(|_| !value.contains(char::is_numeric));
            let margin = first.map_or(least, |(next, _)| indent(next).max(least));
            while lines.next_if(|(next, _)| indent(next) >= margin).is_some() {}
        }
        let flow = if depth > 0 || value.starts_with(['[', '{']) { value } else { "" };
        let mut deepest = headings;
        for byte in flow.bytes() {
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                b',' | b':' => {}
                _ => continue,
            }
            (marks, deepest) = (marks + 1, deepest.max(depth));
        }
        if deepest > MAX_DEPTH || marks > MAX_MARKS {
            return Err(say::yaml_too_big().at(Place::new(file, text, number, 1)));
        }
    }
    Ok(())
}

/// What is left of a line after its dashes, keys and anchors, and how many of those it had.
pub fn value_of(line: &str) -> (&str, usize) {
    let (mut rest, mut headings) = (line.trim_start(), 0);
    loop {
        let (word, after_word) = rest.split_once([' ', '\t']).unwrap_or((rest, ""));
        let after = match rest.chars().next() {
            None | Some('[' | '{' | '#') => None,
            Some('&' | '!') => Some(after_word),
            _ if ["-", "?", ":", "---"].contains(&word) => Some(after_word),
            Some(quote @ ('"' | '\'')) => after_quoted(rest, quote).trim_start().strip_prefix(':'),
            _ => rest.split_once(": ").or_else(|| rest.split_once(":\t")).map(|(_, value)| value),
        };
        match after {
            Some(after) if headings < 1000 => (rest, headings) = (after.trim_start(), headings + 1),
            _ => return (rest, headings),
        }
    }
}

pub fn after_quoted(text: &str, quote: char) -> &str {
    let mut letters = text[1..].chars();
    while let Some(letter) = letters.next() {
        let doubled = quote == '\'' && letter == quote && letters.as_str().starts_with(quote);
        if doubled || quote == '"' && letter == '\\' {
            letters.next();
        } else if letter == quote {
            break;
        }
    }
    letters.as_str()
}

pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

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

/// When the value that a problem is about was swallowed by a `#`, says that instead.
pub fn blame_comment(problem: Problem) -> Problem {
    let Some(place) = &problem.place else { return problem };
    let rest: String = place.quote.chars().skip(place.column - 1).collect();
    let value = rest.trim_start_matches([' ', '[']);
    let word = value.split([' ', ',', ']', '}']).next().unwrap_or("");
    if !word.starts_with('#') || word.len() < 2 {
        return problem;
    }
    let column = place.column + rest.len() - value.len();
    say::hash_starts_comment(word).at(Place { column, ..place.clone() })
}

/// Finds rows of a picture that YAML would drop as comments or shift sideways.
pub fn check_pictures(file: &str, text: &str) -> Result<(), Problem> {
    let lines: Vec<&str> = text.lines().collect();
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        next += 1;
        let Some((key, value)) = line.trim().split_once(':') else { continue };
        if !["shape", "rotations", "rows"].contains(&key.to_lowercase().as_str()) {
            continue;
        }
        let mut picture = Picture { literal: value.trim().starts_with('|'), ..Picture::default() };
        let belongs = |row: &&&str| {
            let listed = indent(row) == indent(line) && row.trim_start().starts_with('-');
            indent(row) > indent(line) || listed || row.trim().is_empty()
        };
        let fail =
            |problem: Problem, number, column| problem.at(Place::new(file, text, number, column));
        if let Some(row) = cut_short(value.trim()) {
            return Err(fail(
                say::hash_starts_comment(row),
                next,
                line.len() - value.trim_start().len() + 1,
            ));
        }
        for row in lines[next..].iter().take_while(belongs) {
            next += 1;
            picture.check(row).map_err(|(problem, column)| fail(problem, next, column + 1))?;
        }
    }
    Ok(())
}

/// A wall is often drawn with `#`. Finds one in a tilemap that YAML would take for a comment.
pub fn check_tilemaps(file: &str, text: &str) -> Result<(), Problem> {
    let lines = (1..).zip(text.lines());
    let below = lines.skip_while(|(_, line)| !line.to_lowercase().starts_with("tilemaps:")).skip(1);
    let section: Vec<_> =
        below.take_while(|(_, line)| !line.starts_with(char::is_alphabetic)).collect();
    let is_a_tile = section.iter().any(|(_, line)| line.contains("'#'") || line.contains("\"#\""));
    for (number, line) in section {
        let row = line.trim().strip_prefix("- ").map(str::trim_start);
        let lost = match row.filter(|row| is_a_tile && !row.starts_with(['"', '\''])) {
            // A space and a word after the sign make it a comment that is meant as one.
            Some(row) => {
                row.starts_with('#')
                    || row.split(" #").nth(1).is_some_and(|rest| !rest.starts_with(' '))
            }
            None => line.trim_start().starts_with("#: "),
        };
        if lost {
            let value = row.unwrap_or("#");
            let column = line.find(value).unwrap_or(0) + 1;
            return Err(say::hash_starts_comment(value).at(Place::new(file, text, number, column)));
        }
    }
    Ok(())
}

#[derive(Default)]
struct Picture {
    /// Written as a `|` block, where `#` is safe but the first row sets the margin.
    literal: bool,
    margin: Option<usize>,
}

impl Picture {
    fn check(&mut self, line: &str) -> Result<(), (Problem, usize)> {
        let row = line.trim_start_matches(if self.literal { &[' '][..] } else { &[' ', '-'] });
        let column = line.len() - row.len();
        let listed = line[..column].contains('-');
        if listed {
            self.literal = row.starts_with('|');
        } else if self.literal && line.trim_start().starts_with("- ") {
            // The next of several `- |` blocks.
            *self = Self::default();
            return self.check(line);
        }
        if !looks_like_a_row(row) {
            return Ok(());
        }
        let margin = *self.margin.get_or_insert(column);
        match cut_short(row) {
            Some(row) if !self.literal => Err((say::hash_starts_comment(row), column)),
            _ if column < margin || column > margin && !self.literal => {
                Err((say::rows_out_of_line(), column))
            }
            _ => Ok(()),
        }
    }
}

fn looks_like_a_row(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().all(|c| "#.Xx ".contains(c))
}

/// The row, if part of it would be read as a comment.
fn cut_short(row: &str) -> Option<&str> {
    (looks_like_a_row(row) && (row.starts_with('#') || row.contains(" #"))).then(|| row.trim_end())
}
