//! Plays the frames of the chosen sprite, and shows the line of code that does the same.

use super::{EditorContext, controls, thumbnails};
use crate::cart::edit::Thing;
use crate::cart::edit::sprites::Animation;
use crate::messages::pictures as say;
use crate::studio::model::editors::Command;
use crate::studio::{theme, widgets};
use egui::{Label, Rect, RichText, Sense, Ui, Vec2, vec2};

const FRAMES_A_SECOND: f64 = 60.0;
const HEIGHT: f32 = 96.0;

pub struct Preview {
    is_on: bool,
    /// For how many of the game's frames each sprite shows.
    pace: usize,
}

impl Default for Preview {
    fn default() -> Self {
        Self { is_on: false, pace: 8 }
    }
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext, name: &str) {
        self.is_on ^= widgets::toggle(ui, self.is_on, say::animate(), say::animate_tip()).clicked();
        if !self.is_on {
            return;
        }
        let animation = Animation::of(name, editor.settings);
        let (frames, next) = (animation.frames(), animation.next_name());
        if frames.len() < 2 {
            controls::quiet(ui, say::needs_a_frame(&next));
        } else {
            self.play(ui, editor, &frames);
            self.pace = controls::stepper(ui, &say::pace(), self.pace, 1..=60).unwrap_or(self.pace);
        }
        if widgets::button(ui, say::next_frame(), say::next_frame_tip(&next)).clicked()
            && let Some(copy) = Thing::Sprite.copy(name, editor.written)
            && !Thing::Sprite.is_in(editor.settings, &next)
        {
            editor.send(Command::Add(Thing::Sprite, next, copy));
        }
    }

    /// False if there is no animation to show the code of.
    pub fn show_code(&self, ui: &mut Ui, editor: &EditorContext, name: &str) -> bool {
        let animation = self.is_on.then(|| Animation::of(name, editor.settings));
        let Some(animation) = animation.filter(|it| it.frames().len() > 1) else { return false };
        let code = animation.code(self.pace);
        ui.horizontal(|ui| {
            if ui.button(say::copy_code()).clicked() {
                ui.ctx().copy_text(code.clone());
            }
            ui.add(Label::new(RichText::new(code).monospace()).truncate());
        });
        true
    }

    fn play(&self, ui: &mut Ui, editor: &EditorContext, frames: &[&str]) {
        let size = vec2(ui.available_width(), HEIGHT);
        let area = widgets::area(ui, size, Sense::hover(), say::preview(frames.len()));
        let room = area.on_hover_text(say::pace_tip(self.pace)).rect;
        if !ui.is_rect_visible(room) {
            return;
        }
        let seconds = self.pace as f64 / FRAMES_A_SECOND;
        let turns = ui.input(|input| input.time) / seconds;
        ui.ctx().request_repaint_after_secs(((1.0 - turns.fract()) * seconds) as f32);
        ui.painter().rect_filled(room, 0, theme::colors(ui).well);
        // As in the game, frames of different sizes share their top left corner.
        let sizes = frames.iter().map(|name| &editor.settings.sprites[*name]);
        let all =
            sizes.map(|it| vec2(it.width() as f32, it.height() as f32)).fold(Vec2::ONE, Vec2::max);
        let scale = (room.shrink(4.0).size() / all).min_elem();
        let scale = if scale > 1.0 { scale.floor() } else { scale };
        if let Some(texture) = editor.thumbnails.sprite(ui, frames[turns as usize % frames.len()]) {
            let corner = (room.center() - all * scale / 2.0).round();
            thumbnails::paint(ui, texture, Rect::from_min_size(corner, texture.size * scale));
        }
    }
}
