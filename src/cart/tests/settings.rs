//! What cart.yaml may say, and how its faults are explained.

use super::{assert_explains, load};
use crate::gfx::Color;
use crate::messages::Problem;

fn shape_of(shape: &str) -> Result<String, Problem> {
    let cart = load(&format!("pieces:\n  P:\n    shape:{shape}\n    color: red\n"))?;
    Ok(cart.settings.pieces.get("P").unwrap().shapes[0].rows().join("/"))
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
fn a_comment_among_the_rows_of_a_map_with_walls_is_a_comment() {
    let rows = "    rows: #level\n      - '#'  # top\n      #- '##'\n      - .  # floor\n# ####\n";
    assert!(load(&format!("tilemaps:\n  m:\n    legend: {{'#': ~}}\n{rows}")).is_ok());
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
