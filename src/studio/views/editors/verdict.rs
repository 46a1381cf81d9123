//! What the lab says of the cart's pieces, with a bar for each invented one.

use super::{EditorContext, controls};
use crate::blocks::PieceKind;
use crate::lab::{Effect, effect_in_words};
use crate::messages::{editors as say, pieces};
use crate::studio::model::Command;
use crate::studio::{theme, widgets};
use egui::{Label, Rect, RichText, Sense, Stroke, Ui, vec2};

const NAME_WIDTH: f32 = 90.0;
const BAR_WIDTH: f32 = 110.0;

pub fn show(ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
    let colors = editor.cx.colors;
    ui.label(theme::bold(say::lab_says().to_string()).color(colors.accent));
    let mut faults = Vec::new();
    match &editor.state().lab.preview {
        None => controls::quiet(ui, say::lab_is_playing(0)),
        Some(Err(problem)) => faults.push((say::cart_does_not_start(), problem.clone())),
        Some(Ok(preview)) => {
            let percent = (preview.progress() * 100.0) as usize;
            let Some(summary) = preview.summary(&kind.name) else {
                return controls::quiet(ui, say::lab_is_playing(percent));
            };
            ui.label(Vec::from_iter(summary.sentences.iter().map(ToString::to_string)).join(" "));
            if !summary.effects.is_empty() {
                controls::quiet(ui, pieces::chart_tip());
            }
            summary.effects.iter().for_each(|effect| show_effect(ui, effect));
            if percent < 100 {
                controls::quiet(ui, pieces::refining(percent));
            }
            faults.extend(summary.failures.into_iter().map(|(named, it)| (named, it.problem)));
        }
    }
    for (sentence, problem) in faults {
        ui.label(RichText::new(sentence.to_string()).color(colors.bad));
        if widgets::problem(ui, &problem)
            && let Some(place) = problem.place.clone()
        {
            editor.send(Command::GoTo(place));
        }
    }
}

/// A bar is faint while it may still be luck.
fn show_effect(ui: &mut Ui, effect: &Effect) {
    let (colors, height) = (theme::colors(ui), ui.text_style_height(&egui::TextStyle::Body));
    ui.horizontal_top(|ui| {
        ui.add_sized(vec2(NAME_WIDTH, height), Label::new(&*effect.piece).truncate());
        let (room, _) = ui.allocate_exact_size(vec2(BAR_WIDTH, height), Sense::hover());
        let (middle, end) =
            (room.center().x, room.center().x + effect.bar() as f32 * BAR_WIDTH / 2.0);
        let ink = match effect.is_clear {
            false => colors.faint,
            true if end < middle => colors.bad,
            true => colors.good,
        };
        ui.painter().rect_filled(room.shrink2(vec2(0.0, 2.0)), 0, colors.well);
        let bar =
            Rect::from_x_y_ranges(middle.min(end)..=middle.max(end), room.shrink(4.0).y_range());
        ui.painter().rect_filled(bar, 0, ink);
        ui.painter().vline(middle, room.y_range(), Stroke::new(1.0, colors.quiet));
        ui.add(Label::new(effect_in_words(effect)).wrap());
    });
}
