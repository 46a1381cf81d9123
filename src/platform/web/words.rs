//! The page's own words, in the user's language.

use super::host;
use crate::messages::{Language, Text, browser as say};
use wasm_bindgen::prelude::*;

/// Under the names that index.html asks for them by.
macro_rules! named {
    ($($name:ident),* $(,)?) => { [$((stringify!($name), say::$name())),*] };
}

/// `wishes` are the browser's languages, the dearest first. The studio's own setting comes later.
#[wasm_bindgen]
pub fn choose_language(wishes: Vec<String>) {
    wishes.iter().find_map(|tag| Language::find(tag)).unwrap_or(Language::ENGLISH).choose();
    translate_page();
}

pub fn translate_page() {
    let texts = named![
        page_toolbar,
        page_open,
        page_download_all,
        page_type,
        page_paste,
        page_paste_here,
        page_copy_here,
        page_full_screen,
        page_ok,
        page_try_again,
        page_screen,
        page_typing,
        page_unsupported,
        page_blocked,
        page_full,
        page_newer,
        page_restarted,
        page_stopped,
        page_reminder,
        page_framed,
        page_unzipped,
        page_too_much,
        page_no_folders,
        page_not_opened,
    ];
    let worded = |(name, text): (&str, Text)| (name.into(), text.to_string().into());
    let words = serde_json::Value::Object(texts.into_iter().map(worded).collect());
    host::translate(Language::current().code(), &words.to_string());
}
