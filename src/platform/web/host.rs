//! What the page does for the runtime. `page/runtime.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds_running() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn milliseconds_since_1970() -> f64;
}

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// In order, and without the prefix.
    pub fn keys(prefix: &str) -> Vec<String>;
    pub fn get(key: &str) -> Option<String>;
    /// Cannot fail: what the browser refuses, the page holds on to, and it tells the user.
    pub fn set(key: &str, value: Option<&str>);
    /// Changes whenever this tab or another stores something.
    pub fn revision() -> u32;

    pub fn download(name: &str, bytes: &[u8]);
    pub fn copy(text: &str);
    pub fn paste() -> String;
    /// The page's own HTML, as it was before any script ran.
    pub fn source() -> String;
    /// Names the cart that is in use, to be opened again if the runtime traps.
    pub fn using(cart: &str);
    fn panicked(why: &str);
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}
