//! The tools and the canvas that sprites and tilemaps share: both are rows of letters.

use super::grid::{Grid, Touch};
use super::{EditorContext, controls};
use crate::cart::edit::{Change, EMPTY, Letters, Spot, Thing};
use crate::messages::{Problem, Text, editors as say};
use crate::studio::model::Command;
use crate::studio::{theme, widgets};
use egui::{Rect, ScrollArea, Ui, Vec2};

const LARGEST_CELL: f32 = 48.0;
/// For the line below the canvas, and the canvas's scroll bar.
const FOOT: f32 = 52.0;

#[derive(Default)]
pub struct Painter {
    tool: Tool,
    grid: Grid,
    /// The picture with the stroke that is going on, and the project's revision when that began.
    stroke: Option<(Letters, u64)>,
    /// The picture's name, and the size that the user gave its cells.
    zoom: Option<(String, f32)>,
    cell: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Pen,
    Fill,
    Eraser,
    Pick,
}

pub struct Picture<'a> {
    pub thing: Thing,
    pub name: &'a str,
    pub largest: Spot,
    /// A cell's height, over its width.
    pub stretch: f32,
    /// Cells are no narrower than this until the user zooms out.
    pub smallest_cell: f32,
    pub canvas_name: Text,
}

impl Painter {
    /// Choosing a colour or a tile means that one wants to paint with it.
    pub fn take_up_ink(&mut self) {
        if self.tool != Tool::Fill {
            self.tool = Tool::Pen;
        }
    }

    pub fn show_tools(&mut self, ui: &mut Ui, editor: &mut EditorContext, picture: &Picture) {
        let mut letters = picture.letters(editor);
        let (before, (width, height)) = (letters.clone(), letters.size());
        ui.horizontal_wrapped(|ui| {
            for (tool, label, tip) in [
                (Tool::Pen, say::pen(), say::pen_tip()),
                (Tool::Fill, say::fill(), say::fill_tip()),
                (Tool::Eraser, say::eraser(), say::eraser_tip()),
                (Tool::Pick, say::pick(), say::pick_tip()),
            ] {
                if widgets::toggle(ui, self.tool == tool, label, tip).clicked() {
                    self.tool = tool;
                }
            }
            ui.add_space(8.0);
            if widgets::button(ui, say::flip_across(), say::flip_across_tip()).clicked() {
                letters.flip_across();
            }
            if widgets::button(ui, say::flip_down(), say::flip_down_tip()).clicked() {
                letters.flip_down();
            }
        });
        ui.horizontal_wrapped(|ui| {
            let wide = controls::stepper(ui, &say::width(), width, 1..=picture.largest.0);
            let high = controls::stepper(ui, &say::height(), height, 1..=picture.largest.1);
            letters.resize(wide.unwrap_or(width), high.unwrap_or(height));
            for (label, factor) in [(say::zoom_out(), 1.0 / 1.5), (say::zoom_in(), 1.5)] {
                if ui.button(label).clicked() {
                    let cell = (self.cell * factor).round().clamp(2.0, LARGEST_CELL);
                    self.zoom = Some((picture.name.into(), cell));
                }
            }
        });
        if letters != before {
            editor.change([picture.change(&letters)]);
            if letters.filled().count() < before.filled().count() {
                editor.send(Command::Tell(say::cells_cut()));
            }
        }
    }

    /// `ink` is the letter to paint with, and the change that explains it if it is new. `paint` draws
    /// the picture. Gives a letter that the user has picked up.
    pub fn show_canvas(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        picture: &Picture,
        ink: Result<(char, Option<Change>), Problem>,
        paint: impl FnOnce(&Ui, &Touch, &Letters),
    ) -> Option<char> {
        let revision = editor.cx.project.revision();
        let stroke = self.stroke.take().filter(|(_, then)| *then == revision);
        let mut letters = stroke.map_or_else(|| picture.letters(editor), |(letters, _)| letters);
        let ink = if self.tool == Tool::Eraser { Ok((EMPTY, None)) } else { ink };
        let height = controls::room_below(ui, FOOT, 160.0);
        self.cell =
            self.cell_width(picture, letters.size(), Vec2::new(ui.available_width(), height));
        let cell = Vec2::new(self.cell, (self.cell * picture.stretch).round().max(1.0));
        let area = ScrollArea::both()
            .id_salt((picture.thing, picture.name))
            .max_height(height)
            .min_scrolled_height(height);
        let touch = area.show(ui, |ui| {
            let touch = self.grid.show(ui, picture.canvas_name.clone(), letters.size(), cell);
            for &spot in &touch.spots {
                match (self.tool, &ink) {
                    (Tool::Pen | Tool::Eraser, Ok((letter, _))) => letters.set(spot, *letter),
                    (Tool::Fill, Ok((letter, _))) => letters.fill(spot, *letter),
                    _ => {}
                }
            }
            paint(ui, &touch, &letters);
            touch.show_pointer(ui);
            touch
        });
        if !touch.inner.ended {
            self.stroke = self.grid.is_in_a_stroke().then_some((letters, revision));
        } else if self.tool == Tool::Pick {
            let picked = letters.get(self.grid.cursor);
            self.tool = if picked == EMPTY { Tool::Eraser } else { Tool::Pen };
            return Some(picked);
        } else {
            match ink {
                Ok((_, explained)) => {
                    editor.change(explained.into_iter().chain([picture.change(&letters)]))
                }
                Err(problem) => editor.send(Command::Report(problem)),
            }
        }
        None
    }

    fn cell_width(&self, picture: &Picture, (width, height): Spot, room: Vec2) -> f32 {
        let fitting = (room.x / width as f32).min(room.y / height as f32 / picture.stretch).floor();
        match &self.zoom {
            Some((name, cell)) if name == picture.name => *cell,
            _ => fitting.clamp(picture.smallest_cell, LARGEST_CELL),
        }
    }
}

impl Picture<'_> {
    fn letters(&self, editor: &EditorContext) -> Letters {
        self.thing.rows(self.name, editor.written)
    }

    fn change(&self, letters: &Letters) -> Change {
        self.thing.with_rows(self.name, letters)
    }
}

/// The ground that shows through empty cells, in squares of this size.
pub fn paint_checks(ui: &Ui, canvas: Rect, square: Vec2) {
    let (colors, seen) = (theme::colors(ui), canvas.intersect(ui.clip_rect()));
    let (first, last) =
        ((seen.min - canvas.min) / square, ((seen.max - canvas.min) / square).ceil());
    ui.painter().rect_filled(canvas, 0, colors.well);
    for y in first.y as usize..last.y as usize {
        for x in (first.x as usize..last.x as usize).filter(|x| (x + y) % 2 == 1) {
            let check =
                Rect::from_min_size(canvas.min + Vec2::new(x as f32, y as f32) * square, square);
            ui.painter().rect_filled(check.intersect(canvas), 0, colors.stripe);
        }
    }
}
