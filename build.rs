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

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_resources();
    }
}

/// The program works without them, so a machine with no resource compiler can still build it.
fn add_windows_resources() {
    let added = winresource::WindowsResource::new()
        .set_icon("assets/program/icon.ico")
        .set_manifest_file("assets/program/windows.manifest")
        .set("ProductName", "Minobox")
        .set("FileDescription", "Minobox")
        .compile();
    if let Err(error) = added {
        println!("cargo::warning=minobox.exe gets no icon and no manifest: {error}");
    }
}
