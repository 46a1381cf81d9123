//! The cart that is open, either filling the window or beside its editors. One game runs through both.

use super::bench::Bench;
use super::game::Game;
use super::project::Project;
use super::ui::{BUTTON_HEIGHT, Dialog, Rect, Ui};
use super::{Context, Which, Workspace, share};
use crate::cart::replay::Moment;
use crate::gfx::{SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::input::Event;
use crate::messages::old_studio as say;
use crate::script::Gauges;
use crate::sound::Samples;

/// How long buttons that cover the game stay after the mouse has stopped.
const BUTTON_FRAMES: u32 = 3 * 60;
const BUTTONS_WIDTH: i64 = 38;

pub struct OpenCart {
    pub which: Which,
    pub(super) game: Game,
    pub(super) editors: Option<(Project, Bench)>,
    editing: bool,
    /// Where the game is drawn.
    screen: Rect,
    still_frames: u32,
}

pub enum Leave {
    ToShelf,
    ToEdit(Which),
}

impl OpenCart {
    pub fn new(which: Which, game: Game) -> Self {
        Self {
            which,
            game,
            editors: None,
            editing: false,
            screen: Rect::default(),
            still_frames: 0,
        }
    }

    pub fn start_editing(&mut self, project: Project) {
        (self.editors, self.editing) = (Some((project, Bench::default())), true);
    }

    pub fn is_editing(&self) -> bool {
        self.editing
    }

    pub fn title(&self) -> String {
        let folder = self.editors.as_ref().map(|(project, _)| project.saved.name.as_str());
        folder
            .filter(|_| self.editing)
            .or(self.game.session.cart().map(|cart| cart.title()))
            .unwrap_or("")
            .into()
    }

    /// A sound that is being edited is heard alone.
    pub fn samples(&self) -> Option<&Samples> {
        self.bench().and_then(Bench::samples).or(self.game.samples())
    }

    pub fn close(mut self) {
        self.game.session.close();
    }

    /// Takes in edits and plays a frame. True if the picture may have changed.
    pub fn work(
        &mut self,
        moment: &Moment,
        ui: &mut Ui,
        workspace: &mut dyn Workspace,
        gauges: Gauges,
    ) -> bool {
        let news = match (&mut self.editors, &self.which) {
            (Some((project, _)), _) => {
                project.sync(workspace, ui);
                project.take_news()
            }
            (None, Which::Stored(address)) => workspace.changes(address),
            (None, Which::BuiltIn(_)) => None,
        };
        let mut changed = news.map(|files| self.game.load(files)).is_some() || moment.restart;
        if moment.restart {
            self.game.restart();
        }
        moment.events.iter().for_each(|event| self.route(event, ui));
        changed |= self.game.tick(ui.dialog.is_some());
        if self.game.take_relapse(gauges) {
            ui.tell(say::STOPPED_AGAIN);
        }
        self.game.session.take_reports();
        if let Some((project, bench)) = self.editors.as_mut().filter(|_| self.editing) {
            changed |=
                bench.work(&mut Context { ui, workspace, gauges, project, game: &mut self.game });
        }
        changed
    }

    pub fn draw_bench(
        &mut self,
        ui: &mut Ui,
        workspace: &mut dyn Workspace,
        gauges: Gauges,
        (mut bar, area): (Rect, Rect),
        zoom: i64,
    ) -> Option<Leave> {
        let (project, bench) = self.editors.as_mut()?;
        let to_shelf = ui.button(&mut bar, &say::SHELF);
        if ui.button(&mut bar, &say::PLAY) {
            (self.editing, self.still_frames, project.wants_saving) = (false, 0, true);
            self.game.play_normally();
        }
        share::carry_out(ui, workspace, &mut self.game.session, Some(&project.saved), gauges);
        bench.draw(
            &mut Context { ui, workspace, gauges, project, game: &mut self.game },
            bar,
            area,
            zoom,
        );
        self.screen = bench.screen;
        project.secure(workspace, ui);
        to_shelf.then_some(Leave::ToShelf)
    }

    pub fn draw_player(
        &mut self,
        ui: &mut Ui,
        workspace: &mut dyn Workspace,
        gauges: Gauges,
        mut area: Rect,
    ) -> Option<Leave> {
        let (width, height) = (SCREEN_WIDTH as i64, SCREEN_HEIGHT as i64);
        self.screen = Rect::new((area.w - width) / 2, (area.h - height) / 2, width, height);
        ui.canvas.paste(&self.game.session.picture(), self.screen.x, self.screen.y);
        share::carry_out(ui, workspace, &mut self.game.session, None, gauges);
        self.still_frames = self.still_frames.saturating_add(1);
        let hidden = self.screen.x < BUTTONS_WIDTH
            && self.screen.y < BUTTON_HEIGHT
            && self.still_frames > BUTTON_FRAMES;
        let actions = [&say::SHELF, &say::EDIT, &say::SHARE, &say::HELP];
        let mut row = area.cut_top(if hidden { 0 } else { BUTTON_HEIGHT });
        let [shelf, edit, share, help] = actions.map(|action| {
            let pressed = ui.button(&mut row, action);
            if self.screen.y < BUTTON_HEIGHT {
                row = area.cut_top(row.h);
            }
            pressed
        });
        if share {
            share::offer(ui);
        } else if help {
            ui.dialog = Some(Dialog::Help);
        }
        self.editing = edit && self.editors.is_some();
        // A pad has no other way back.
        let shelf = shelf || ui.input.holds("pad_select") && ui.input.holds("pad_start");
        shelf
            .then_some(Leave::ToShelf)
            .or((edit && !self.editing).then(|| Leave::ToEdit(self.which.clone())))
    }

    fn bench(&self) -> Option<&Bench> {
        self.editors.as_ref().filter(|_| self.editing).map(|(_, bench)| bench)
    }

    /// Gives the game the events that are meant for it.
    fn route(&mut self, event: &Event, ui: &Ui) {
        let has_keys = ui.dialog.is_none() && self.bench().is_none_or(Bench::game_has_keys);
        let is_meant = match event {
            Event::Up(_) => true,
            Event::Text(_) => has_keys,
            Event::Down(key) => match key.name() {
                name if name.starts_with("pad_") => ui.dialog.is_none(),
                name if name.starts_with("mouse_") => has_keys && ui.hovers(self.screen),
                name if say::FUNCTION_KEYS.contains(&name) => false,
                name => has_keys && !(self.editing && name != "ctrl" && ui.input.holds_ctrl()),
            },
            Event::Mouse(x, y) => {
                self.still_frames = 0;
                let scale = (SCREEN_WIDTH as i64 / self.screen.w.max(1)) as i32;
                let within = |at: i32, start: i64, most: usize| {
                    at.saturating_sub(start as i32).saturating_mul(scale).clamp(0, most as i32 - 1)
                };
                if has_keys && (!self.editing || ui.hovers(self.screen)) {
                    self.game.send(Event::Mouse(
                        within(*x, self.screen.x, SCREEN_WIDTH),
                        within(*y, self.screen.y, SCREEN_HEIGHT),
                    ));
                }
                false
            }
        };
        if is_meant {
            self.game.send(event.clone());
        }
    }
}
