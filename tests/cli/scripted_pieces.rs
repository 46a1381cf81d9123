//! A piece with a behaviour is one file, which works in every game that uses `piece_hooks`.

use crate::support::{Folder, in_repo};

/// The last is what `minobox new` makes.
const GAMES: [&str; 6] = ["kistris", "marathon", "workshop", "pit", "versus", ""];
const HELPERS: &str = include_str!("pieces/helpers.rhai");
/// A test for each piece of the box, named after its file.
const BOX_TESTS: &str = include_str!("pieces/box.rhai");
const MASON: &str = r#"define_piece("mason", #{ shape: ["X"], copies: 0, data: #{ on_land: "lay" } });
fn lay() { field.set(field.width / 2, field.height - 1, "ice"); }"#;

fn copy_of(game: &str) -> Folder {
    let folder = Folder::new();
    folder.ok(&if game.is_empty() { "new copy".into() } else { format!("new copy --from {game}") });
    folder.write("copy/dot.piece.rhai", r#"define_piece("dot", #{ shape: ["X"], copies: 0 });"#);
    folder
}

/// Each piece file's name and text.
fn the_box() -> Vec<(String, String)> {
    let entries = std::fs::read_dir(in_repo("carts/workshop")).unwrap().map(Result::unwrap);
    let names = entries.map(|entry| entry.file_name().into_string().unwrap());
    let with_text = |name: String| {
        let text = std::fs::read_to_string(in_repo(&format!("carts/workshop/{name}"))).unwrap();
        (name, text)
    };
    names.filter(|name| name.ends_with(".piece.rhai")).map(with_text).collect()
}

fn with_the_box(game: &str) -> Folder {
    let folder = copy_of(game);
    folder.write("copy/mason.piece.rhai", MASON);
    the_box().iter().for_each(|(name, text)| folder.write(&format!("copy/{name}"), text));
    folder
}

#[track_caller]
fn assert_passes(folder: &Folder, tests: &str) {
    folder.write("copy/tests.rhai", format!("{HELPERS}\n{tests}"));
    assert_eq!(folder.ok("check copy"), "No mistakes found.\n");
    let count = tests.matches("fn test_").count();
    assert!(folder.ok("test copy").ends_with(&format!("{count} passed, 0 failed\n")));
}

#[test]
fn each_piece_of_the_box_is_short_and_has_a_look_a_sound_and_a_test() {
    let pieces = the_box();
    assert_eq!(pieces.len(), 14);
    for (name, text) in pieces {
        assert!(text.lines().count() < 40, "{name}");
        assert!(
            ["tile:", "define_sprite", "define_sound"].iter().all(|it| text.contains(it)),
            "{name}"
        );
        assert!(
            BOX_TESTS.contains(&format!("fn test_{}_", name.replace(".piece.rhai", ""))),
            "{name}"
        );
    }
}

#[test]
fn the_pieces_of_the_box_work_in_each_game_one_by_one_and_all_together() {
    for game in GAMES {
        assert_passes(&with_the_box(game), BOX_TESTS);
    }
}

#[test]
fn the_games_call_the_hooks_alike() {
    for game in GAMES {
        let folder = copy_of(game);
        folder.write("copy/spy.rhai", include_str!("pieces/spy.rhai"));
        assert_passes(&folder, include_str!("pieces/hooks.rhai"));
    }
}

#[test]
fn a_piece_does_nothing_in_a_pause() {
    let test = r#"fn test_it() {
        scene([], ["spy", "dot"]);
        tap("p");
        heard = [];
        tap("v");
        step(5);
        assert_eq(heard.filter(|what| what != "draw"), []);
    }"#;
    for game in &GAMES[..5] {
        let folder = copy_of(game);
        folder.write("copy/spy.rhai", include_str!("pieces/spy.rhai"));
        assert_passes(&folder, test);
    }
}

#[test]
fn a_piece_in_versus_acts_on_its_own_player_alone() {
    assert_passes(&with_the_box("versus"), include_str!("pieces/versus.rhai"));
}

#[test]
fn a_held_piece_keeps_its_data() {
    let test = r#"fn test_it() {
        scene([], ["drill", "dot", "dot"]);
        tap("v");
        tap("hold");
        land();
        tap("hold");
        assert_eq([falling.name, falling.data.shots], ["drill", 2]);
    }"#;
    assert_passes(&with_the_box("marathon"), test);
}

#[test]
fn play_goes_on_when_a_piece_that_sticks_out_at_the_top_clears_rows() {
    let versus = r#"fn test_it() {
        start_game();
        show("play");
        let rows = ["OOOOOOOOO.", "OOOOOOOOO."];
        rows.pad(20, ".OOOOOOOOO");
        players[0].field = field_from(rows);
        players[0].falling = piece("I").rotated(1).moved(7, -2);
        tap("space");
        assert_eq([players[0].lines, players[0].lost], [2, false]);
        assert_eq(players[0].field.rows().extract(0, 2), [".........I", ".........I"]);
    }"#;
    assert_passes(&copy_of("versus"), versus);
}

