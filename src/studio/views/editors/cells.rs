//! The grid on which a piece is drawn, its four turns, and its colours.

use super::grid::Grid;
use super::{EditorContext, controls};
use crate::blocks::{Name, PieceKind, Shape};
use crate::cart::edit::{EMPTY, Letters, Thing, pieces};
use crate::gfx::{Color, Palette, Sprite};
use crate::messages::editors as say;
use crate::studio::model::{Command, editors};
use crate::studio::widgets;
use egui::{Rect, RichText, Sense, Ui, Vec2, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

const SIDE: usize = 8;

#[derive(Default)]
pub struct Cells {
    grid: Grid,
    drawing: Option<Drawing>,
    /// Which picture of a piece with `rotations` is on the grid.
    rotation: usize,
    colors_single_cells: bool,
    brush: Option<String>,
    /// What the stroke that is going on puts in cells.
    painting: Option<char>,
}

/// It keeps cells where they were clicked, though cart.yaml has only the filled part.
struct Drawing {
    of: Arc<PieceKind>,
    letters: Letters,
    colors: BTreeMap<char, Name>,
}

impl Cells {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext, kind: &Arc<PieceKind>) {
        let has_rotations = pieces::picture_count(editor.written, &kind.name).is_some();
        let mut drawing = self.drawing_of(kind, has_rotations);
        let is_wide = ui.available_width() > 2.0 * grid_size(ui) + 240.0;
        let (rotation, side) = (self.rotation, grid_size(ui));
        ui.horizontal_top(|ui| {
            self.show_grid(ui, editor, &mut drawing, side);
            self.show_turns(ui, editor, kind, has_rotations);
            if is_wide {
                ui.vertical(|ui| self.show_colors(ui, editor, kind));
            }
        });
        if drawing.letters.trimmed().is_none() {
            ui.label(RichText::new(say::needs_a_cell().to_string()).color(editor.cx.colors.bad));
        }
        if !is_wide {
            self.show_colors(ui, editor, kind);
        }
        if rotation != self.rotation {
            drawing.letters =
                pieces::letters_of(&kind.shapes[self.rotation], drawing.letters.size().0);
        }
        self.drawing = Some(drawing);
    }

    pub fn show_turns(
        &mut self,
        ui: &mut Ui,
        editor: &EditorContext,
        kind: &PieceKind,
        can_choose: bool,
    ) {
        let (across, side) = match ui.layout().is_horizontal() {
            true => (2, (ui.available_width().min(grid_size(ui)) / 2.0).floor().max(40.0)),
            false => (4, (ui.available_width() / 4.0).min(grid_size(ui) / 2.0).floor()),
        };
        let (all, _) =
            ui.allocate_exact_size(vec2(across as f32, (4 / across) as f32) * side, Sense::hover());
        for (rotation, shape) in kind.shapes.iter().enumerate() {
            let corner =
                all.min + vec2((rotation % across) as f32, (rotation / across) as f32) * side;
            let frame = Rect::from_min_size(corner, Vec2::splat(side)).shrink(1.0);
            ui.painter().rect_filled(frame, 0, editor.cx.colors.well);
            paint_shape(
                ui,
                frame.shrink(4.0),
                (kind, editor.tile_of(kind)),
                shape,
                &editor.settings.palette,
            );
            if can_choose {
                let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(frame));
                if widgets::area(&mut inner, frame.size(), Sense::click(), say::rotation(rotation))
                    .clicked()
                {
                    self.rotation = rotation;
                }
                controls::outline(ui, frame, rotation == self.rotation);
            }
        }
    }

    fn drawing_of(&mut self, kind: &Arc<PieceKind>, has_rotations: bool) -> Drawing {
        let old = self.drawing.take().filter(|old| old.of.name == kind.name);
        if old.is_none() || !has_rotations {
            self.rotation = 0;
        }
        let shape = &kind.shapes[self.rotation];
        // The pictures of `rotations` must stay in one box.
        let fresh =
            pieces::letters_of(shape, if has_rotations { shape.size as usize } else { SIDE });
        match old {
            Some(old) if Arc::ptr_eq(&old.of, kind) => old,
            old => {
                let is_alike = |letters: &Letters| {
                    !has_rotations
                        && letters.size() == fresh.size()
                        && letters.trimmed() == fresh.trimmed()
                };
                let letters = old.map(|old| old.letters).filter(is_alike).unwrap_or(fresh);
                Drawing { of: kind.clone(), letters, colors: kind.colors.clone() }
            }
        }
    }

    fn show_grid(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        drawing: &mut Drawing,
        side: f32,
    ) {
        let size = drawing.letters.size();
        let cell = (side / size.0 as f32).floor();
        let touch = self.grid.show(ui, say::piece_grid(), size, Vec2::splat(cell));
        for &spot in &touch.spots {
            let brush = self.brush.as_deref().filter(|_| self.colors_single_cells);
            let letter = brush.and_then(|color| pieces::letter_for(color, &mut drawing.colors));
            let clicked =
                pieces::toggled(drawing.letters.get(spot), letter.unwrap_or(Shape::PLAIN));
            drawing.letters.set(spot, *self.painting.get_or_insert(clicked));
        }
        ui.painter().rect_filled(touch.rect, 0, editor.cx.colors.line);
        for spot in (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))) {
            ui.painter().rect_filled(touch.cell(spot).shrink(1.0), 0, editor.cx.colors.well);
            let letter = drawing.letters.get(spot);
            if letter != EMPTY {
                let color =
                    color_of(letter, &drawing.colors, &drawing.of, &editor.settings.palette);
                controls::block(ui.painter(), touch.cell(spot), color);
            }
        }
        touch.show_pointer(ui);
        if touch.ended {
            self.painting = None;
            let Drawing { of: kind, letters, colors } = &*drawing;
            if let Some(changes) =
                pieces::redrawn(editor.written, kind, self.rotation, letters, colors)
            {
                editor.send(editors::Command::Redraw(kind.name.to_string(), changes));
                // The next pass compares the grid with cart.yaml, which may refuse this.
                drawing.of = Arc::new(PieceKind::clone(&drawing.of));
            }
        }
    }

    fn show_colors(&mut self, ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
        ui.horizontal_wrapped(|ui| {
            let choices = [
                (false, say::whole_piece(), say::whole_piece_tip()),
                (true, say::single_cells(), say::single_cells_tip()),
            ];
            for (is_single, label, tip) in choices {
                if widgets::toggle(ui, self.colors_single_cells == is_single, label, tip).clicked()
                {
                    self.colors_single_cells = is_single;
                }
            }
        });
        let palette = &editor.settings.palette;
        let colors: Vec<_> = palette.iter().map(|(name, color)| (name.to_owned(), color)).collect();
        let shown =
            self.brush.as_deref().filter(|_| self.colors_single_cells).unwrap_or(&kind.color);
        match controls::swatches(ui, &colors, palette.get(shown)) {
            Some((name, _)) if self.colors_single_cells => self.brush = Some(name),
            Some((name, _)) => {
                editor.change([Thing::Piece.recolored(&kind.name, &name)]);
                if !kind.shapes[0].marks.contains(&Shape::PLAIN) {
                    editor.send(Command::Tell(say::no_plain_cells()));
                }
            }
            None => {}
        }
    }
}

