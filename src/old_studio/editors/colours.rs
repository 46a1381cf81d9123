//! The Colours tab: the pieces' colours and the palette, shown on the game while they are dragged.

use super::free_name;
use crate::cart::Settings;
use crate::gfx::{Color, font};
use crate::messages::old_studio as say;
use crate::old_studio::Context;
use crate::old_studio::ui::{BUTTON_HEIGHT, LINE, Rect, Ui, theme};
use crate::script::api::cell_color;
use serde_json::json;

const CHIP: (i64, i64) = (100, LINE + 2);
/// Each preview reloads the cart.
const PREVIEW_EVERY: u32 = 3;
const HUES: i64 = 6 * 255;

#[derive(Default)]
pub struct ColoursTab {
    chosen: usize,
    top: i64,
    dragged: Option<Color>,
    previewed: Option<Color>,
    drag_frames: u32,
}

struct Entry<'a> {
    name: &'a str,
    /// Where cart.yaml sets it.
    path: Vec<&'a str>,
    color: Color,
}

impl ColoursTab {
    pub fn draw(&mut self, cx: &mut Context, mut area: Rect, settings: &Settings) {
        let pieces = settings.pieces.iter().map(|kind| Entry {
            name: &kind.name,
            path: vec!["pieces", &kind.name, "color"],
            color: cell_color(&kind.name, settings, &settings.pieces),
        });
        let palette = settings.palette.iter().map(|(name, color)| Entry {
            name,
            path: vec!["palette", name],
            color,
        });
        let entries: Vec<_> = pieces.chain(palette).collect();
        self.chosen = self.chosen.min(entries.len() - 1);
        let mut picker = area.cut_bottom((area.h / 2).min(220));
        self.draw_list(cx.ui, area, &entries);
        let entry = &entries[self.chosen];
        let color = self.dragged.unwrap_or(entry.color);

        let mut row = picker.cut_top(BUTTON_HEIGHT);
        let names: Vec<_> = settings.palette.iter().map(|(name, _)| name).collect();
        if cx.ui.button_on_right(&mut row, &say::NEW) {
            cx.ui.ask(say::NAME_THE_COLOUR, free_name("sky", &names));
        }
        if cx
            .ui
            .answer(say::NAME_THE_COLOUR)
            .is_some_and(|name| cx.add("palette", &name, json!(color.to_string()), &names))
        {
            self.chosen = entries.len();
        }
        cx.ui.fill(row.cut_left(40).inset(1), color);
        if cx.ui.choice(&mut row, &color.to_string(), false) {
            cx.ui.ask(say::TYPE_THE_COLOUR, color.to_string());
        }
        cx.ui.caption(&mut row, &entry.path[..2].join(": "));
        if let Some(typed) = cx.ui.answer(say::TYPE_THE_COLOUR) {
            cx.change(&[(&entry.path, Some(json!(typed)))]);
        }
        self.dragged = pick(cx.ui, picker, color).or(self.dragged);
        self.follow_drag(cx, entry);
    }

    fn follow_drag(&mut self, cx: &mut Context, entry: &Entry) {
        let Some(color) = self.dragged else { return };
        let change = (&entry.path[..], Some(json!(color.to_string())));
        self.drag_frames += 1;
        if cx.ui.input.drag_is_over() {
            (self.dragged, self.previewed, self.drag_frames) = (None, None, 0);
            cx.change(&[change]);
        } else if self.drag_frames % PREVIEW_EVERY == 1
            && self.previewed.replace(color) != Some(color)
        {
            cx.preview(change);
        }
    }

    fn draw_list(&mut self, ui: &mut Ui, mut area: Rect, entries: &[Entry]) {
        let across = ((area.w - 6) / CHIP.0).max(1) as usize;
        let rows: Vec<_> = entries.chunks(across).collect();
        let shown = area.h / CHIP.1;
        ui.scroll(&mut area, &mut self.top, (shown, rows.len() as i64), 2);
        for (number, row) in rows.iter().enumerate().skip(self.top as usize).take(shown as usize) {
            let mut strip = area.cut_top(CHIP.1);
            for (index, entry) in (number * across..).zip(*row) {
                let mut chip = strip.cut_left(CHIP.0);
                if ui.clicked(chip) {
                    self.chosen = index;
                }
                let chosen = index == self.chosen;
                if chosen || ui.hovers(chip) {
                    ui.fill(chip, if chosen { theme::SELECTION } else { theme::BAR });
                }
                let square = chip.cut_left(CHIP.1).inset(1);
                ui.fill(square, theme::FAINT);
                ui.fill(square.inset(1), self.dragged.filter(|_| chosen).unwrap_or(entry.color));
                chip.cut_left(2);
                let is_piece = entry.path[0] == "pieces";
                ui.label(
                    chip,
                    &if is_piece { say::piece_named(entry.name) } else { entry.name.into() },
                    theme::TEXT,
                );
            }
        }
    }
}

/// A rainbow, and a slider each for red, green and blue. Gives the colour under a drag.
fn pick(ui: &mut Ui, mut area: Rect, color: Color) -> Option<Color> {
    let mut picked = None;
    for channel in (0..3).rev() {
        let with = |value: i64| {
            let mut rgb = color.rgb();
            rgb[channel] = value as u8;
            Color::from_rgb(rgb)
        };
        let (mut row, value) = (area.cut_bottom(BUTTON_HEIGHT), color.rgb()[channel]);
        ui.label(row.cut_left(6 * font::WIDTH), say::CHANNELS[channel], theme::QUIET);
        ui.label(row.cut_right(3 * font::WIDTH + 2), &value.to_string(), theme::TEXT);
        picked = picked.or(ui.slider(row, value.into(), 255, with).map(with));
    }
    let field = area.inset(2);
    ui.explain(field, say::RAINBOW_TIP);
    ui.note(say::RAINBOW_TIP, field);
    for (x, y) in (0..field.w).step_by(2).flat_map(|x| (0..field.h).step_by(2).map(move |y| (x, y)))
    {
        ui.fill(Rect::new(field.x + x, field.y + y, 2, 2), rainbow(field, (x, y)));
    }
    picked.or(ui.dragged(field).map(|at| rainbow(field, at)))
}

/// Every hue from left to right, and from white at the top to black at the bottom.
fn rainbow(field: Rect, (x, y): (i64, i64)) -> Color {
    let hue = x.clamp(0, field.w) * HUES / field.w.max(1);
    let channel =
        |peak: i64| (((hue - peak).rem_euclid(HUES) - HUES / 2).abs() - 255).clamp(0, 255) as u8;
    let pure = Color::from_rgb([0, HUES / 3, 2 * HUES / 3].map(channel));
    let shade = y.clamp(0, field.h) * 200 / field.h.max(1) - 100;
    pure.mixed(if shade < 0 { Color::WHITE } else { Color::BLACK }, shade.unsigned_abs() as u32)
}
