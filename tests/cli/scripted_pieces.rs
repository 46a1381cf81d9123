//! A piece with a behaviour is one file, which works in every game that uses `piece_hooks`.

use crate::support::{Folder, in_repo};

const GAMES: [&str; 3] = ["kistris", "marathon", "workshop"];

/// Uses only what the three games have in common.
const HELPERS: &str = r#"
fn deal(name, rows) {
    if screen != "play" { tap("enter"); }
    while rows.len() < field.height { rows.insert(0, ".........."); }
    field = field_from(rows);
    bag = new_bag([name]);
    next_piece();
    bag = new_bag(["O"]);
}
fn bottom(count) { field.rows().extract(field.height - count) }
fn cells() { let count = 0; for y in 0..field.height { count += field.row_count(y); } count }
fn next_level() { lines = level * 10 - 1; deal("O", ["OOOO..OOOO"]); tap("space"); }
"#;

const PIECES: [(&str, &str); 4] = [
    (
        "bomb",
        r##"deal("bomb", ["OOOOOOOOO.", "OOOOOOOOO.", "OOOOOOOOO."]);
        step(1);
        assert_eq(pixel_at(middle_x(4).to_int(), middle_y(falling.y).to_int()), "#f8d33f");
        falling = field.dropped(falling);
        tap("space");
        assert_eq(bottom(4), ["..........", "OO.....OO.", "OOO...OOO.", "OOOOOOOOO."]);
        assert_eq([destroyed, score], [9, 90]);
        step(30);"##,
    ),
    (
        "sand",
        r#"deal("sand", ["...O......", "...O.O....", "OOOO.OOOOO"]);
        tap("space");
        assert_eq([bottom(4), lines], [["...s......", "...s.s....", "...O.s....", "...OsO...."], 1]);"#,
    ),
    (
        "sprout",
        r#"deal("sprout", []);
        hold("down");
        while falling.y < top_row() + 3 { step(1); }
        assert_eq(falling.name, "sprout");
        while field.is_empty() { step(1); }
        assert_eq(cells(), 5);"#,
    ),
    (
        "stranger",
        r#"deal("O", []);
        let first = piece("stranger").cells();
        next_level();
        assert_eq([level, piece("stranger").cells().len(), piece("stranger").cells() == first], [2, 5, false]);"#,
    ),
];

fn copy_of(game: &str) -> Folder {
    let folder = Folder::new();
    folder.ok(&format!("new copy --from {game}"));
    folder
}

fn assert_passes(folder: &Folder, test: &str) {
    folder.write("copy/tests.rhai", format!("{HELPERS}\nfn test_it() {{ {test} }}"));
    assert_eq!(folder.ok("check copy"), "No mistakes found.\n");
    assert!(folder.ok("test copy").ends_with("1 passed, 0 failed\n"));
}

#[test]
fn each_of_the_workshops_pieces_works_in_each_game() {
    for (game, (piece, test)) in
        GAMES.into_iter().flat_map(|game| PIECES.map(|piece| (game, piece)))
    {
        let (folder, file) = (copy_of(game), format!("{piece}.rhai"));
        let script = std::fs::read(in_repo(&format!("carts/workshop/{file}"))).unwrap();
        folder.write(&format!("copy/{file}"), script);
        assert_passes(&folder, test);
    }
}

#[test]
fn each_of_the_workshops_pieces_works_in_a_new_cart() {
    for (piece, test) in PIECES {
        let (folder, file) = (Folder::new(), format!("{piece}.rhai"));
        folder.ok("new copy");
        let script = std::fs::read(in_repo(&format!("carts/workshop/{file}"))).unwrap();
        folder.write(&format!("copy/{file}"), script);
        // It has no title screen, which the helpers ask about.
        folder.write("copy/screen.rhai", r#"let screen = "play";"#);
        assert_passes(&folder, test);
    }
}

#[test]
fn the_games_call_the_hooks_in_the_same_order() {
    let spy = r#"
        let heard = [];
        define_piece("spy", #{ shape: ["XX"], copies: 0, data: #{
            on_spawn: "spawned", on_turn: "turned", on_fall: "fell", on_land: "landed", on_draw: "drawn", on_level: "levelled",
        } });
        fn hear(what) { if what !in heard { heard.push(what); } }
        fn spawned() { hear("spawn"); }
        fn turned() { hear("turn"); falling.x = -9; }
        fn fell() { hear("fall"); }
        fn landed() { hear(`land ${field.get(0, field.height - 1)}`); }
        fn drawn() { hear("draw"); }
        fn levelled() { hear(`level ${level} ${falling.cells().is_empty()}`); }"#;
    let test = r#"deal("spy", []);
        tap("turn");
        hold("down");
        step(10);
        release("down");
        tap("space");
        next_level();
        assert_eq(heard, ["level 1 false", "spawn", "turn", "draw", "fall", "land spy", "level 2 false"]);"#;
    for game in GAMES {
        let folder = copy_of(game);
        folder.write("copy/spy.rhai", spy);
        assert_passes(&folder, test);
    }
}

#[test]
fn a_misspelt_hook_stops_each_game_from_starting() {
    for game in GAMES {
        let folder = copy_of(game);
        folder.write(
            "copy/odd.rhai",
            r#"define_piece("odd", #{ shape: ["X"], data: #{ on_land: "bang" } });"#,
        );
        folder.run("test copy").assert_explains(1, &["there is no fn bang()"]);
    }
}

#[test]
fn a_games_own_checks_pass_with_invented_pieces_and_points() {
    let inventions = r#"
        define_piece("cup", #{ shape: ["X.X", "XXX"] });
        define_piece("T", #{ shape: ["XXX", ".X.", ".X."] });"#;
    for game in GAMES {
        let folder = copy_of(game);
        folder.write("copy/inventions.rhai", inventions);
        folder.write("copy/bomb.rhai", std::fs::read(in_repo("carts/workshop/bomb.rhai")).unwrap());
        let main = String::from_utf8(folder.bytes("copy/main.rhai")).unwrap();
        folder.write(
            "copy/main.rhai",
            main.replace("const DROP_POINTS = 2;", "const DROP_POINTS = 1.5;"),
        );
        assert!(folder.ok("test copy").ends_with(" passed, 0 failed\n"));
    }
}
