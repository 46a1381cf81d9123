use super::replay::{self, Moment, Replay};
use super::save_file::{self, Saved, Unreadable};
use super::*;
use crate::blocks::tests::seeded;
use crate::gfx::Color;
use crate::input::{Controls, Event, Key};
use proptest::prelude::*;
use serde_json::{Value, json};

pub fn files(texts: &[(&str, &str)]) -> CartFiles {
    let files = texts.iter().map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()));
    CartFiles { name: "test".into(), files: files.collect(), lone: None }
}

fn load(yaml: &str) -> Result<Cart, Problem> {
    Cart::load(files(&[("main.rhai", ""), ("cart.yaml", yaml)]))
}

fn shape_of(shape: &str) -> Result<String, Problem> {
    let cart = load(&format!("pieces:\n  P:\n    shape:{shape}\n    color: red\n"))?;
    Ok(cart.settings.pieces.get("P").unwrap().shapes[0].rows().join("/"))
}

#[track_caller]
pub(super) fn assert_explains(
    result: Result<impl std::fmt::Debug, Problem>,
    line: usize,
    words: &str,
) {
    let problem = result.expect_err("it was accepted");
    let at = problem.place.as_ref().map(|place| place.line);
    assert!(
        at == Some(line) && problem.to_string().contains(words),
        "wanted line {line} and {words:?}:\n{problem}"
    );
}

#[test]
fn a_shape_is_read_as_drawn() {
    for shape in [
        " [.X., XXX]",
        " [.x, xxx]",
        " .X./XXX",
        " [' # ', '###']",
        "\n      - .#.\n      - \"###\"",
        "\n    - .X   # the stem\n    - XXX",
        " |\n      .#.\n      ###",
        " |\n      .X\n      XXX\n",
    ] {
        assert_eq!(shape_of(shape).as_deref(), Ok(".X./XXX"), "{shape}");
    }
    assert_eq!(shape_of(" |\n      ###\n       #").as_deref(), Ok("XXX/.X."));
}

#[test]
fn a_shape_that_yaml_would_change_is_explained() {
    for (shape, line, words) in [
        ("\n      - .#.\n      - ###", 5, "\"###\""),
        ("\n      .#.\n      ###", 5, "comment"),
        ("\n      - X #", 4, "comment"),
        (" |\n       #\n      ###", 5, "same column"),
        ("\n      -  X\n      - XXX", 5, "same column"),
        ("\n      .X.\n      XXX", 4, "start each row with `- `"),
        (" [###, .#.]", 3, "\"###\""),
        (" ####", 3, "\"####\""),
        (" []", 3, "no cells"),
        (" [..., ...]", 3, "no cells"),
        (" [XOX]", 3, "`O`"),
        (" [XXXXXXXXX]", 3, "8x8"),
        ("", 3, "missing"),
    ] {
        assert_explains(shape_of(shape), line, words);
    }
}

#[test]
fn a_colour_is_never_misread() {
    for (setting, color) in [
        ("color: \"#ff0000\"", 0xff0000),
        ("color: \"FF0000\"", 0xff0000),
        ("colour: '#f00'", 0xff0000),
        ("Color: White", 0xffffff),
        ("color: 123e45", 0x123e45),
        ("color: 000010", 0x000010),
        ("color: 112233", 0x112233),
    ] {
        let cart = load(&format!("pieces:\n  T:\n    {setting}\n")).unwrap();
        assert_eq!(
            cart.settings.palette.get(&cart.settings.pieces.get("T").unwrap().color),
            Some(Color(color))
        );
    }
}

#[test]
fn faults_in_cart_yaml_are_explained_on_their_line() {
    for (yaml, line, words) in [
        ("pieces:\n  T:\n    color: #ff0000\n", 3, "\"#ff0000\""),
        ("palette:\n  sky: #41a6f6\n  sea: blue\n", 2, "\"#41a6f6\""),
        ("palette: {a: red, b: #0000ff}\ntitle: A\n", 1, "\"#0000ff\""),
        ("palette: {\n  a: red, # warm\n  b: #00f,\n  c: red\n}\n", 3, "\"#00f\""),
        ("controls:\n  turn: [up, #later\nsounds:\n", 2, "never closed"),
        ("pieces:\n  T: {color: purpel}\n", 2, "did you mean `purple`"),
        ("title: A\npieces:\n\tT:\n", 3, "tab"),
        ("title:\u{a0}A\nid: a\n", 1, "no-break space"),
        ("palette:\n  a: red\n\u{a0} sky: red\n", 3, "no-break space"),
        ("```yaml\ntitle: A\n```\n", 1, "backticks"),
        ("title: A\npeices:\n", 2, "did you mean `pieces`"),
        ("pieces:\n  A: {shape: [X]}\n  A: {shape: [XX]}\n", 3, "twice"),
        ("pieces:\n  A:\n    color: red\n", 3, "no shape"),
        ("pieces:\n  A:\n    shape: [X]\n   color: red\n", 4, "same column"),
        ("pieces:\n  A: {rotations: [[X], [XX]]}\n", 2, "same size"),
        ("pieces:\n  T: {kicks: sr}\n", 2, "did you mean `srs`"),
        ("pieces:\n  T: {copies: -1}\n", 2, "0 to 100"),
        ("kicks:\n  hop: {\"0>4\": [[0, 0]]}\n", 2, "not a turn"),
        ("controls:\n  turn: [up, spcae]\n", 2, "did you mean `space`"),
        ("controls:\n  turn: [up, x\nsounds:\n", 2, "never closed"),
        ("sounds:\n  blip: C4 H4\n", 2, "`H4`"),
        ("sprites:\n  a: {colors: {r: red}, rows: [rw]}\n", 2, "`w`"),
        ("use: [highscores]\n", 1, "did you mean `high_scores`"),
        ("title: Blocks: the game\n", 1, "quotes"),
        ("lasers: on\nformat: 99\n", 2, "format 99"),
        ("id: ../../x\n", 1, "cannot be an id"),
    ] {
        assert_explains(load(yaml), line, words);
    }
}

