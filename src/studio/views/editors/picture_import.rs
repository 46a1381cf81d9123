//! The dialog that asks how a picture is to be cut into tiles, or how small it is to be made.

use super::{EditorContext, controls, painter, thumbnails};
use crate::gfx::sheet::{self, Cutting};
use crate::messages::{Problem, Text, editors, pictures as say, studio};
use crate::studio::model::editors::{Command, ImportWay, PictureImport};
use crate::studio::{theme, widgets};
use egui::load::SizedTexture;
use egui::{Id, Modal, Rect, Sense, TextureHandle, Ui, Vec2, vec2};
use std::rc::Rc;

/// A bigger sheet is shown with fewer pixels.
const LARGEST_SHOWN: (usize, usize) = (1024, 1024);
/// Smaller tiles would be millions on a big sheet.
const SMALLEST_TILE: usize = 4;

#[derive(Default)]
pub struct ImportDialog(Option<Choices>);

struct Choices {
    picture: Rc<PictureImport>,
    cuts: bool,
    cutting: Cutting,
    is_oblong: bool,
    size: (usize, usize),
    whole: TextureHandle,
    /// The way that was last tried.
    tried: Option<(ImportWay, Outcome)>,
}

/// How many sprites a way gives, and the first of them.
type Outcome = Result<(usize, TextureHandle), Problem>;

impl ImportDialog {
    pub fn show(&mut self, ui: &Ui, editor: &mut EditorContext) {
        let waiting = editor.state().pictures.first();
        self.0.take_if(|shown| waiting.is_none_or(|it| !Rc::ptr_eq(it, &shown.picture)));
        let Some(picture) = waiting else { return };
        let choices = self.0.get_or_insert_with(|| Choices::new(ui, picture));
        let dialog = Modal::new(Id::unique("picture import")).show(ui.ctx(), |ui| choices.show(ui));
        if dialog.inner.is_some() || dialog.should_close() {
            editor.send(Command::Import(dialog.inner));
        }
    }
}

impl Choices {
    fn new(ui: &Ui, picture: &Rc<PictureImport>) -> Self {
        let (width, height) = picture.size();
        let side = if width.min(height) < 16 || (width, height) == (16, 16) { 8 } else { 16 };
        let shown = sheet::shrunk(&picture.frames[0], sheet::fitted(picture.size(), LARGEST_SHOWN));
        Self {
            picture: picture.clone(),
            cuts: picture.frames.len() == 1 && !picture.is_photo,
            cutting: Cutting { tile: (side, side), gap: 0, border: 0 },
            is_oblong: false,
            size: picture.largest(),
            whole: thumbnails::texture_of(ui, &shown),
            tried: None,
        }
    }

    /// Gives the way that the user has agreed to.
    fn show(&mut self, ui: &mut Ui) -> Option<ImportWay> {
        let (screen, picture) = (ui.ctx().content_rect().size(), self.picture.clone());
        ui.set_width((screen.x - 64.0).min(720.0));
        ui.heading(say::import_title(&picture.title, picture.size().0, picture.size().1));
        if picture.frames.len() == 1 {
            ui.horizontal_wrapped(|ui| {
                for (cuts, label) in [(true, say::cut_into_tiles()), (false, say::make_smaller())] {
                    if widgets::toggle(ui, self.cuts == cuts, label, Text::default()).clicked() {
                        self.cuts = cuts;
                    }
                }
            });
        }
        let way = ui.horizontal_wrapped(|ui| self.show_numbers(ui)).inner;
        self.tried.take_if(|(tried, _)| *tried != way);
        let (_, outcome) = self.tried.get_or_insert_with(|| {
            (way, picture.sprites(way).map(|all| (all.len(), thumbnails::texture_of(ui, &all[0]))))
        });
        let outcome = outcome.clone();
        let size = vec2(ui.available_width(), (screen.y - 300.0).clamp(60.0, 480.0));
        let room = widgets::area(ui, size, Sense::hover(), say::import_preview()).rect;
        painter::paint_checks(ui, room, Vec2::splat(12.0));
        let smaller = outcome.as_ref().ok().filter(|_| !self.cuts).map(|(_, first)| first);
        let shown = thumbnails::paint_within(
            ui,
            SizedTexture::from_handle(smaller.unwrap_or(&self.whole)),
            room,
        );
        match &outcome {
            Ok((count, _)) if self.cuts => self.show_cuts(ui, shown, *count),
            Ok((count, _)) => _ = ui.label(say::shrunk_to(*count, self.size.0, self.size.1)),
            Err(problem) => _ = widgets::problem(ui, problem),
        }
        let buttons = ui.horizontal(|ui| {
            let import = ui.add_enabled_ui(outcome.is_ok(), |ui| {
                widgets::main_button(ui, say::import_now(), Text::default())
            });
            if ui.button(studio::cancel()).clicked() {
                ui.close();
            }
            import.inner.clicked()
        });
        buttons.inner.then_some(way)
    }

    fn show_numbers(&mut self, ui: &mut Ui) -> ImportWay {
        if self.cuts {
            let Cutting { tile, gap, border } = &mut self.cutting;
            *tile =
                controls::tile_size(ui, *tile, SMALLEST_TILE, &mut self.is_oblong).unwrap_or(*tile);
            for (name, number) in [(say::gap(), gap), (say::border(), border)] {
                *number = controls::stepper(ui, &name, *number, 0..=64).unwrap_or(*number);
            }
            return ImportWay::Cut(self.cutting);
        }
        let (whole, most) = (self.picture.size(), self.picture.largest());
        if let Some(width) = controls::stepper(ui, &editors::width(), self.size.0, 1..=most.0) {
            self.size = sheet::fitted(whole, (width, most.1));
        }
        if let Some(height) = controls::stepper(ui, &editors::height(), self.size.1, 1..=most.1) {
            self.size = sheet::fitted(whole, (most.0, height));
        }
        ImportWay::Shrink(self.size.0, self.size.1)
    }

    /// Draws a line along each side of each tile on the sheet, which is `shown` there.
    fn show_cuts(&self, ui: &mut Ui, shown: Rect, count: usize) {
        let (cutting, sheet) = (self.cutting, &self.picture.frames[0]);
        let ((columns, rows), scale) = (cutting.count(sheet), shown.width() / sheet.width() as f32);
        let at = |(x, y): (usize, usize)| (shown.min + vec2(x as f32, y as f32) * scale).round();
        let end = |place| {
            (cutting.corner(place).0 + cutting.tile.0, cutting.corner(place).1 + cutting.tile.1)
        };
        let last = end((columns - 1, rows - 1));
        let (all, ink) =
            (Rect::from_min_max(at(cutting.corner((0, 0))), at(last)), theme::colors(ui).accent);
        for edge in (0..columns).flat_map(|x| [at(cutting.corner((x, 0))).x, at(end((x, 0))).x]) {
            ui.painter().rect_filled(all.with_min_x(edge).with_max_x(edge + 1.0), 0, ink);
        }
        for edge in (0..rows).flat_map(|y| [at(cutting.corner((0, y))).y, at(end((0, y))).y]) {
            ui.painter().rect_filled(all.with_min_y(edge).with_max_y(edge + 1.0), 0, ink);
        }
        ui.label(say::tiles_found(count, columns * rows - count));
        let (right, below) = (sheet.width() - last.0, sheet.height() - last.1);
        // The line is kept free, so that the buttons do not move under the pointer.
        let is_left_over = right.max(below) > cutting.gap.max(cutting.border);
        ui.add_visible(is_left_over, egui::Label::new(say::left_over(right, below)));
    }
}
