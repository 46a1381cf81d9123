//! The shelf and the editors, drawn into a framebuffer and driven by input events alone.

mod bench;
mod buffer;
mod checks;
mod code;
mod editors;
mod game;
pub mod kept;
mod lesson;
mod open_cart;
mod project;
mod share;
mod shelf;
#[cfg(test)]
mod tests;
mod ui;
mod view;
mod workspace;

pub use workspace::{Signal, Workspace};

use crate::cart::replay::Moment;
use crate::cart::{CartFiles, archive, bundled, edit};
use crate::gfx::{Canvas, Color};
use crate::messages::{Problem, old_studio as say};
use crate::script::Gauges;
use crate::sound::{SAMPLES_PER_FRAME, Samples};
use game::Game;
use kept::ORIGIN;
use open_cart::{Leave, OpenCart};
use project::Project;
use shelf::{Shelf, Wish};
use ui::{Dialog, Rect, Ui, theme};
use view::View;

/// A click is drawn before it takes effect, so a change shows in full only some frames later.
const SETTLING_FRAMES: u32 = 3;
const SHELF_REFRESH_FRAMES: u64 = 60;

/// A cart to open.
#[derive(Clone, PartialEq)]
pub enum Which {
    /// Inside the program.
    BuiltIn(CartFiles),
    /// An address for the `Workspace`.
    Stored(String),
}

pub struct Studio {
    ui: Ui,
    workspace: Box<dyn Workspace>,
    gauges: Gauges,
    seed: u64,
    view: View,
    shelf: Shelf,
    /// The shelf shows when there is none.
    open: Option<OpenCart>,
    frames: u64,
    /// How many more frames to draw, if nothing else happens.
    awake: u32,
}

/// What an editor works with.
struct Context<'a> {
    ui: &'a mut Ui,
    workspace: &'a mut dyn Workspace,
    gauges: Gauges,
    project: &'a mut Project,
    game: &'a mut Game,
}

impl Studio {
    /// The smallest picture that the shelf and the editors are drawn in.
    pub const SIZE: (usize, usize) = (640, 360);

    pub fn new(workspace: Box<dyn Workspace>, gauges: Gauges, seed: u64) -> Self {
        let (ui, view, shelf) = (Ui::new(Self::SIZE), View::default(), Shelf::default());
        Self {
            ui,
            workspace,
            gauges,
            seed,
            view,
            shelf,
            open: None,
            frames: 0,
            awake: SETTLING_FRAMES,
        }
    }

    pub fn play(&mut self, cart: Which) {
        if let Some(files) = self.ui.report(cart.read(&*self.workspace)) {
            self.close();
            let game = Game::new(files, &*self.workspace, self.gauges, self.seed);
            self.seed = self.seed.wrapping_add(1);
            self.open = Some(OpenCart::new(cart, game));
        }
    }

    /// A cart that cannot be written to is copied first. A bundled one is copied only once.
    pub fn edit(&mut self, cart: Which) {
        let address = match &cart {
            Which::Stored(address) => self.workspace.editable(address),
            Which::BuiltIn(_) => None,
        };
        let Some(address) = address else { return self.edit_own_copy(&cart) };
        let project = Project::open(address.clone(), &*self.workspace, &mut self.ui);
        let Some(project) = self.ui.report(project) else { return };
        if self.open.as_ref().is_none_or(|open| open.which != cart) {
            self.play(Which::Stored(address));
        }
        if let Some(open) = &mut self.open {
            open.start_editing(project);
        }
    }

    /// Returns whether the picture was drawn again. When it was not, there is no sound either.
    pub fn frame(&mut self, moment: &Moment, signals: &[Signal]) -> bool {
        self.ui.input.begin_frame(&moment.events);
        signals.iter().for_each(|signal| self.take_signal(signal));
        let worked = match &mut self.open {
            Some(open) => open.work(moment, &mut self.ui, &mut *self.workspace, self.gauges),
            None => {
                let due = self.frames.is_multiple_of(SHELF_REFRESH_FRAMES);
                // No picture is made in a frame that refreshes, so that the shelf shows at once.
                due && self.shelf.refresh(&*self.workspace, false) || self.shelf.work(self.gauges)
            }
        };
        let input = &self.ui.input;
        let used = !moment.events.is_empty()
            || !signals.is_empty()
            || !input.strokes.is_empty()
            || input.grip.is_some();
        self.awake = if worked | used | self.ui.age_notice() {
            SETTLING_FRAMES
        } else {
            self.awake.saturating_sub(1)
        };
        self.frames += 1;
        if self.awake > 0 {
            self.draw();
        }
        self.awake > 0
    }

    /// Its size follows the room there is. Show it at the largest whole scale that fits.
    pub fn picture(&self) -> &Canvas {
        &self.ui.canvas
    }

    pub fn samples(&self) -> &Samples {
        self.open.as_ref().and_then(OpenCart::samples).unwrap_or(&[0; SAMPLES_PER_FRAME])
    }

    pub fn title(&self) -> String {
        self.open.as_ref().map_or_else(String::new, OpenCart::title)
    }

