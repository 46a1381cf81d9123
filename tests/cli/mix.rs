//! `minobox mix`.

use crate::support::Folder;

fn piece(name: &str, code: &str) -> String {
    format!(
        "define_piece(\"{name}\", #{{ shape: [\"X\"], data: #{{ on_land: \"act\" }} }});\nfn act() {{ {code} }}\n"
    )
}

fn assert_in(folder: &Folder, cart: &str, test: &str) {
    folder.write(&format!("{cart}/tests.rhai"), format!("fn test_it() {{ {test} }}"));
    assert!(folder.ok(&format!("test {cart}")).ends_with("1 passed, 0 failed\n"));
}

#[test]
fn pieces_of_one_name_both_come_and_each_is_still_itself() {
    let folder = Folder::new();
    let spread =
        |lines| piece("blob", &format!("lines += {lines}; fill_cell(0, 20 - {lines}, \"blob\");"));
    folder.write("a/blob.piece.rhai", spread(1));
    folder.write("b/blob.piece.rhai", spread(2));
    folder.ok("mix a/blob.piece.rhai b/blob.piece.rhai a/blob.piece.rhai -o ours");
    assert_eq!(folder.ok("check ours"), "No mistakes found.\n");
    assert!(folder.ok("test ours").ends_with(" passed, 0 failed\n"));
    assert_in(
        &folder,
        "ours",
        r#"
        assert_eq(piece_names().extract(7).len(), 2);
        set_scene([], #{}, ["blob", "blob (2)"]);
        tap("space");
        tap("space");
        assert_eq([lines, field.piece_at(0, 19), field.piece_at(0, 18)], [3, "blob", "blob (2)"]);"#,
    );
    folder.run("mix a/blob.piece.rhai -o ours").assert_explains(2, &["ours"]);
}

#[test]
fn a_class_download_gives_a_game_that_credits_each_pupil_and_names_what_is_left_out() {
    let folder = Folder::new();
    let at = |pupil: &str, file: &str| format!("class/{pupil}_assignsubmission_file/{file}");
    folder.write(&at("Ana López_11", "star.piece.rhai"), piece("star", "score += 7;"));
    folder.write(&at("Ben Ng_12", "bad.piece.rhai"), piece("bad", "score += ;"));
    folder.write(&at("Cy Wu_13", "slow.piece.rhai"), format!("{}loop {{}}", piece("slow", "")));
    folder.write(&at("Dee Roy_14", "main.rhai"), "let field = new_field(10, 20); let falling = (); let score = 0;\nconst PAY = 5;\nfn pay() { score += PAY; }");
    folder.write(
        &at("Dee Roy_14", "cart.yaml"),
        "use: [piece_hooks]\npieces: {coin: {shape: [X], data: {on_land: pay}}}",
    );
    folder.write(&at("Eli Fox_15", "main.rhai"), "fn draw() {}");
    let said = folder.ok("mix class -o ours");
    let left_out = [
        "bad.piece.rhai from Ben Ng",
        "slow.piece.rhai from Cy Wu",
        "No invented piece from Eli Fox",
    ];
    assert!(left_out.iter().all(|note| said.contains(note)), "{said}");
    assert_in(
        &folder,
        "ours",
        r#"
        assert_eq(piece_names().extract(7).map(|name| piece(name).by), ["Dee", "Ana"]);
        set_scene([], #{}, ["coin"]);
        falling = field.dropped(falling);
        tap("space");
        assert_eq(score, 5);"#,
    );
}

#[test]
fn a_piece_that_fails_in_play_is_switched_off_with_a_notice() {
    let folder = Folder::new();
    folder.write("spin.piece.rhai", piece("spin", "loop {}"));
    folder.ok("mix spin.piece.rhai -o ours");
    let main = folder.read("ours/main.rhai").replace(
        "fn update() {",
        "fn update() { if frame() == 1 { set_scene([], #{}, [\"spin\"]); land(); }",
    );
    folder.write("ours/main.rhai", main);
    let ran = folder.run("run ours --headless --frames 5");
    ran.assert_explains(0, &["spin is switched off", "spin.piece.rhai:2"]);
    folder.write("ours/tests.rhai", "fn test_it() { step(5); }");
    folder.run("test ours").assert_explains(1, &["spin.piece.rhai:2"]);
}

#[test]
fn any_game_with_a_bag_takes_the_pieces() {
    let folder = Folder::with(&[("star.piece.rhai", &piece("star", ""))]);
    for game in ["marathon", "workshop", "pit", "versus"] {
        folder.ok(&format!("mix star.piece.rhai --from {game} -o my-{game}"));
        assert_in(
            &folder,
            &format!("my-{game}"),
            r#"assert("star" in new_bag().peek(30), "it is dealt");"#,
        );
    }
    folder.run("mix star.piece.rhai --from snake -o no").assert_explains(1, &["does not call"]);
    assert!(!folder.path("no").exists());
}

#[test]
fn a_new_name_leaves_a_colour_or_a_key_of_the_same_spelling_alone() {
    let folder = Folder::new();
    for (pupil, lines) in [("a", 1), ("b", 2)] {
        let orange = format!(
            r#"circle(9, 9, 9, "orange"); lines += {lines} * field.cells_of("orange").len();"#
        );
        let gold = format!(
            r#"let worth = #{{ gold: {lines}0 }}; if falling.name == "gold" {{ lines += worth["gold"]; }}"#
        );
        folder.write(&format!("{pupil}/orange.piece.rhai"), piece("orange", &orange));
        folder.write(&format!("{pupil}/gold.piece.rhai"), piece("gold", &gold));
    }
    folder.ok(
        "mix a/orange.piece.rhai a/gold.piece.rhai b/orange.piece.rhai b/gold.piece.rhai -o ours",
    );
    assert_in(
        &folder,
        "ours",
        r#"
        set_scene([], #{}, ["orange (2)", "gold (2)"]);
        tap("space");
        tap("space");
        assert_eq(lines, 22);"#,
    );
}
