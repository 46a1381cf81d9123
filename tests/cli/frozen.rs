//! The frozen games of each release give the variables, pixels and samples that they gave then.

use crate::support::{Folder, in_repo, read_png};
use serde_json::Value;

fn fnv(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step))
}

/// `game` is the path of its folder in tests/frozen.
fn assert_unchanged(game: &str, flags: &str) {
    let frozen = |name: String| std::fs::read(in_repo("tests/frozen").join(name)).unwrap();
    let endings: Value = serde_json::from_slice(&frozen(format!("{game}.json"))).unwrap();
    assert!(endings.as_object().unwrap().len() >= 3);
    for (frames, then) in endings.as_object().unwrap() {
        let folder = Folder::new();
        folder.ok(&format!(
            "run @/tests/frozen/{game} --headless --input @/tests/frozen/{game}.txt --frames {frames} \
             --state s.json --screenshot s.png --wav s.wav {flags}"
        ));
        assert_eq!(folder.json("s.json"), then["variables"], "after {frames} frames");
        let picture = read_png(&frozen(format!("{game}-{frames}.png")));
        assert!(read_png(&folder.bytes("s.png")) == picture, "the pixels after {frames} frames");
        assert_eq!(fnv(&folder.bytes("s.wav")), then["samples"], "the sound of {frames} frames");
    }
    Folder::new().ok(&format!("check @/tests/frozen/{game}"));
}

/// A test for each game, so that they run side by side.
macro_rules! frozen {
    ($module:ident, $release:literal, $flags:literal: $($game:ident),*) => {
        mod $module {
            $(#[test]
            fn $game() {
                super::assert_unchanged(concat!($release, "/", stringify!($game)), $flags);
            })*
        }
    };
}

frozen!(release_c572ed5, "c572ed5", "": kistris, marathon, pit, snake, workshop);
frozen!(release_869d8d4, "869d8d4", "": blobs, hopper, kistris, marathon, pit, snake, versus, workshop);
frozen!(unaccelerated, "869d8d4", "--no-accelerator": blobs, hopper, kistris, marathon, pit, snake, versus, workshop);
