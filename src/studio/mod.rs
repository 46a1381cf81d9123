//! The shelf and the editors, drawn into a framebuffer and driven by input events alone.

mod workspace;

pub use workspace::{Signal, Workspace};

use crate::cart::replay::Moment;
use crate::cart::{CartFiles, bundled};
use crate::console::{Session, Setup};
use crate::gfx::Canvas;
use crate::script::Gauges;
use crate::sound::Samples;

/// A cart to open.
#[derive(Clone)]
pub enum Which {
    /// Inside the program.
    BuiltIn(CartFiles),
    /// An address for the `Workspace`.
    Stored(String),
}

pub struct Studio {
    workspace: Box<dyn Workspace>,
    setup: Setup,
    session: Session,
    picture: Canvas,
}

impl Studio {
    /// The smallest picture that it draws.
    pub const SIZE: (usize, usize) = (640, 360);

    pub fn new(workspace: Box<dyn Workspace>, gauges: Gauges, seed: u64) -> Self {
        let setup = Setup { seed, ..Setup::quiet(gauges) };
        let session = Session::new(setup.clone(), workspace.store());
        let mut studio = Self { workspace, setup, session, picture: Canvas::screen() };
        if let Some(files) = bundled::cart("kistris") {
            studio.play(Which::BuiltIn(files));
        }
        studio
    }

    pub fn play(&mut self, cart: Which) {
        self.session = Session::new(self.setup.clone(), self.workspace.store());
        self.session.load(match cart {
            Which::BuiltIn(files) => Ok(files),
            Which::Stored(address) => self.workspace.read(&address),
        });
    }

    pub fn edit(&mut self, cart: Which) {
        self.play(cart);
    }

    /// Returns whether the picture was drawn again.
    pub fn frame(&mut self, moment: &Moment, _: &[Signal]) -> bool {
        self.session.frame(moment);
        self.picture = self.session.picture();
        true
    }

    /// Its size follows the room there is. Show it at the largest whole scale that fits.
    pub fn picture(&self) -> &Canvas {
        &self.picture
    }

    pub fn samples(&self) -> &Samples {
        self.session.samples()
    }

    pub fn title(&self) -> String {
        self.session.cart().map_or("", |cart| cart.title()).into()
    }

    pub fn close(&mut self) {
        self.session.close();
    }
}
