//! A cart that uses PNG sprites, a tilemap, two pads and rebinding, recorded and packed.

use crate::support::{Folder, read_png};
use serde_json::json;

const SETTINGS: &str = "\
controls: {go: pad1_a}
sprites:
  hero: {image: hero.png, area: [1, 0, 1, 1]}
tilemaps:
  level: {legend: {h: hero}, rows: [h...]}
";

const MAIN: &str = r#"
let level = tilemap("level");
let steps = 0;
let label = "";
fn update() {
    if pressed("go") { steps += 1; level.set(steps, 0, "h"); bind("go", ["pad2_b", "numpad_1"]); }
    label = key_label("go");
}
fn draw() { camera(-1, 0); draw_tilemap(level, 0, 0); }
"#;

fn two_pixels(second: [u8; 3]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data([[0; 3], second].as_flattened()).unwrap();
    bytes
}

fn cart() -> Folder {
    let input = "1 tap pad1_a\n2 tap pad1_a\n3 tap pad2_b\n";
    let folder =
        Folder::with(&[("cart/cart.yaml", SETTINGS), ("cart/main.rhai", MAIN), ("in.txt", input)]);
    folder.write("cart/hero.png", two_pixels([0x12, 0x34, 0x56]));
    folder
}

#[test]
fn it_plays_the_same_from_its_folder_its_pack_and_its_recording() {
    let folder = cart();
    assert_eq!(folder.ok("check cart"), "No mistakes found.\n");
    folder.ok("pack cart -o packed.png");
    for run in ["cart --input in.txt --record again.txt", "packed.png --input again.txt"] {
        let ran = folder.run(&format!("run {run} --headless --state s.json --screenshot s.png"));
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
        let level = json!({ "tilemap": "level", "changes": [[1, 0, "h"], [2, 0, "h"]] });
        assert_eq!(folder.json("s.json"), json!({ "level": level, "steps": 2, "label": "B" }));
        assert_eq!(read_png(&folder.bytes("s.png")).1[..5], [0, 0x123456, 0x123456, 0x123456, 0]);
    }
}

#[test]
fn only_a_picture_that_is_used_counts_as_part_of_the_cart() {
    let folder = cart();
    folder.ok("run cart --headless --input in.txt --record again.txt");
    std::fs::File::create(folder.path("cart/photo.png")).unwrap().set_len(20 << 20).unwrap();
    let replay = || folder.run("run cart --headless --input again.txt");
    assert_eq!((replay().status, replay().err.as_str()), (Some(0), ""));
    folder.write("cart/hero.png", two_pixels([1, 1, 1]));
    replay().assert_explains(0, &["warning"]);
}

#[test]
fn check_knows_the_new_names() {
    let folder = cart();
    folder.append("cart/main.rhai", "fn later() { tilemap(\"levle\"); keys_of(\"goo\"); }\n");
    let ran = folder.run("check cart");
    let said = ran.out + &ran.err;
    assert!(said.contains("did you mean `level`") && said.contains("did you mean `go`"), "{said}");
}
