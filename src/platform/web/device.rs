//! What kind of computer the page is on.

use crate::input;
use crate::messages::System;
use wasm_bindgen::prelude::*;

/// Before the studio is made.
#[wasm_bindgen]
pub fn describe_device(system: &str, is_touch_screen: bool) {
    let system = match system {
        "mac" => System::Mac,
        "chromebook" => System::Chromebook,
        _ => System::Other,
    };
    system.choose();
    if is_touch_screen {
        input::expect_touch();
    }
}