    /// Closes the open cart. Its unsaved edits stay as drafts.
    pub fn close(&mut self) {
        if let Some(open) = self.open.take() {
            open.close();
        }
        self.awake = SETTLING_FRAMES;
    }

    fn take_signal(&mut self, signal: &Signal) {
        match signal {
            Signal::Resized(0, _) | Signal::Resized(_, 0) => {}
            Signal::Resized(width, height) => self.view.room = ((*width).into(), (*height).into()),
            Signal::Wheel(notches) => {
                self.ui.input.wheel = self.ui.input.wheel.saturating_add(*notches)
            }
            Signal::Dropped(address) => self.play(Which::Stored(address.clone())),
        }
    }

    fn draw(&mut self) {
        // The screen under a dialog gets no input.
        let dialog =
            self.ui.dialog.take().map(|dialog| (dialog, std::mem::take(&mut self.ui.input)));
        let playing = dialog.is_none() && self.open.as_ref().is_some_and(|open| !open.is_editing());
        let area = match playing {
            true => self.ui.begin(self.view.play_size(), Color::BLACK),
            false => self.ui.begin(self.view.studio_size(), theme::PANEL),
        };
        self.draw_screen(area);
        self.ui.draw_notice();
        if let Some((dialog, input)) = dialog {
            self.ui.input = input;
            self.ui.draw_dialog(dialog);
        }
    }

    fn draw_screen(&mut self, mut area: Rect) {
        let (ui, workspace) = (&mut self.ui, &mut *self.workspace);
        let Some(open) = &mut self.open else {
            let mut head = Rect::default();
            let wish = self.shelf.draw(ui, area, &mut head);
            draw_view_buttons(ui, &mut self.view, &mut head);
            return match wish {
                Some(Wish::Play(cart)) => self.play(cart),
                Some(Wish::Edit(cart)) => self.edit(cart),
                Some(Wish::Copy(cart, name)) => drop(self.edit_new_copy(&cart, &name)),
                None => {}
            };
        };
        let leave = if open.is_editing() {
            let mut bar = area.cut_top(ui::BUTTON_HEIGHT);
            ui.fill(bar, theme::BAR);
            draw_view_buttons(ui, &mut self.view, &mut bar);
            open.draw_bench(ui, workspace, self.gauges, (bar, area), self.view.text_zoom())
        } else {
            open.draw_player(ui, workspace, self.gauges, area)
        };
        match leave {
            Some(Leave::ToShelf) => {
                self.close();
                self.shelf.refresh(&*self.workspace, true);
            }
            Some(Leave::ToEdit(cart)) => self.edit(cart),
            None => {}
        }
    }

    /// A cart that has been copied before opens that copy, with the work that is in it.
    fn edit_own_copy(&mut self, cart: &Which) {
        let Some(files) = self.ui.report(cart.read(&*self.workspace)) else { return };
        let is_game = bundled::cart(&files.name).as_ref() == Some(&files);
        let name = if is_game { format!("my-{}", files.name) } else { files.name.clone() };
        // What is bundled changes from release to release, so it goes by its name.
        let is_bundled = is_game || bundled::lessons().any(|lesson| lesson == files);
        let origin = format!("{ORIGIN}{}", if is_bundled { name.clone() } else { files.hash() });
        let earlier = self
            .workspace
            .carts()
            .into_iter()
            .find(|own| self.workspace.fetch(own, &origin).is_some());
        if let Some(address) = earlier {
            self.ui.tell(say::earlier_copy(&address));
            self.edit(Which::Stored(address));
        } else if let Some(address) = self.edit_new_copy(cart, &name) {
            self.ui.report(self.workspace.keep(&address, &origin, Some(b"\n")));
        }
    }

    fn edit_new_copy(&mut self, cart: &Which, name: &str) -> Option<String> {
        let made = cart.read(&*self.workspace).and_then(|files| {
            if !archive::is_plain_name(name) {
                return Err(say::bad_file_name(name));
            }
            // A cart.yaml too broken to take a new id is still worth opening, to mend it.
            let as_it_is = CartFiles { name: name.into(), ..files.clone().in_a_folder() };
            self.workspace.create(
                &edit::own_copy(files, name, self.seed.wrapping_add(self.frames))
                    .unwrap_or(as_it_is),
            )
        });
        let address = self.ui.report(made)?;
        self.ui.tell(say::copy_made(&address));
        self.edit(Which::Stored(address.clone()));
        Some(address)
    }
}

impl Which {
    fn read(&self, workspace: &dyn Workspace) -> Result<CartFiles, Problem> {
        match self {
            Self::BuiltIn(files) => Ok(files.clone()),
            Self::Stored(address) => workspace.read(address),
        }
    }
}

fn draw_view_buttons(ui: &mut Ui, view: &mut View, bar: &mut Rect) {
    if ui.button_on_right(bar, &say::HELP) {
        ui.dialog = Some(Dialog::Help);
    }
    // Plus has a key of its own on some keyboards, which is where others have `]`.
    let larger = ui.button_on_right(bar, &say::LARGER) | ui.input.take("ctrl+right_bracket");
    let steps = i64::from(larger) - i64::from(ui.button_on_right(bar, &say::SMALLER));
    if steps != 0 {
        view.zoom_by(steps);
    }
}
