//! `include_dir!` notices edits to bundled files, but not new or deleted ones.

fn main() {
    println!("cargo::rerun-if-changed=carts");
    println!("cargo::rerun-if-changed=assets");
}
