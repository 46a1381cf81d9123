//! A proposed change, with the pupil's own lines on the left and the new ones on the right.

use crate::cart::text;
use crate::messages::{classroom, shorten, studio as say};
use crate::studio::model::Proposal;
use crate::studio::model::kept::is_text;
use crate::studio::{theme, widgets};
use egui::{Color32, Label, RichText, Ui};
use similar::DiffTag;

const CONTEXT: usize = 4;
const MOST_ROWS: usize = 400;
const LONGEST_LINE: usize = 300;

pub enum Row {
    File(String),
    Gap,
    Same(String),
    Changed([Option<String>; 2]),
}

pub fn rows(proposal: &Proposal) -> Vec<Row> {
    let mut rows = Vec::new();
    for name in proposal.changed_files() {
        rows.push(Row::File(name.clone()));
        if is_text(name) {
            let [before, after] = [&proposal.before, &proposal.after]
                .map(|files| files.files.get(name).map(|bytes| text::decode(bytes)));
            compare(&before.unwrap_or_default(), &after.unwrap_or_default(), &mut rows);
        } else {
            rows.push(Row::Changed([None, Some(say::not_text().to_string())]));
        }
    }
    if rows.len() > MOST_ROWS {
        rows.truncate(MOST_ROWS);
        rows.push(Row::Gap);
    }
    rows
}

pub fn show(ui: &mut Ui, proposal: &Proposal, rows: &[Row]) {
    let colors = theme::colors(ui);
    proposal.explanation.iter().for_each(|words| _ = ui.label(words.clone()));
    widgets::well(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.columns_const(|[left, right]| {
            left.label(theme::bold(classroom::your_lines()));
            right.label(theme::bold(proposal.heading.clone()));
        });
        for row in rows {
            match row {
                Row::File(name) => _ = ui.colored_label(colors.accent, name),
                Row::Gap => _ = ui.colored_label(colors.faint, "…"),
                Row::Same(text) => ui.columns_const(|[left, right]| {
                    line(left, ' ', text, colors.quiet);
                    line(right, ' ', text, colors.quiet);
                }),
                Row::Changed([old, new]) => ui.columns_const(|[left, right]| {
                    old.iter().for_each(|text| line(left, '-', text, colors.bad));
                    new.iter().for_each(|text| line(right, '+', text, colors.good));
                }),
            }
        }
    });
}

fn line(ui: &mut Ui, sign: char, text: &str, ink: Color32) {
    let text = RichText::new(format!("{sign} {text}")).monospace().color(ink);
    ui.vertical(|ui| ui.add(Label::new(text).wrap().selectable(true)));
}

/// Lines that differ only in their indentation count as the same.
fn compare(before: &str, after: &str, rows: &mut Vec<Row>) {
    let [old, new] = [before, after].map(|text| text.lines().collect::<Vec<_>>());
    let [old_words, new_words] =
        [&old, &new].map(|lines| lines.iter().map(|line| line.trim()).collect::<Vec<_>>());
    let steps = text::compare(&old_words, &new_words);
    let shown = |line: &&str| shorten(line, LONGEST_LINE);
    for (index, group) in similar::group_diff_ops(steps, CONTEXT).into_iter().enumerate() {
        rows.extend((index > 0).then_some(Row::Gap));
        for (tag, gone, come) in group.iter().map(similar::DiffOp::as_tag_tuple) {
            let (gone, come) = (&old[gone], &new[come]);
            rows.extend((0..gone.len().max(come.len())).map(|at| match tag {
                DiffTag::Equal => Row::Same(shown(&gone[at])),
                _ => Row::Changed([gone.get(at).map(shown), come.get(at).map(shown)]),
            }));
        }
    }
}