/// As big as leaves room for the turns beside it, and the verdict below.
fn grid_size(ui: &Ui) -> f32 {
    let room = ui.clip_rect().size() * vec2(0.58, 0.44);
    (room.min_elem().clamp(160.0, 400.0) / SIDE as f32).floor() * SIDE as f32
}

/// In the middle of `room`, as its box would be.
pub fn paint_shape(
    ui: &Ui,
    room: Rect,
    (kind, tile): (&PieceKind, Option<&Sprite>),
    shape: &Shape,
    palette: &Palette,
) {
    let cell = (room.width() / shape.size.max(4) as f32).floor();
    let corner = (room.center() - Vec2::splat(cell * shape.size as f32 / 2.0)).round();
    for (&(x, y), &letter) in shape.cells.iter().zip(&shape.marks) {
        let square =
            Rect::from_min_size(corner + vec2(x as f32, y as f32) * cell, Vec2::splat(cell));
        controls::cell(ui.painter(), square, color_of(letter, &kind.colors, kind, palette), tile);
    }
}

pub fn color_of(
    letter: char,
    colors: &BTreeMap<char, Name>,
    kind: &PieceKind,
    palette: &Palette,
) -> Color {
    palette.get(colors.get(&letter).map_or(&kind.color, |name| &**name)).unwrap_or(Color::GRAY)
}
