//! What a gallery's wall asks of the runtime. `page/gallery.js` is the wall.

use super::gauges::hold_scripts;
use super::studio::WebStudio;
use crate::cart::archive;
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WebStudio {
    /// `packed` is a packed cart in base64. False if it is damaged.
    pub fn play_from_gallery(&mut self, packed: &str) -> bool {
        let png = BASE64_STANDARD.decode(packed).unwrap_or_default();
        let Ok(cart) = archive::unpack("", &png) else { return false };
        // What was pressed on the wall is not for the game.
        while !self.widgets.backlog.is_empty() {
            self.widgets.take_input();
        }
        // Another game may have brought the runtime down.
        hold_scripts(false);
        self.studio.play_exported(cart, true);
        true
    }

    pub fn leave_game(&mut self) {
        self.studio.close();
    }
}
