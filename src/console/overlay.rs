//! Errors and notices, drawn over the game in colours that no cart can change.

use crate::gfx::{Canvas, Color, SCREEN_WIDTH, font};
use crate::messages::{Place, Problem, Text, console as say};

const MARGIN: i64 = 4;
const COLUMNS: usize = (SCREEN_WIDTH - 2 * MARGIN as usize) / font::WIDTH as usize;
const MOST_LINES: usize = 22;

const PANEL: Color = Color(0x241420);
const ALARM: Color = Color(0xff6b6b);
const ADVICE: Color = Color(0xf8d33f);
const QUIET: Color = Color(0xa9a3b8);

pub fn draw_problem(screen: &mut Canvas, problem: &Problem, still_running: bool) {
    let mut lines = wrap(&problem.message, Color::WHITE);
    if let Some(place) = &problem.place {
        lines.extend(wrap(place, QUIET));
        lines.push((String::new(), QUIET));
        let (code, marker) = excerpt(place);
        lines.extend([(code, Color::WHITE), (marker, ALARM)]);
    }
    lines.extend(wrap(&problem.hint, ADVICE));
    lines.extend(problem.call_chain().iter().flat_map(|call| wrap(call, QUIET)));
    lines.truncate(MOST_LINES - 2);
    lines.push((String::new(), QUIET));
    lines.push((
        if still_running { say::old_version_runs() } else { say::waiting_for_edit() }.to_string(),
        ALARM,
    ));
    let top = screen.height() - height(&lines);
    draw_panel(screen, top, &lines);
    screen.fill_rect(0, top - 2, screen.width(), 2, ALARM);
}

pub fn draw_notice(screen: &mut Canvas, notice: &Text) {
    draw_panel(screen, 0, &wrap(notice, ADVICE));
}

fn height(lines: &[(String, Color)]) -> i64 {
    lines.len() as i64 * font::HEIGHT + 2 * MARGIN
}

fn draw_panel(screen: &mut Canvas, top: i64, lines: &[(String, Color)]) {
    screen.fill_rect(0, top, screen.width(), height(lines), PANEL);
    for (row, (line, color)) in (0..).zip(lines) {
        font::draw(screen, line, MARGIN, top + MARGIN + row * font::HEIGHT, 1, *color);
    }
}

fn wrap(text: &(impl ToString + ?Sized), color: Color) -> Vec<(String, Color)> {
    textwrap::wrap(&text.to_string(), COLUMNS)
        .into_iter()
        .map(|line| (line.into_owned(), color))
        .collect()
}

/// As much of the line as fits around the mistake, and the marker to go under it.
fn excerpt(place: &Place) -> (String, String) {
    let marked = place.marked();
    let before = place.quote[..marked.start].trim_start();
    let length = place.quote[marked.clone()].chars().count().clamp(1, COLUMNS / 2);
    let skipped = (before.chars().count() + length + 8).saturating_sub(COLUMNS);
    let code =
        before.chars().skip(skipped).chain(place.quote[marked.start..].chars()).take(COLUMNS);
    (code.collect(), " ".repeat(before.chars().count() - skipped) + "^".repeat(length).as_str())
}
