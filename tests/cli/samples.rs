//! What a release stored must open in every later one. These samples are never edited.

use crate::support::{Folder, in_repo, read_png};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(in_repo("tests/samples").join(name)).unwrap()
}

#[test]
fn a_format_1_recording_of_a_format_1_cart_plays_as_it_did() {
    let folder = Folder::new();
    let ran = folder.run("run @/tests/samples/cart-1 --headless --input @/tests/samples/recording-1.txt --state s.json --screenshot s.png --wav s.wav");
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
    let expected: serde_json::Value = serde_json::from_slice(&sample("recording-1.json")).unwrap();
    for variable in ["field", "bag", "falling", "name"] {
        assert_eq!(folder.json("s.json")[variable], expected[variable]);
    }
    assert_eq!(expected["name"], "Zoë K");
    assert!(read_png(&folder.bytes("s.png")) == read_png(&sample("recording-1.png")));
    assert!(folder.bytes("s.wav") == sample("recording-1.wav"));
}

#[test]
fn a_format_1_save_file_opens_whole() {
    let folder = Folder::new();
    folder.write("saves/kistris.yaml", sample("save-1/kistris.yaml"));
    folder.ok("run kistris --headless --frames 1 --save-dir saves --state s.json");
    assert_eq!(
        folder.json("s.json")["high_scores"],
        serde_json::json!([{ "name": "Zoë", "score": 200 }])
    );
}

#[test]
fn a_format_1_cartridge_and_a_format_1_text_unpack_whole() {
    for packed in ["packed-1.png", "text-1.txt"] {
        let folder = Folder::new();
        folder.ok(&format!("unpack @/tests/samples/{packed} -o cart"));
        for file in ["cart.yaml", "main.rhai"] {
            assert!(folder.bytes(&format!("cart/{file}")) == sample(&format!("cart-1/{file}")));
        }
    }
}
