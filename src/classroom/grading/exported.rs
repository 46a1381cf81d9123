//! Web pages among the hand-ins.

use crate::cart::{CartFiles, archive, text};
use crate::messages::{Problem, grading as say};
use base64::prelude::{BASE64_STANDARD, Engine};

/// In every page that `minobox export` has ever written.
const CART_OPENING: &str = r#"<script id="cart" type="text/plain">"#;

/// `file` is only for messages.
pub fn cart_in(file: &str, page: &[u8]) -> Option<Result<CartFiles, Problem>> {
    let page = text::decode(page);
    let (packed, _) = page.split_once(CART_OPENING)?.1.split_once("</script>")?;
    let png = BASE64_STANDARD.decode(Some(packed.trim()).filter(|packed| !packed.is_empty())?);
    Some(png.map_err(|_| say::damaged(file)).and_then(|png| archive::unpack(file, &png)))
}