#[test]
fn any_name_can_name_a_piece() {
    let yaml = ["N", "Y", "1", "Ö", "null", "1.50"]
        .map(|name| format!("  {name}: {{shape: [X]}}\n"))
        .concat();
    let cart = load(&format!("standard_pieces: no\npieces:\n{yaml}")).unwrap();
    let names: Vec<&str> = cart.settings.pieces.iter().map(|kind| &*kind.name).collect();
    assert_eq!(names, ["N", "Y", "1", "Ö", "null", "1.50"]);
}

#[test]
fn rotations_and_kick_tables_are_taken_as_written() {
    let yaml = "kicks:\n  hop: {\"0>1\": [[2, -1]]}\npieces:\n  S:\n    kicks: hop\n    rotations:\n      - [..., .XX, XX.]\n      - [.X., .XX, ..X]\n";
    let cart = load(yaml).unwrap();
    let kind = cart.settings.pieces.get("S").unwrap();
    assert_eq!((&kind.kicks[0][1][..], &kind.kicks[1][0][..]), (&[(2, -1)][..], &[(0, 0)][..]));
    assert_eq!((kind.shapes[2].min, kind.shapes[3].min), ((0, 1), (1, 0)));
}

#[test]
fn yaml_that_unfolds_or_nests_without_end_is_refused() {
    let mut bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n".to_owned();
    for level in 1..12 {
        bomb +=
            &format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", "));
    }
    for yaml in [
        bomb,
        format!("a: {}", "[".repeat(1 << 20)),
        "- ".repeat(1 << 20),
        format!("a: [{}]", "0,".repeat(3 << 20)),
    ] {
        assert!(load(&yaml).unwrap_err().message.english().contains("limit"));
    }
}

#[test]
fn files_are_read_however_they_were_saved() {
    let clean = "title: Zoë\nid: z";
    let windows = clean.replace('\n', "\r\n");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{windows}").encode_utf16().flat_map(to_bytes).collect()
    };
    let saved: [Vec<u8>; 6] = [
        format!("\u{feff}{windows}").into(),
        clean.replace('\n', "\r").into(),
        b"title: Zo\xeb\r\nid: z".into(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
    ];
    for bytes in saved {
        assert_eq!(text::decode(&bytes), clean);
    }
}

#[test]
fn saving_keeps_the_encoding_and_each_lines_end() {
    assert_eq!(
        text::encode_like(b"a\r\n\xeb\nc\r\n", "a\në\nnew\nc\n"),
        b"a\r\n\xeb\nnew\r\nc\r\n"
    );
    assert_eq!(text::encode_like(b"\xff\xfea\0", "b\n"), b"\xff\xfeb\0\n\0");
    assert_eq!(text::encode_like(b"\xeb", "ëŁ"), "ëŁ".as_bytes());
}

#[test]
fn a_packed_cart_that_is_damaged_or_reaches_out_is_refused() {
    let pack = |cart: &CartFiles| archive::pack(cart, "Title", &crate::gfx::Canvas::screen());
    let cart = files(&[("main.rhai", "print(1);\r\n"), ("Łukasz.txt", "")]);
    let png = pack(&cart);
    assert_eq!(archive::unpack("", &png), Ok(cart));
    for length in (9..png.len() - 16).step_by(37) {
        assert!(
            archive::unpack("", &png[..length]).unwrap_err().message.english().contains("cut off")
        );
    }
    for name in ["../x.rhai", "/x.rhai", "a\\b.rhai", "C:x.rhai", "..", "nul.rhai"] {
        assert!(
            archive::unpack("", &pack(&files(&[(name, "")])))
                .unwrap_err()
                .message
                .english()
                .contains("not a plain file name"),
            "{name}"
        );
    }
    let swollen = pack(&files(&[("main.rhai", &" ".repeat(9 << 20))]));
    assert!(archive::unpack("", &swollen).unwrap_err().message.english().contains("8 MB"));
}

