//! Tells cargo about the files that go inside the binary.

use std::env;
use std::path::Path;

/// Where `scripts/build-web` writes it.
const WEB_RUNTIME: &str = "target/web/minobox.html";

fn main() {
    // `include_dir!` notices edits to bundled files, but not new or deleted ones.
    println!("cargo::rerun-if-changed=carts");
    println!("cargo::rerun-if-changed=assets");

    // Watching a missing file would rebuild every time, so `scripts/build-web` touches this one.
    println!("cargo::rustc-check-cfg=cfg(web_runtime)");
    let for_browser = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    if !for_browser && Path::new(WEB_RUNTIME).is_file() {
        println!("cargo::rerun-if-changed={WEB_RUNTIME}");
        println!("cargo::rustc-cfg=web_runtime");
    }
}
