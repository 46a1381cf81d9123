//! Draws the model, and gives back what the user asks of it. Nothing here changes a file or a game.

mod bar;
mod card;
mod checks;
mod code;
mod comparison;
mod debug;
mod dialogs;
mod difference;
mod edit_screen;
mod editors;
mod file_browser;
mod game;
mod game_column;
mod grading;
mod guest;
mod help;
mod inspect;
mod layout;
mod lesson;
mod lesson_help;
mod markdown;
mod notices;
mod people;
mod play_screen;
mod settings;
mod share;
mod shelf;
mod shortcuts;
mod time;
mod undo;
mod versions;

use super::model::{Command, Model, Open, Project};
use super::theme::{self, Colors};
use egui::{Context, Popup, Rect, Ui};

/// What a view of the cart being edited works with.
pub struct Cx<'a> {
    pub model: &'a Model,
    pub open: &'a Open,
    pub project: &'a Project,
    pub colors: &'static Colors,
    commands: &'a mut Vec<Command>,
}

#[derive(Default)]
pub struct Views {
    shelf: shelf::ShelfView,
    grading: Option<grading::GradingView>,
    /// They last as long as that visit to a cart.
    cart: Option<(u64, CartViews)>,
    dialogs: dialogs::Dialogs,
    fingers: bar::Fingers,
}

#[derive(Default)]
struct CartViews {
    game: game::GameView,
    play_screen: play_screen::PlayScreen,
    edit_screen: edit_screen::EditScreen,
}

impl Cx<'_> {
    /// It is carried out at the end of the pass, and another pass follows.
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }
}

impl Views {
    pub fn show(&mut self, ui: &mut Ui, model: &Model) -> Vec<Command> {
        let colors = theme::colors(ui);
        let (mut commands, shortcuts) = (Vec::new(), shortcuts::read(ui, model));
        self.dialogs.take_keyboard(ui, model);
        self.fingers.watch(ui, model.open.as_ref().map(|open| (open.visit, open.is_editing)));
        ui.painter().rect_filled(ui.max_rect(), 0, colors.panel);
        self.cart.take_if(|(visit, _)| model.open.as_ref().is_none_or(|open| open.visit != *visit));
        self.grading.take_if(|_| model.grading.is_none());
        if model.open.is_some() || model.dialog.is_some() {
            self.shelf.forget_deletion();
        }
        if let Some(open) = &model.open {
            let (_, views) = self.cart.get_or_insert_with(|| (open.visit, CartViews::default()));
            match open.project.as_ref().filter(|_| open.is_editing) {
                Some(project) => {
                    let mut cx = Cx { model, open, project, colors, commands: &mut commands };
                    views.edit_screen.show(ui, &mut cx, &mut views.game);
                }
                None => {
                    views.play_screen.show(ui, model, &mut views.game, &mut commands);
                    let game = views.game.rect.unwrap_or(Rect::NOTHING);
                    bar::volume::beside_game(ui, game, &model.preferences, &mut commands);
                }
            }
        } else if model.grading.is_some() {
            let room = bar::above_grading(ui, model, &mut commands);
            layout::pane(ui, room.shrink(8.0), "grading", |ui| {
                self.grading.get_or_insert_default().show(ui, model, &mut commands);
            });
        } else {
            self.shelf.show(ui, model, &mut commands);
        }
        self.dialogs.show(ui, model, &mut commands);
        notices::show(ui, model, &mut commands);
        // What was typed in this frame comes before the key that saves it.
        commands.extend(shortcuts);
        commands
    }

    pub fn game_rect(&self) -> Option<Rect> {
        self.cart.as_ref()?.1.game.rect
    }
}

pub fn game_has_keys(context: &Context, model: &Model) -> bool {
    let is_taken = context.memory(|it| it.focused().is_some() || it.top_modal_layer().is_some());
    let is_marking = model.grading.as_ref().is_some_and(|grading| grading.game().is_some());
    (is_marking || model.open.as_ref().is_some_and(Open::wants_keys_in_game))
        && model.dialog.is_none()
        && !is_taken
        && !Popup::is_any_open(context)
}