#[test]
fn a_save_file_stays_in_its_folder() {
    let names = ["my game", "../x", "..", "CON", "a:b", "2048"].map(save_file::file_name);
    assert_eq!(
        names,
        ["my game.yaml", "%2e.%2fx.yaml", "%2e..yaml", "%CON.yaml", "a%3ab.yaml", "2048.yaml"]
    );
}

#[test]
fn a_save_file_cut_off_anywhere_is_never_taken_for_a_whole_one() {
    let saved = json!({ "best": [{ "name": "Zoë", "score": 1200 }], "level": 15 });
    let text = save_file::write(saved.as_object().unwrap());
    for length in 0..text.len() - 1 {
        assert_eq!(save_file::read(&text.as_bytes()[..length]), Err(Unreadable::Damaged));
    }
    assert_eq!(save_file::read(b"format: 2\nshelves: []"), Err(Unreadable::Newer(2)));
}

#[test]
fn an_input_file_is_read_as_people_type_it() {
    let clean = Replay::parse(
        "",
        "minobox-replay 1\nseed 7\n0 tap enter\n9 type a #b\n",
        &Controls::default(),
    );
    let typed = Replay::parse(
        "",
        "# mine\n\n 9\tTYPE a #b \nSeed  7\n0 Tap Enter  # start",
        &Controls::default(),
    );
    assert_eq!(clean.as_ref().unwrap().frames[&9].events, [Event::Text("a #b".into())]);
    assert_eq!(typed, clean);
    for (line, words) in [
        ("minobox-replay 2", "format 2"),
        ("tap left", "frame number"),
        ("-1 tap left", "frame number"),
        ("5 press left", "one of"),
        ("5 tap lefft", "did you mean `left`"),
        ("5 tap left right", "left over"),
        ("5 hold", "needs a key"),
        ("seed x", "whole number"),
        ("99999999999 tap left", "limit"),
    ] {
        assert_explains(Replay::parse("", &format!("\n{line}"), &Controls::default()), 2, words);
    }
}

fn awkward_text() -> impl Strategy<Value = String> {
    let known = [
        "Zoë", "Łukasz", "no", "123", "a: b", "#1", "null", "1e3", "0x1F", "007", "~", "", " a ",
        "<<", "a\n\n",
    ];
    let known = prop::sample::select(known.map(String::from).to_vec());
    let bracketed = "[a:\n' ]{0,4}".prop_map(|start| format!("{start}{}", "[".repeat(300)));
    prop_oneof![
        known,
        any::<String>(),
        "[\\[{a:#'\"\n\r\t \u{85}\u{feff}\u{2028}\u{1a}-]{0,12}",
        bracketed
    ]
}

fn data() -> impl Strategy<Value = Value> {
    let floats = prop::num::f64::NORMAL | prop::num::f64::ZERO;
    let leaf = prop_oneof![
        any::<i64>().prop_map(Value::from),
        floats.prop_map(Value::from),
        any::<Option<bool>>().prop_map(Value::from),
        awkward_text().prop_map(Value::from)
    ];
    leaf.prop_recursive(3, 12, 4, |inner| {
        let map =
            prop::collection::vec((awkward_text(), inner.clone()), 0..4).prop_map(Value::from_iter);
        prop_oneof![prop::collection::vec(inner, 0..4).prop_map(Value::from), map]
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn saved_data_comes_back_as_it_was(key in awkward_text(), value in data()) {
        let saved = Saved::from_iter([(key, value)]);
        prop_assert_eq!(save_file::read(save_file::write(&saved).as_bytes()), Ok(saved));
    }

    #[test]
    fn a_recording_reads_back_as_it_was_written(seed: u64, value in data(), text in awkward_text(), presses in prop::collection::vec((any::<bool>(), 0..2_usize), 0..6)) {
        let press = |(down, key): (bool, usize)| (if down { Event::Down } else { Event::Up })(Key::named(["end", "x"][key]).unwrap());
        let events = presses.into_iter().map(press).chain([Event::Text(text), Event::Mouse(3, 4)]).collect();
        let (moment, saved, mut file) = (Moment { restart: true, events }, Saved::from_iter([("a".into(), value)]), Vec::new());
        replay::write_header(&mut file, seed, "abc", &serde_json::to_string(&saved).unwrap()).unwrap();
        replay::write_moment(&mut file, 5, &moment).unwrap();
        replay::write_end(&mut file, 9).unwrap();
        let expected = Replay { seed: Some(seed), cart_hash: Some("abc".into()), saved: Some(saved), frames: [(5, moment)].into(), end: Some(9) };
        prop_assert_eq!(Replay::parse("", &text::decode(&file), &Controls::default()), Ok(expected));
    }
}
