//! A piece's kicks: which table it uses, and each turn's tries on a picture.

use super::cells::color_of;
use super::grid::Grid;
use super::{EditorContext, controls};
use crate::blocks::{KickRule, PieceKind, Point, Turn};
use crate::cart::edit::{Spot, pieces};
use crate::messages::editors as say;
use crate::studio::model::Command;
use crate::studio::widgets;
use egui::{Align2, Rect, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2, vec2};

/// Clockwise, back, and then the half turns.
const TURNS: [Turn; 12] = [
    (0, 1),
    (1, 2),
    (2, 3),
    (3, 0),
    (1, 0),
    (2, 1),
    (3, 2),
    (0, 3),
    (0, 2),
    (1, 3),
    (2, 0),
    (3, 1),
];
const LEAST_REACH: i32 = 3;
const PICTURE_SIZE: f32 = 196.0;

#[derive(Default)]
pub struct Kicks {
    grid: Grid,
    /// Into `TURNS`.
    turn: usize,
}

impl Kicks {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
        ui.horizontal_wrapped(|ui| show_tables(ui, editor, kind));
        ui.horizontal_wrapped(|ui| {
            ui.label(say::turn());
            for (index, (from, to)) in TURNS.into_iter().enumerate() {
                let chip = controls::chip(ui, index == self.turn, format!("{from}>{to}"));
                if chip.on_hover_text(say::turn_tip(from, to)).clicked() {
                    self.turn = index;
                }
            }
        });
        let turn = TURNS[self.turn];
        let offsets = &kind.kicks[turn.0][turn.1];
        let is_wide = ui.available_width() > 2.0 * PICTURE_SIZE + 180.0;
        ui.horizontal_top(|ui| {
            let pointed = self.show_tries(ui, editor, kind, offsets);
            show_turning(
                ui,
                editor,
                kind,
                turn,
                pointed.or(offsets.first().copied()).unwrap_or_default(),
            );
            if is_wide {
                ui.vertical(|ui| show_help(ui, editor, kind, offsets));
            }
        });
        if !is_wide {
            show_help(ui, editor, kind, offsets);
        }
    }

    /// Gives the offset that is pointed at.
    fn show_tries(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        kind: &PieceKind,
        offsets: &[Point],
    ) -> Option<Point> {
        let reach = offsets.iter().map(|(x, y)| x.abs().max(y.abs())).fold(LEAST_REACH, i32::max);
        let (side, colors) = (2 * reach as usize + 1, editor.cx.colors);
        let offset_at = |(x, y): Spot| (x as i32 - reach, y as i32 - reach);
        let cell = (PICTURE_SIZE.min(ui.available_width() * 0.6) / side as f32).floor().max(18.0);
        let touch = self.grid.show(ui, say::kick_grid(), (side, side), Vec2::splat(cell));
        ui.painter().rect_filled(touch.rect, 0, colors.line);
        for spot in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let (square, order) = (
                touch.cell(spot).shrink(1.0),
                offsets.iter().position(|tried| *tried == offset_at(spot)),
            );
            ui.painter().rect_filled(
                square,
                0,
                if order.is_some() { colors.selection } else { colors.well },
            );
            if offset_at(spot) == (0, 0) {
                ui.painter().rect_stroke(
                    square,
                    0,
                    Stroke::new(1.0, colors.text),
                    StrokeKind::Inside,
                );
            }
            if let Some(order) = order {
                let font = TextStyle::Body.resolve(ui.style());
                ui.painter().text(
                    square.center(),
                    Align2::CENTER_CENTER,
                    order + 1,
                    font,
                    colors.text,
                );
            }
        }
        touch.show_pointer(ui);
        if let Some(clicked) =
            touch.spots.first().filter(|_| touch.began).map(|spot| offset_at(*spot))
        {
            let mut tries: Vec<Point> =
                offsets.iter().copied().filter(|tried| *tried != clicked).collect();
            tries.extend((tries.len() == offsets.len()).then_some(clicked));
            match tries.is_empty() {
                true => editor.send(Command::Tell(say::needs_a_kick())),
                false => editor.change([pieces::with_kicks(
                    editor.written,
                    kind,
                    TURNS[self.turn],
                    &tries,
                )]),
            }
        }
        touch.pointed.map(offset_at)
    }
}

fn show_tables(ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
    let (settings, built_in) = (editor.settings, KickRule::BUILT_IN);
    let own = settings.kicks.iter().map(|(name, rule)| (name.as_str(), rule));
    ui.label(say::kick_table());
    for (name, rule) in built_in.iter().map(|(name, rule)| (*name, rule)).chain(own) {
        if controls::chip(ui, *rule == kind.kick_rule, name).clicked() {
            editor.change([pieces::with_kick_table(&kind.name, name)]);
        }
    }
}

fn show_help(ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind, offsets: &[Point]) {
    controls::quiet(ui, say::kicks_help());
    if widgets::button(ui, say::every_turn(), say::every_turn_tip()).clicked() {
        editor.change([pieces::with_kicks_for_every_turn(&kind.name, offsets)]);
    }
}

/// The piece in outline before the turn, and whole where this kick would put it.
fn show_turning(
    ui: &mut Ui,
    editor: &EditorContext,
    kind: &PieceKind,
    (from, to): Turn,
    kick: Point,
) {
    let side = ui.available_width().min(PICTURE_SIZE);
    let (room, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let (size, reach) = (kind.shapes[0].size, LEAST_REACH.max(kick.0.abs()).max(kick.1.abs()));
    let cell = (side / (size + 2 * reach) as f32).floor().max(1.0);
    let corner = (room.center() - Vec2::splat(cell * size as f32 / 2.0)).round();
    let square = |x: i32, y: i32| {
        Rect::from_min_size(corner + vec2(x as f32, y as f32) * cell, Vec2::splat(cell))
    };
    ui.painter().rect_filled(room, 0, editor.cx.colors.well);
    for (&(x, y), &letter) in kind.shapes[to].cells.iter().zip(&kind.shapes[to].marks) {
        let color = color_of(letter, &kind.colors, kind, &editor.settings.palette);
        controls::block(ui.painter(), square(x + kick.0, y + kick.1), color);
    }
    for &(x, y) in &kind.shapes[from].cells {
        ui.painter().rect_stroke(
            square(x, y),
            0,
            Stroke::new(1.0, editor.cx.colors.text),
            StrokeKind::Inside,
        );
    }
}
