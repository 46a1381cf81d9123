//! What the page does for the runtime. `page/main.js` and `page/runtime.js` are the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds_running() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;
}

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn shelf() -> String;
    pub fn open_shelf(shelf: &str);
    pub fn erase_shelf(shelf: &str);
    pub fn is_ready() -> bool;
    pub fn people() -> Option<String>;
    pub fn keep_people(json: &str);
    /// Those of the open shelf, in order, and without the prefix.
    pub fn keys(prefix: &str) -> Vec<String>;
    pub fn get(key: &str) -> Option<String>;
    /// Cannot fail: what the browser refuses, the page holds on to, and it tells the user.
    pub fn set(key: &str, value: Option<&str>);
    /// Changes whenever this tab or another stores something.
    pub fn revision() -> u32;
    pub fn note_download_of_all();

    /// False if the file may not arrive, and the page has said what to do then.
    pub fn download(name: &str, bytes: &[u8]) -> bool;
    pub fn pick_files();
    /// The page's own HTML, as it was before any script ran.
    pub fn source() -> String;
    /// The page's address, without the site's name.
    pub fn place() -> String;
    /// The whole of it, without its fragment.
    pub fn address() -> String;
    pub fn is_from_disk() -> bool;
    pub fn random() -> u64;

    /// `areas` has the left, top, width and height of each part that has changed.
    pub fn show(rgba: &[u8], width: u32, areas: &[u32]);
    pub fn play(samples: &[i16]);
    pub fn copy(text: &str);
    /// The text comes back through `WebStudio::paste`, if the user allows it.
    pub fn ask_for_paste();
    pub fn point_with(cursor: &str);
    pub fn type_at(wanted: bool, x: f32, y: f32);
    /// `words` is a JSON object of the page's own texts.
    pub fn translate(language: &str, words: &str);

    pub fn start_job(job: &str, language: &str) -> u32;
    /// None once its worker has crashed.
    pub fn job_news(id: u32) -> Option<Vec<String>>;
    pub fn stop_job(id: u32, done: bool);
    /// From a worker to the page.
    pub fn tell(news: &str);

    /// Names the cart that is in use, to be opened again if the runtime traps.
    pub fn using(cart: &str);
    fn panicked(why: &str);
}

pub fn seconds_since_1970() -> u64 {
    (milliseconds_since_1970() / 1000.0) as u64
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}
