//! The parts of cart.yaml for coloured cells, added kicks, PNG sprites and tilemaps.

use super::{assert_explains, files};
use crate::cart::{Cart, CartFiles};
use crate::gfx::Color;
use crate::messages::Problem;
use png::{BitDepth, ColorType};

fn png(width: u32, height: u32, kind: (ColorType, BitDepth), data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if kind.0 == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 255, 255, 255]);
        encoder.set_trns(&[0]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn blank(width: u32, height: u32) -> Vec<u8> {
    let data = vec![0; (width.div_ceil(8) * height) as usize];
    png(width, height, (ColorType::Grayscale, BitDepth::One), &data)
}

fn with_picture(yaml: &str, picture: Vec<u8>) -> CartFiles {
    let mut cart = files(&[("main.rhai", ""), ("cart.yaml", yaml)]);
    cart.files.insert("Hero.PNG".into(), picture);
    cart
}

fn load(yaml: &str) -> Result<Cart, Problem> {
    Cart::load(with_picture(yaml, blank(400, 8)))
}

#[test]
fn every_kind_of_png_gives_its_colours_and_see_through_parts() {
    let cases: [(_, &[u8]); 4] = [
        ((ColorType::Rgba, BitDepth::Eight), &[1, 1, 1, 255, 9, 9, 9, 127, 255, 255, 255, 128]),
        ((ColorType::GrayscaleAlpha, BitDepth::Eight), &[1, 255, 9, 0, 255, 255]),
        (
            (ColorType::GrayscaleAlpha, BitDepth::Sixteen),
            &[1, 1, 255, 255, 9, 9, 0, 0, 255, 255, 255, 255],
        ),
        ((ColorType::Indexed, BitDepth::One), &[0b1010_0000]),
    ];
    for (kind, data) in cases {
        let yaml = "sprites: {a: {image: hero.png, area: [1, 0, 2, 1]}, whole: {image: Hero.PNG}}";
        let settings = Cart::load(with_picture(yaml, png(3, 1, kind, data))).unwrap().settings;
        let (part, whole) = (&settings.sprites["a"], &settings.sprites["whole"]);
        assert_eq!([part.get(0, 0), part.get(1, 0)], [None, Some(Color::WHITE)], "{kind:?}");
        assert_eq!((part.width(), whole.width(), &*settings.images["a"]), (2, 3, "Hero.PNG"));
    }
}

#[test]
fn a_file_name_leads_to_the_sprite_that_uses_it() {
    let cart = Cart::load(with_picture("sprites: {knight: {image: hero.png}}", blank(16, 16)));
    let problem = cart.unwrap().settings.sprite("hero.png").map(drop).unwrap_err();
    assert!(problem.hint.to_string().contains("`knight`"), "{problem}");
}

#[test]
fn a_bad_or_huge_picture_is_explained() {
    let yaml = "sprites:\n  a:\n    image: hero.png\n";
    let whole = blank(16, 16);
    for (picture, words) in [
        (b"\xff\xd8\xff\xe0JFIF".to_vec(), "not a PNG"),
        (Vec::new(), "not a PNG"),
        (whole[..20].to_vec(), "cut off"),
        (whole[..whole.len() - 24].to_vec(), "cut off"),
        (blank(30_000, 2), "30000 by 2 pixels"),
        (blank(321, 1), "area: [0, 0, 16, 16]"),
    ] {
        assert_explains(Cart::load(with_picture(yaml, picture)), 3, words);
    }
}

#[test]
fn only_the_pictures_that_cart_yaml_names_belong_to_the_cart() {
    for (yaml, belongs) in [
        ("sprites: {a: {Image: hero.png}}", true),
        ("sprites: {a: {image: &it hero.png}, b: {image: *it}}", true),
        ("sprites: {a: {image: hero.png, area: [0,", true),
        ("sprites: {a: {image: superhero.png}}", false),
        ("# cover image: hero.png\ntitle: A", false),
    ] {
        let named = files(&[("cart.yaml", yaml)]).sprite_pictures();
        assert_eq!([named.has("Hero.PNG"), named.has("shot.png")], [belongs, false], "{yaml}");
    }
}

#[test]
fn a_kick_table_adds_to_another_and_leaves_it_alone() {
    let yaml = "kicks:\n  half: {from: srs, \"0>2\": [[0, -1]]}\npieces:\n  T: {kicks: {\"0>1\": [[5, 5]], from: half}}\n";
    let settings = load(yaml).unwrap().settings;
    let [added, srs] = ["T", "S"].map(|name| &settings.pieces.get(name).unwrap().kicks);
    assert_eq!([&added[0][1], &added[0][2], &srs[0][2]], [&[(5, 5)], &[(0, -1)], &[(0, 0)]]);
    assert_eq!(added[1..], srs[1..]);
}

#[test]
fn a_tilemap_is_read_as_drawn() {
    let start = "sprites: {wall: {image: hero.png, area: [0, 0, 6, 4]}}\ntilemaps:\n  m:\n    legend: {'#': wall, 1: }\n    rows:";
    for rows in
        [" ['#..#', '#1']", " |\n      #  #\n      #1\n", "\n      - \"#..#\"\n      - \"#1..\""]
    {
        let settings = load(&format!("{start}{rows}")).unwrap().settings;
        let map = &settings.tilemaps["m"];
        let letters: String = (0..8).map(|n| map.letter(n % 4, n / 4)).collect();
        assert_eq!((&*letters, map.height(), map.tile_size()), ("#..##1..", 2, (6, 4)));
    }
}

#[test]
fn faults_are_explained_on_their_line() {
    let map = |rest: &str| {
        format!("sprites: {{wall: {{colors: {{r: red}}, rows: [r]}}}}\ntilemaps:\n  m:\n    {rest}")
    };
    for (yaml, line, words) in [
        ("pieces:\n  P:\n    shape: [AB]\n    colors: {A: red}".into(), 3, "`B`"),
        ("pieces:\n  P:\n    shape: [X]\n    colors: {X: red}".into(), 4, "piece's `color`"),
        ("pieces:\n  P:\n    shape: [A]\n    colors: {A: rde}".into(), 4, "did you mean `red`"),
        ("kicks:\n  a: {from: sr}".into(), 2, "did you mean `srs`"),
        ("kicks:\n  a: {form: srs}".into(), 2, "did you mean `from`"),
        ("kicks:\n  a: {from: a}".into(), 2, "not one of the choices"),
        ("sprites:\n  a: {image: villain.png}".into(), 2, "no picture called"),
        ("sprites:\n  a: {image: ../hero.png}".into(), 2, "beside cart.yaml"),
        ("sprites:\n  a: {image: hero.jpg}".into(), 2, "must be PNG"),
        ("sprites:\n  a: {image: hero.png, rows: [r]}".into(), 2, "not both"),
        ("sprites:\n  a: {area: [0, 0, 1, 1]}".into(), 2, "has none"),
        ("sprites:\n  a: {image: hero.png, area: [0, 0, 8]}".into(), 2, "four numbers"),
        ("sprites:\n  a: {image: hero.png, area: [0, 0, 0, 8]}".into(), 2, "from 1 to"),
        ("sprites:\n  a: {image: hero.png, area: [0, 1, 8, 8]}".into(), 2, "400 by 8"),
        (map("rows: [W]"), 4, "both `legend` and `rows`"),
        (map("legend: {W: wal}\n    rows: [W]"), 4, "did you mean `wall`"),
        (map("legend: {wall: W}\n    rows: [W]"), 4, "one letter"),
        (map("legend: {W: wall}\n    rows:\n      - W\n      - .Q"), 7, "`Q`, at tile 1, 1"),
        (map("legend: {W: wall}\n    rows: []"), 5, "from 1 to 256"),
        (map(&format!("legend: {{W: wall}}\n    rows: [{}]", "W".repeat(257))), 5, "257 wide"),
        (map("legend: {'#': wall, c: wall}\n    rows:\n      - #.c#\n      - c"), 6, "\"#.c#\""),
        (map("legend: {'#': wall, c: wall}\n    rows:\n      - c #c\n      - c"), 6, "comment"),
        (map("legend:\n      #: wall\n    rows: ['#']"), 5, "quotes"),
    ] {
        assert_explains(load(&yaml), line, words);
    }
}

#[test]
fn a_yaml_fault_is_told_by_its_cause_whatever_things_are_called() {
    for name in ["flower", "block", "limit exceeded", "simple key"] {
        assert_explains(
            load(&format!("pieces:\n  {name}:\n    color: !red\n")),
            3,
            "remove the `!`",
        );
    }
    for (yaml, line, words) in [
        ("title: \"A\nid: a\n", 1, "never closed"),
        ("title: it's [fine\nuse: [demo, 'a]\n", 2, "never closed"),
        ("pieces: {T: {color: red]\n", 1, "never closed"),
        ("sounds:\n  a: |\n    [C4\n  b C4\n  c: C4\n", 4, "no `:`"),
        ("title: A\nid a\n", 2, "no `:`"),
        ("title: A\n  id: a\n", 2, "not expected"),
        ("use:\n  - demo\n - demo\n", 3, "same column"),
        ("title: A\n---\nid: a\n", 2, "second document"),
        ("title: \"A\" game\n", 1, "put it in \"quotes\""),
        ("title: @home\n", 1, "put it in \"quotes\""),
    ] {
        assert_explains(load(yaml), line, words);
    }
}

#[test]
fn a_picture_is_found_however_the_accent_in_its_name_is_stored() {
    for (written, stored) in [("bär.png", "ba\u{308}r.png"), ("N\u{303}u.png", "ñu.PNG")] {
        let yaml = format!("sprites: {{it: {{image: {written}}}}}");
        let mut cart = files(&[("main.rhai", ""), ("cart.yaml", &yaml)]);
        assert!(cart.wanted_pictures()(stored));
        cart.files.insert(stored.into(), blank(4, 2));
        assert_eq!(Cart::load(cart).unwrap().settings.sprites["it"].area(), 8);
    }
}

#[test]
fn rows_of_digits_load_at_every_width() {
    for width in [1, 19, 20, 21, 39, 40, 256] {
        let (ones, zeros) = ("1".repeat(width), "0".repeat(width - 1) + "1");
        for rows in [format!("[{ones}, {zeros}]"), format!("\n      - {ones}\n      - {zeros}")] {
            let yaml = format!(
                "sprites:\n  s:\n    colors: {{0: red, 1: blue}}\n    rows: {rows}\n\
                 tilemaps:\n  m:\n    legend: {{0: ~, 1: ~}}\n    rows: {rows}\n"
            );
            let settings = load(&yaml).unwrap().settings;
            assert_eq!(settings.sprites["s"].width(), width);
            assert_eq!(settings.tilemaps["m"].width(), width);
        }
    }
}

#[test]
fn a_block_whose_top_row_starts_with_spaces_is_advised_to_use_dots() {
    let map = "tilemaps:\n  m:\n    legend: {c: ~, P: ~, \"#\": ~}\n    rows: |\n";
    let sprite = "sprites:\n  s:\n    colors: {c: red, P: blue, \"#\": red}\n    rows: |\n";
    for start in [map, sprite] {
        for (below, line) in [
            ("      P c\n      ccc\n", 5),
            ("       cc\n\n      ccc\n", 5),
            ("      # P #\n      #cc.#\n", 6),
        ] {
            assert_explains(load(&format!("{start}        c\n{below}")), line, "dots");
            load(&format!("{start}      ..c\n{below}")).unwrap();
        }
        load(&format!("{start}        c\n      # a comment\n")).unwrap();
    }
}
