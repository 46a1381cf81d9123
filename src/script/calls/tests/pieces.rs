use super::{assert_explained, assert_passes};
use crate::console::tests::TestPlayer;
use serde_json::json;

const PAIR: &str = "pieces:\n  pair: {shape: [AB], colors: {A: red, B: blue}}\n  half: {shape: [XA], color: lime, colors: {A: red}}\n";

#[test]
fn cells_keep_their_own_colours_as_they_turn_and_lock() {
    assert_passes(
        r#"let colors = |p| p.cells().map(|cell| cell.color);
           assert_eq(colors.call(piece("pair").rotated(1)), ["red", "blue"]);
           assert_eq(colors.call(piece("pair").rotated(2)), ["blue", "red"]);
           assert_eq(colors.call(piece("half")), ["lime", "red"]);
           assert_eq(piece("T").cells()[0], #{ x: 1, y: 0 });
           let f = new_field(3, 2);
           f.lock(f.dropped(piece("half").rotated(3)));
           assert_eq([f.get(0, 0), f.get(0, 1)], ["red", "lime"]);
           define_piece("pair", #{ colors: #{ B: "pink" } });
           assert_eq(colors.call(piece("pair")), ["red", "pink"]);"#,
        PAIR,
    );
}

#[test]
fn paint_follows_a_piece_through_every_copy() {
    assert_passes(
        r#"let f = new_field(6, 12);
           let p = f.new_piece("pair").painted(["green", "yellow"]);
           assert(p != f.new_piece("pair") && p == p.moved(0, 0), "paint counts in a comparison");
           assert_eq([f.placements(p).len(), f.placements(p.painted(["red", "red"])).len()], [22, 11]);
           for copy in [f.kicked(p, 4), f.dropped(p), f.best_placement(p, #{ next: [p, "T"] })] {
               assert("green" in copy.cells().map(|cell| cell.color), `${copy}`);
           }
           assert_eq(f.path(p, p), []);
           assert_eq(f.path(p, p.rotated(2).moved(0, 5)).len(), 7);
           assert_eq(f.path(p, p.rotated(2).moved(0, 5).painted(["yellow", "green"])).len(), 6);
           assert_eq(f.path(p, p.moved(9, 0)), ());
           p.name = "T";
           assert_eq(p.cells()[0].keys(), ["x", "y"]);"#,
        PAIR,
    );
}

#[test]
fn a_painted_piece_outlives_an_edit_to_its_shape() {
    let main =
        "let p = (); let colors = []; fn init() { p = piece(\"P\").painted([\"red\", \"blue\"]); }
                fn update() { colors = p.rotated(2).cells().map(|cell| cell.color); }";
    let mut player = TestPlayer::new(main, "pieces: {P: {shape: [XX], color: lime}}");
    for (shape, colors) in [("XXX", json!(["lime", "blue", "red"])), ("X", json!(["red"]))] {
        player.edit(main, &format!("pieces: {{P: {{shape: [{shape}], color: lime}}}}"));
        player.step(1);
        assert_eq!(player.get("colors"), colors);
    }
    assert_eq!(player.get("p")["colors"], json!(["red", "blue"]));
}

#[test]
fn changing_a_field_leaves_its_copies_alone() {
    assert_passes(
        r#"let f = field_from(["r.", ".g"], #{ r: "red", g: "" });
           let copy = f;
           assert_eq([f.push_row("XX"), f.rows(), copy.settle(1), copy.get(0, 1)], [false, ["..", "XX"], 1, "red"]);"#,
        "",
    );
}

#[test]
fn wrong_values_are_explained() {
    assert_explained(
        PAIR,
        &[
            ("piece(\"pair\").painted([\"red\"]);", "that is 2, and this array has 1"),
            ("piece(\"pair\").painted([\"red\", \"bleu\"]);", "did you mean `blue`"),
            ("define_piece(\"P\", #{ shape: [\"AB\"], colors: #{ A: \"red\" } });", "`B`"),
            ("field_from([\"r\"], #{ red: \"r\" });", "not a single letter"),
            ("field_from([\"r\"], #{ r: 1 });", "text for `legend`"),
            ("new_field(3, 3).push_row(\"XX\");", "2 long, but the field is 3 wide"),
            ("new_field(3, 3).settle(-1);", "at least 0"),
            ("const F = new_field(3, 3); F.settle();", "constant"),
            (
                "new_field(9, 9).best_placement(piece(\"T\"), #{ next: [\"Q\"] });",
                "no piece called `Q`",
            ),
            ("new_field(9, 9).best_placement(piece(\"T\"), #{ strength: 101 });", "0 to 100"),
            ("clear_screen(\"rot\");", "black, white, gray, red"),
        ],
    );
}

#[test]
fn a_search_that_is_too_big_is_refused_before_it_starts() {
    assert_explained(
        "",
        &[
            (
                "new_field(64, 256).path(piece(\"T\").moved(0, -999999), piece(\"T\"));",
                "million steps",
            ),
            (
                "new_field(64, 256).best_placement(piece(\"T\"), #{ next: new_bag().peek(999) });",
                "million steps",
            ),
        ],
    );
}
