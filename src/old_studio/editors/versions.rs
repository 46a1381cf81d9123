//! The Versions tab: each file as it was before a save, and how it differs from now.

use crate::gfx::Color;
use crate::messages::old_studio as say;
use crate::old_studio::Context;
use crate::old_studio::kept::Version;
use crate::old_studio::ui::{BUTTON_HEIGHT, LINE, Rect, theme};
use similar::{Algorithm, DiffTag};

const ROWS: i64 = 8;
/// Comparing two unrelated texts takes time by the square of their lines.
const MOST_LINES_COMPARED: usize = 3000;

#[derive(Default)]
pub struct VersionsTab {
    versions: Option<Vec<Version>>,
    chosen: usize,
    top: i64,
    difference: Option<Vec<(String, Color)>>,
    difference_top: i64,
}

impl VersionsTab {
    pub fn draw(&mut self, cx: &mut Context, mut area: Rect) {
        let versions = self.versions.get_or_insert_with(|| cx.project.versions(cx.workspace));
        if versions.is_empty() {
            return cx.ui.paragraph(&mut area.inset(2), say::NO_VERSIONS, theme::QUIET);
        }
        let mut list = area.cut_top(ROWS * (LINE + 1));
        cx.ui.fill(list, theme::WELL);
        cx.ui.scroll(&mut list, &mut self.top, (ROWS, versions.len() as i64), 2);
        for (index, version) in
            versions.iter().enumerate().skip(self.top as usize).take(ROWS as usize)
        {
            let mut row = list.cut_top(LINE + 1);
            if cx.ui.clicked(row) {
                (self.chosen, self.difference, self.difference_top) = (index, None, 0);
            }
            if index == self.chosen {
                cx.ui.fill(row, theme::SELECTION);
            }
            cx.ui.label(
                row.cut_right(70),
                &age(cx.workspace.seconds().saturating_sub(version.stamp / 1000)),
                theme::QUIET,
            );
            cx.ui.label(
                row.cut_right(if version.clashed { 152 } else { 0 }),
                if version.clashed { say::FROM_ELSEWHERE } else { "" },
                theme::ACCENT,
            );
            row.cut_left(2);
            cx.ui.label(row, &version.file, theme::TEXT);
        }
        let version = &versions[self.chosen];
        if cx.ui.button(&mut area.cut_top(BUTTON_HEIGHT), &say::BRING_BACK) {
            bring_back(cx, version);
        }
        let difference = self.difference.get_or_insert_with(|| {
            let now = cx.project.documents.iter().find(|document| document.name == version.file);
            compare(
                now.map_or("", |document| document.buffer.text()),
                &cx.project.text_of(version, cx.workspace).unwrap_or_default(),
            )
        });
        cx.ui.page(area.inset(2), difference, &mut self.difference_top);
    }
}

fn bring_back(cx: &mut Context, version: &Version) {
    let Some(text) = cx.project.text_of(version, cx.workspace) else { return };
    // Saving first turns any unsaved edits into a version too.
    cx.project.save(&version.file, cx.workspace, cx.ui);
    cx.project.document(&version.file).buffer.set_text(&text);
    cx.project.save(&version.file, cx.workspace, cx.ui);
}

fn age(seconds: u64) -> String {
    match seconds / 60 {
        0 => say::JUST_NOW.into(),
        minutes @ ..120 => say::minutes_ago(minutes),
        minutes @ ..2880 => say::hours_ago(minutes / 60),
        minutes => say::days_ago(minutes / 1440),
    }
}

fn compare(now: &str, then: &str) -> Vec<(String, Color)> {
    let same = now.lines().zip(then.lines()).take_while(|(a, b)| a == b).count();
    let [now, then] = [now, then]
        .map(|text| text.lines().skip(same).take(MOST_LINES_COMPARED).collect::<Vec<_>>());
    let mut lines = Vec::new();
    for (tag, out, into) in similar::capture_diff_slices(Algorithm::Myers, &now, &then)
        .iter()
        .map(|step| step.as_tag_tuple())
    {
        if tag != DiffTag::Equal {
            lines.push((say::line_number(same + out.start + 1), theme::QUIET));
            lines.extend(now[out].iter().map(|line| (format!("- {line}"), theme::BAD)));
            lines.extend(then[into].iter().map(|line| (format!("+ {line}"), theme::GOOD)));
        }
    }
    lines.insert(
        0,
        (if lines.is_empty() { say::SAME_AS_NOW } else { say::WOULD_CHANGE }.into(), theme::TEXT),
    );
    lines
}
