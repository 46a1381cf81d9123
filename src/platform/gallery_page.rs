//! A gallery: a copy of minobox.html with a class's games inside, and no studio.

use super::web_page::{self, Extent};
use crate::cart::CartFiles;
use crate::messages::{Problem, web as say};

const CART_OPENING: &str = r#"<script id="cart" type="text/plain">"#;
const CLOSING: &str = "</script>";

/// `games` is the element that holds them. It takes the place of any cart that `page` holds.
pub fn with_games(page: &str, games: &str) -> Result<Vec<u8>, Problem> {
    let page = web_page::with_cart(page, &CartFiles::default(), Extent::GameOnly)?;
    let page = String::from_utf8_lossy(&page);
    let (before, rest) = page.split_once(CART_OPENING).ok_or_else(say::runtime_damaged)?;
    let (_, after) = rest.split_once(CLOSING).ok_or_else(say::runtime_damaged)?;
    Ok([before, games, "\n", CART_OPENING, CLOSING, after].concat().into_bytes())
}
