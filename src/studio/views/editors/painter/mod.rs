//! The tools and the canvas that sprites and tilemaps share: both are rows of letters.

mod clipboard;
mod selection;
mod tools;

use super::grid::{Grid, Touch};
use super::{EditorContext, controls};
use crate::cart::edit::sprites::{Drawing, Ink, Strokes};
use crate::cart::edit::{EMPTY, Spot};
use crate::messages::{Problem, Text, editors as say, pictures};
use crate::studio::model::Command;
use crate::studio::theme;
use egui::{Rect, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use selection::{Clip, Selection};
use tools::{Tool, icon_button};

const LARGEST_CELL: f32 = 48.0;
/// For the line below the canvas.
const FOOT: f32 = 34.0;
const SCROLL_BAR: f32 = 14.0;
/// Two lines under a canvas that a finger can scroll.
const HINT: f32 = 44.0;
/// The width of the colours or tiles beside the canvas, and their height above it in a tall tab.
const INKS: Vec2 = vec2(232.0, 260.0);

#[derive(Default)]
pub struct Painter {
    pub strokes: Strokes,
    tool: Tool,
    grid: Grid,
    /// The picture with the stroke that is going on, and the project's revision when that began.
    stroke: Option<(Drawing, u64)>,
    selection: Option<Selection>,
    clip: Option<Clip>,
    /// The first and the last cell that could be seen in the last pass.
    in_view: (Spot, Spot),
    wants_keys: bool,
    /// The picture's name, and the size that the user gave its cells.
    zoom: Option<(String, f32)>,
    cell: f32,
}

pub struct Picture<'a> {
    pub saved: &'a Drawing,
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
        if matches!(self.tool, Tool::Eraser | Tool::Pick | Tool::Select) {
            self.tool = Tool::Pen;
        }
    }

    pub fn show_tools(&mut self, ui: &mut Ui, editor: &mut EditorContext, saved: &Drawing) {
        self.tool.choose(ui);
        self.selection.take_if(|it| self.tool != Tool::Select || !it.is_part_of(saved));
        ui.add_space(8.0);
        self.show_actions(ui, editor, saved);
        ui.add_space(8.0);
        for (icon, name, factor) in
            [(tools::ZOOM_OUT, say::zoom_out(), 1.0 / 1.5), (tools::ZOOM_IN, say::zoom_in(), 1.5)]
        {
            if icon_button(ui, icon, None, true, name, Text::default()) {
                let cell = (self.cell * factor).round().clamp(2.0, LARGEST_CELL);
                self.zoom = Some((saved.name.clone(), cell));
            }
        }
    }

    pub fn show_size(&mut self, ui: &mut Ui, editor: &mut EditorContext, picture: &Picture) {
        let (saved, (width, height)) = (picture.saved, picture.saved.letters.size());
        let wide = controls::stepper(ui, &say::width(), width, 1..=picture.largest.0);
        let high = controls::stepper(ui, &say::height(), height, 1..=picture.largest.1);
        if wide.or(high).is_some() {
            let mut resized = saved.clone();
            resized.letters.resize(wide.unwrap_or(width), high.unwrap_or(height));
            let is_cut = resized.letters.filled().count() < saved.letters.filled().count();
            self.save(editor, saved, resized);
            if is_cut {
                editor.send(Command::Tell(say::cells_cut()));
            }
        }
    }

    /// It fills `ui`, and `paint` draws the picture. Gives an ink that the user has picked up.
    pub fn show_canvas(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        picture: &Picture,
        ink: &Ink,
        paint: impl FnOnce(&Ui, &Touch, &Drawing),
    ) -> Option<Ink> {
        let (saved, revision) = (picture.saved, editor.cx.project.revision());
        let stroke = self.stroke.take().filter(|(_, then)| *then == revision);
        let mut drawing = stroke.map_or_else(|| saved.clone(), |(drawing, _)| drawing);
        let size = saved.letters.size();
        self.cell = self.cell_width(picture, ui.available_size() - Vec2::splat(SCROLL_BAR));
        let cell = Vec2::new(self.cell, (self.cell * picture.stretch).round().max(1.0));
        let scrolls =
            (vec2(size.0 as f32, size.1 as f32) * cell - ui.available_size()).max_elem() > 0.0;
        let has_hint = scrolls && ui.input(|input| input.has_touch_screen());
        let height = ui.available_height() - if has_hint { HINT } else { 0.0 };
        let area = ScrollArea::both().id_salt((saved.thing, &saved.name)).max_height(height);
        let shown = area.show(ui, |ui| {
            let touch = self.grid.show(ui, picture.canvas_name.clone(), size, cell);
            let (columns, rows) = touch.in_view(ui);
            self.in_view = ((columns.start, rows.start), (columns.end - 1, rows.end - 1));
            if std::mem::take(&mut self.wants_keys) {
                ui.memory_mut(|memory| memory.request_focus(touch.id));
            }
            let result = self.use_tool(&touch, saved, &mut drawing, ink);
            paint(ui, &touch, &drawing);
            if let Some(selection) =
                result.as_ref().ok().and_then(Option::as_ref).or(self.selection.as_ref())
            {
                paint_frame(ui, &touch, selection.corners());
            }
            touch.show_pointer(ui);
            (touch.ended, result)
        });
        if has_hint {
            let hint = egui::RichText::from(pictures::hold_to_drag()).color(editor.cx.colors.quiet);
            ui.add(egui::Label::new(hint).truncate());
        }
        match shown.inner {
            (false, _) => self.stroke = self.grid.is_in_a_stroke().then_some((drawing, revision)),
            (true, Err(problem)) => editor.send(Command::Report(problem)),
            (true, _) if self.tool == Tool::Pick => {
                let letter = saved.letters.get(self.grid.cursor);
                self.tool = if letter == EMPTY { Tool::Eraser } else { Tool::Pen };
                return saved.ink_of(letter);
            }
            (true, Ok(selection)) => {
                self.wants_keys = selection.is_some();
                self.selection = selection;
                self.save(editor, saved, drawing);
            }
        }
        None
    }

    /// Brings `drawing` up to date with the stroke, and gives what that selects.
    fn use_tool(
        &self,
        touch: &Touch,
        saved: &Drawing,
        drawing: &mut Drawing,
        ink: &Ink,
    ) -> Result<Option<Selection>, Problem> {
        let Some(span) = touch.span.filter(|_| self.tool != Tool::Pick) else { return Ok(None) };
        if self.tool == Tool::Select {
            let held = self.selection.as_ref().filter(|selection| selection.holds(span.0));
            let selection = held.map_or_else(|| Selection::lift(saved, span), |it| it.moved(span));
            *drawing = selection.laid_on(saved);
            return Ok(Some(selection));
        }
        let letter = if self.tool == Tool::Eraser { EMPTY } else { drawing.letter_for(ink)? };
        let shape = self.tool.shape(span);
        if shape.is_some() {
            drawing.letters.clone_from(&saved.letters);
        }
        for &spot in shape.as_ref().unwrap_or(&touch.spots) {
            match self.tool {
                Tool::Fill => drawing.letters.fill(spot, letter),
                _ => drawing.letters.set(spot, letter),
            }
        }
        Ok(None)
    }

    /// As one undo.
    fn save(&mut self, editor: &mut EditorContext, saved: &Drawing, drawing: Drawing) {
        if drawing != *saved {
            let cart = (&**editor.settings, editor.written);
            let changes = self.strokes.changes((saved, drawing), cart, |it| editor.code_has(it));
            editor.change(changes);
        }
    }

    fn cell_width(&self, picture: &Picture, room: Vec2) -> f32 {
        let (width, height) = picture.saved.letters.size();
        let high = room.y / height as f32 / picture.stretch;
        let fitting = match (room.x / width as f32).min(high) {
            // A long level scrolls in any case, so it may as well use the height.
            whole if whole < picture.smallest_cell => high.min(1.5 * picture.smallest_cell),
            whole => whole,
        };
        match &self.zoom {
            Some((name, cell)) if *name == picture.saved.name => *cell,
            _ => fitting.floor().clamp(picture.smallest_cell, LARGEST_CELL),
        }
    }
}

/// Shares out the height that is left, between the inks and the canvas.
pub fn columns(ui: &mut Ui) -> [Ui; 2] {
    let size = vec2(ui.available_width(), controls::room_below(ui, FOOT, 160.0));
    let (all, _) = ui.allocate_exact_size(size, Sense::hover());
    let (inks, canvas) = match size.x < size.y && size.y > 2.0 * INKS.y {
        true => all.split_top_bottom_at_y(all.top() + INKS.y),
        false => all.split_left_right_at_x(all.left() + INKS.x.min(size.x / 2.0).floor()),
    };
    [
        ("inks", inks.with_max_x(inks.right() - 4.0).with_max_y(inks.bottom() - 4.0)),
        ("canvas", canvas),
    ]
    .map(|(name, rect)| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect)))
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

/// Light within dark, so that it shows on any colour.
fn paint_frame(ui: &Ui, touch: &Touch, (first, last): (Spot, Spot)) {
    let (colors, rect) = (theme::colors(ui), touch.cell(first).union(touch.cell(last)));
    ui.painter().rect_stroke(rect, 0, (4.0, colors.well), StrokeKind::Inside);
    ui.painter().rect_stroke(rect.shrink(1.0), 0, (2.0, colors.text), StrokeKind::Inside);
}