#[test]
fn a_piece_files_names_are_its_own() {
    let piece = |name: &str, points: u32| {
        format!(
            r##"define_piece("{name}", #{{ shape: ["X"], tile: "look", data: #{{ on_land: "grow" }} }});
            define_sprite("look", #{{ colors: #{{ a: "#{points}0000" }}, rows: ["a"] }});
            const POINTS = {points};
            let count = 0;
            fn draw() {{ POINTS * count }}
            fn grow() {{ count += 1; lines = draw(); }}"##
        )
    };
    let folder = with_the_box("workshop");
    folder.write("copy/a.piece.rhai", piece("a", 11));
    folder.write("copy/b.piece.rhai", piece("b", 22));
    let test = r##"fn test_it() {
        scene([], ["a", "b", "a", "dot"]);
        assert_eq([1, 2, 3].map(|turn| { land(); lines }), [11, 22, 22]);
        let colors = [1, 2].map(|up| pixel_at(middle_x(4).to_int(), middle_y(field.height - up).to_int()));
        assert_eq(colors, ["#110000", "#220000"]);
    }"##;
    assert_passes(&folder, test);
    folder.write("copy/other.rhai", "fn peek_in() { POINTS }");
    folder.run("check copy").assert_explains(1, &["other.rhai:1", "POINTS"]);
}

#[test]
fn two_pieces_of_one_name_get_a_warning_that_names_both_files() {
    let folder = copy_of("workshop");
    folder.write("copy/mine.piece.rhai", r#"define_piece("bomb", #{ shape: ["XX"] });"#);
    folder.run("check copy").assert_explains(0, &["warning", "bomb.piece.rhai", "mine.piece.rhai"]);
}

#[test]
fn check_finds_a_mistaken_hook_at_its_line() {
    let folder = copy_of("kistris");
    for (keys, line, words) in [
        (r#"data: #{ on_land: "bnag" }"#, 2, "bang"),
        (r#"data: #{ on_lnad: "bang" }"#, 2, "on_land"),
        (r#"data: #{ on_tick: "bang" }"#, 4, "fn bang(x, y)"),
        (r#"data: #{ on_land: "bang()" }"#, 2, "brackets"),
        (r#"data: #{ on_land: || 1 }"#, 2, "closure"),
        (r#"on_land: "bang""#, 2, "data"),
        (r#"colr: "red""#, 2, "color"),
    ] {
        for file in ["odd.piece.rhai", "odd.rhai"] {
            let script =
                format!("define_piece(\"odd\", #{{ shape: [\"X\"],\n{keys}\n}});\nfn bang() {{}}");
            folder.write(&format!("copy/{file}"), script);
            folder.run("check copy").assert_explains(1, &[&format!("{file}:{line}"), words]);
            std::fs::remove_file(folder.path(&format!("copy/{file}"))).unwrap();
        }
    }
    let folder = Folder::with(&[(
        "main.rhai",
        "let field = new_field(4, 4);\nlet falling = ();\nfn bang() {}",
    )]);
    for (keys, words) in [
        ("data: {on_land: bnag}", "bang"),
        ("data: {on_lnad: bang}", "on_land"),
        ("on_land: bang", "data"),
    ] {
        folder.write("cart.yaml", format!("use: [piece_hooks]\npieces:\n  T:\n    {keys}\n"));
        folder.run("check .").assert_explains(1, &["cart.yaml:4", words]);
    }
}

#[test]
fn a_function_that_is_only_named_like_a_hook_gets_a_warning() {
    let folder = copy_of("kistris");
    folder.write("copy/a.piece.rhai", "define_piece(\"a\", #{ shape: [\"X\"] });\nfn on_land() {}");
    folder.run("check copy").assert_explains(0, &["a.piece.rhai:2", "never runs"]);
}

#[test]
fn a_tool_without_its_library_names_the_library() {
    let folder = Folder::with(&[("main.rhai", "fn update() { destroy_cell(1, 2); }")]);
    folder.run("check .").assert_explains(1, &["main.rhai:1", "piece_hooks"]);
}

#[test]
fn a_saved_field_loses_nothing_by_the_advice_given() {
    let made = r#"let f = field_from(["ab"], #{ a: "gold", b: "green" }); f.set_cell_data(0, 0, #{ n: 1 });"#;
    let folder = Folder::with(&[("main.rhai", &format!(r#"{made} save("well", f);"#))]);
    folder.run("run . --headless --frames 1").assert_explains(1, &["to_data", "field_from_data"]);
    let back = r#"save("well", f.to_data()); let g = field_from_data(load("well", ())); print([g.get(1, 0), g.cell_data(0, 0).n]);"#;
    folder.write("main.rhai", format!("{made} {back}"));
    assert!(folder.ok("run . --headless --frames 1").contains(r#"["green", 1]"#));
}

#[test]
fn a_games_own_checks_pass_with_invented_pieces_and_points() {
    let inventions = r#"
        define_piece("cup", #{ shape: ["X.X", "XXX"] });
        define_piece("T", #{ shape: ["XXX", ".X.", ".X."] });"#;
    for game in &GAMES[..3] {
        let folder = with_the_box(game);
        folder.write("copy/inventions.rhai", inventions);
        let main = folder.read("copy/main.rhai");
        folder.write(
            "copy/main.rhai",
            main.replace("const DROP_POINTS = 2;", "const DROP_POINTS = 1.5;"),
        );
        assert!(folder.ok("test copy").ends_with(" passed, 0 failed\n"));
    }
}
