//! Paints a field and a queue of pieces to play from.

use super::grid::Grid;
use super::{EditorContext, controls};
use crate::blocks::PieceKind;
use crate::gfx::Color;
use crate::inventions::can_set_scene;
use crate::lab::Subject;
use crate::messages::pieces as say;
use crate::studio::model::editors::{PaintedScene, PieceCommand};
use crate::studio::model::{Command, Question};
use crate::studio::widgets;
use egui::{Ui, Vec2};

const MOST_ROWS: usize = 10;
const MOST_QUEUED: usize = 20;
const CELL: f32 = 22.0;

#[derive(Default)]
pub struct SceneView {
    grid: Grid,
    paints_the_piece: bool,
    /// The scene during a stroke, and whether that stroke empties cells.
    stroke: Option<(PaintedScene, bool)>,
}

impl SceneView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
        let Some(subject) = editor.state().lab.subject() else { return };
        let can_be_set = can_set_scene(editor.sources, editor.settings);
        let Some((width, height)) = subject.field_size.filter(|_| can_be_set) else {
            return drop(ui.label(say::no_scenes()));
        };
        ui.horizontal_wrapped(|ui| show_playing(ui, editor));
        ui.horizontal_wrapped(|ui| show_queue(ui, editor, kind));
        ui.horizontal_wrapped(|ui| {
            ui.label(say::paint_with());
            for (is_piece, label) in
                [(false, say::plain_cells()), (true, say::cells_of(&*kind.name))]
            {
                if controls::chip(ui, self.paints_the_piece == is_piece, label).clicked() {
                    self.paints_the_piece = is_piece;
                }
            }
            if ui.button(say::clear_scene()).clicked() {
                let queue = editor.state().scene.queue.clone();
                editor.send(PieceCommand::Paint(PaintedScene { queue, ..PaintedScene::default() }));
            }
        });
        let brush = self.paints_the_piece.then(|| kind.name.to_string());
        self.show_field(
            ui,
            editor,
            subject,
            brush,
            (width as usize, MOST_ROWS.min(height as usize)),
        );
    }

    /// A stroke that starts on a cell like the brush empties cells.
    fn show_field(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        subject: &Subject,
        brush: Option<String>,
        size: (usize, usize),
    ) {
        let cell = (ui.available_width() / size.0 as f32).floor().clamp(4.0, CELL);
        let touch = self.grid.show(ui, say::scene_grid(), size, Vec2::splat(cell));
        let (saved, from_the_floor) =
            (&editor.state().scene, |(x, y): (usize, usize)| (x, size.1 - 1 - y));
        for place in touch.spots.iter().copied().map(from_the_floor) {
            let begun = || (saved.clone(), saved.cells.get(&place) == Some(&brush));
            let (scene, empties) = self.stroke.get_or_insert_with(begun);
            _ = if *empties {
                scene.cells.remove(&place)
            } else {
                scene.cells.insert(place, brush.clone())
            };
        }
        let scene = self.stroke.as_ref().map_or(saved, |(scene, _)| scene);
        ui.painter().rect_filled(touch.rect, 0, editor.cx.colors.faint);
        for spot in (0..size.1).flat_map(|y| (0..size.0).map(move |x| (x, y))) {
            ui.painter().rect_filled(touch.cell(spot).shrink(0.5), 0, editor.cx.colors.well);
            let Some(name) = scene.cells.get(&from_the_floor(spot)) else { continue };
            let kind = name.as_ref().and_then(|name| subject.pieces.get(name));
            let color = kind.and_then(|kind| editor.settings.palette.get(&kind.color));
            let tile = kind.and_then(|kind| editor.tile_of(kind));
            controls::cell(ui.painter(), touch.cell(spot), color.unwrap_or(Color::GRAY), tile);
        }
        touch.show_pointer(ui);
        if let Some((scene, _)) = self.stroke.take_if(|_| touch.ended) {
            editor.send(PieceCommand::Paint(scene));
        }
    }
}

fn show_playing(ui: &mut Ui, editor: &mut EditorContext) {
    if widgets::main_button(ui, say::play_scene(), say::play_scene_tip()).clicked() {
        editor.send(PieceCommand::PlayScene);
    }
    if editor.cx.open.game.playback.session().scene().is_none() {
        return;
    }
    if widgets::button(ui, say::keep_scene(), say::keep_scene_tip()).clicked() {
        let keep = |title: &str, _: &mut _| Ok(PieceCommand::KeepScene(title.into()).into());
        editor.send(Command::Ask(Question::new(say::name_the_test(), "", keep)));
    }
    if widgets::button(ui, say::leave_scene(), say::leave_scene_tip()).clicked() {
        editor.send(PieceCommand::LeaveScene);
    }
}

fn show_queue(ui: &mut Ui, editor: &mut EditorContext, kind: &PieceKind) {
    let mut scene = editor.state().scene.clone();
    ui.label(say::queue());
    let mut removed = None;
    for (index, name) in scene.queue.iter().enumerate() {
        let label = say::queued(index + 1, name);
        removed =
            widgets::button(ui, label, say::queued_tip()).clicked().then_some(index).or(removed);
    }
    if let Some(index) = removed {
        scene.queue.remove(index);
    }
    let has_room = scene.queue.len() < MOST_QUEUED;
    if has_room
        && widgets::button(ui, say::queue_piece(&*kind.name), say::queue_piece_tip()).clicked()
    {
        scene.queue.push(kind.name.to_string());
    }
    if scene != editor.state().scene {
        editor.send(PieceCommand::Paint(scene));
    }
}
