//! A cart inside a copy of minobox.html. It goes in as base64, so no text of its own can be markup.

use crate::cart::{CartFiles, archive};
use crate::gfx::Canvas;
use crate::messages::{Problem, web as say};
use base64::prelude::{BASE64_STANDARD, Engine};

/// Later releases open the pages that this one exports, so this stays as it is.
const OPENING: &str = r#"<script id="cart" type="text/plain">"#;
const CLOSING: &str = "</script>";

/// Any cart that `page` already holds is replaced.
pub fn with_cart(page: &str, cart: &CartFiles) -> Result<Vec<u8>, Problem> {
    let [before, _, after] = split(page).ok_or_else(say::runtime_damaged)?;
    let packed = BASE64_STANDARD.encode(archive::pack(cart, &cart.name, &Canvas::screen()));
    Ok([before, OPENING, &packed, CLOSING, after].concat().into_bytes())
}

/// `file` is only for messages.
#[cfg(target_family = "wasm")]
pub fn cart_in(file: &str, page: &str) -> Option<Result<CartFiles, Problem>> {
    let [_, packed, _] = split(page).filter(|[_, packed, _]| !packed.is_empty())?;
    let png =
        BASE64_STANDARD.decode(packed).map_err(|_| crate::messages::files::pack_damaged(file));
    Some(png.and_then(|png| archive::unpack(file, &png)))
}

fn split(page: &str) -> Option<[&str; 3]> {
    let (before, rest) = page.split_once(OPENING)?;
    let (packed, after) = rest.split_once(CLOSING)?;
    after.contains("</html>").then_some([before, packed, after])
}
