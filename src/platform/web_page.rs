//! An exported game: a copy of minobox.html with a cart inside.

use crate::cart::{CartFiles, archive, edit};
use crate::messages::{Problem, web as say};

/// It stands last in the head of a page that offers nothing but its game.
const GAME_ONLY: &str = r#"<meta id="game-only"></head>"#;
const HEAD_END: &str = "</head>";

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    WithStudio,
    GameOnly,
}

/// Any cart that `page` already holds is replaced.
pub fn with_cart(page: &str, cart: &CartFiles, extent: Extent) -> Result<Vec<u8>, Problem> {
    let page = with_title(page, cart).replacen(GAME_ONLY, HEAD_END, 1);
    let page = match extent {
        Extent::GameOnly if !page.contains(HEAD_END) => return Err(say::runtime_damaged()),
        Extent::GameOnly => page.replacen(HEAD_END, GAME_ONLY, 1),
        Extent::WithStudio => page,
    };
    archive::page_with_cart(&page, cart).map(String::into_bytes).ok_or_else(say::runtime_damaged)
}

/// A chat's preview and a search engine read the title without running the page.
fn with_title(page: &str, cart: &CartFiles) -> String {
    let titles = [edit::setting(cart, "title"), Some(cart.name.clone())];
    let title = titles.into_iter().flatten().find(|title| !title.trim().is_empty());
    let title = title.as_deref().unwrap_or("Minobox").replace(char::is_control, " ");
    let around = page.split_once("<title>").zip(page.split_once("</title>"));
    around.map_or_else(
        || page.into(),
        |((before, _), (_, after))| {
            format!("{before}<title>{}</title>{after}", html_escape::encode_text(&title))
        },
    )
}

#[cfg(target_family = "wasm")]
pub fn extent_of(page: &str) -> Extent {
    if page.contains(GAME_ONLY) { Extent::GameOnly } else { Extent::WithStudio }
}
