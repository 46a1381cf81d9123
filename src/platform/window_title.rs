//! What a window or a tab is called.

use crate::messages::devices as say;

/// For one that shows the cart of that title. The shelf's is empty.
pub fn window_title(cart: &str) -> String {
    match cart {
        "" => "Minobox".into(),
        _ => say::window_title(cart.replace(char::is_control, " ")).to_string(),
    }
}
