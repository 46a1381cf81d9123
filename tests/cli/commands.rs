//! `run`, `new` and `test`.

use crate::support::{Background, Folder, read_png, wait_for};

/// Starts kistris, stacks pieces to the top, and enters a name.
pub fn losing_game(name: &str) -> String {
    let drops: String = (1..20).map(|drop| format!("{} tap space\n", drop * 5)).collect();
    format!("minobox-replay 1\nseed 7\n0 tap enter\n{drops}300 type {name}\n310 tap enter\n")
}

#[test]
fn a_name_typed_after_game_over_is_there_after_a_restart() {
    let folder = Folder::with(&[("game.txt", &losing_game("Zoë"))]);
    folder.ok("run kistris --headless --input game.txt --save-dir saves --state first.json");
    folder.ok("run kistris --headless --frames 1 --save-dir saves --state second.json");
    let score = &folder.json("first.json")["score"];
    assert!(score.as_i64() > Some(0));
    assert_eq!(
        folder.json("second.json")["high_scores"],
        serde_json::json!([{ "name": "Zoë", "score": score }])
    );
    folder.ok("run kistris --headless --input game.txt --frames 1 --state unsaved.json");
    assert_eq!(folder.json("unsaved.json")["high_scores"], serde_json::json!([]));
    assert!(!folder.path("data").exists());
}

#[test]
fn the_same_seed_and_input_give_the_same_pixels_and_samples() {
    let folder = Folder::with(&[("game.txt", &losing_game("Zoë"))]);
    let play = |how: &str| {
        folder.ok(&format!(
            "run kistris --headless {how} --screenshot a.png --wav a.wav --state a.json"
        ));
        ["a.png", "a.wav", "a.json"].map(|file| folder.bytes(file))
    };
    let first = play("--input game.txt --frames 200 --record again.txt");
    assert!(first == play("--input game.txt --frames 200"));
    assert!(first == play("--input again.txt"));
    assert!(first[0] != play("--input game.txt --frames 200 --seed 8")[0]);
    let samples: Vec<i16> =
        hound::WavReader::new(&first[1][..]).unwrap().into_samples().flatten().collect();
    assert_eq!(samples.len(), 200 * 735);
    assert!((4000..32_000).contains(samples.iter().max().unwrap()));
}

#[test]
fn a_recording_carries_its_saved_data_and_notices_a_changed_cart() {
    let folder = Folder::with(&[(
        "cart/main.rhai",
        "print(load(\"runs\", 0)); save(\"runs\", load(\"runs\", 0) + 1);",
    )]);
    folder.ok("run cart --headless --save-dir saves");
    assert_eq!(folder.ok("run cart --headless --save-dir saves --record run.txt"), "1\n");
    let replayed = folder.run("run cart --headless --input run.txt");
    assert_eq!((replayed.out.as_str(), replayed.err.as_str()), ("1\n", ""));
    folder.append("cart/main.rhai", " // edited");
    folder.run("run cart --headless --input run.txt").assert_explains(0, &["has changed"]);
}

#[test]
fn after_an_error_the_outputs_show_the_last_good_frame() {
    let script =
        "let n = 0; fn update() { n += 1; pixel(n, 0, \"white\"); if n == 3 { throw \"stop\"; } }";
    let folder = Folder::with(&[("main.rhai", script)]);
    folder
        .run("run . --headless --state s.json --screenshot s.png --record r.txt")
        .assert_explains(1, &["stop"]);
    assert_eq!(folder.json("s.json"), serde_json::json!({ "n": 2 }));
    assert_eq!(read_png(&folder.bytes("s.png")).1[..4], [0, 0xffffff, 0xffffff, 0]);
    folder.run("run . --headless --input r.txt").assert_explains(1, &["stop"]);
}

#[test]
fn a_fault_in_the_command_has_status_2() {
    let folder = Folder::with(&[("in.txt", "0 tap lefft"), ("main.rhai", "// mine")]);
    for (command, words) in [
        ("run kistriss", "did you mean `kistris`"),
        ("run kistris --headless --input in.txt", "in.txt:1:7"),
        ("run kistris --headless --input none.txt", "none.txt"),
        ("run kistris --headless --screenshot no/such.png", "cannot be written"),
        ("run kistris --headless --state main.rhai", "not overwritten"),
        ("run kistris --frames x", "--frames"),
        ("fly", "fly"),
        #[cfg(target_os = "linux")]
        ("run kistris", "--headless"),
    ] {
        folder.run(command).assert_explains(2, &[words]);
    }
    assert_eq!(folder.read("main.rhai"), "// mine");
}

#[test]
fn new_makes_a_working_copy_with_its_own_id_and_never_overwrites() {
    let folder = Folder::with(&[("lone.rhai", "print(1);")]);
    for command in ["new a/game", "new b/game", "new c --from kistris", "new d --from lone.rhai"] {
        folder.ok(command);
    }
    assert_ne!(folder.read("a/game/cart.yaml"), folder.read("b/game/cart.yaml"));
    assert!(folder.read("c/cart.yaml").contains("\nid: c-"));
    assert!(folder.ok("test a/game").ends_with("2 passed, 0 failed\n"));
    assert_eq!(folder.ok("check a/game"), "No mistakes found.\n");
    folder.run("new d").assert_explains(2, &["already exists"]);
    assert_eq!(folder.ok("run d --headless"), "1\n");
}

#[test]
fn tests_start_fresh_and_their_own_names_win() {
    let game =
        "let n = 0; fn step(x) { n += 100; } fn assert_eq(a, b) {} fn test_b() {} fn helper() { 1 }
                fn update() { step(0); n += helper(); if n > 300 { [][0]; } }";
    let tests = "let n2 = n + 5; fn helper() { 2 }
        fn test_a() { step(2); save(\"k\", 1); assert_eq([n, n2, helper()], [202, 5, 2]); }
        fn test_b() { assert_eq(load(\"k\", n), 7); }
        fn test_c() { step(3); }";
    let ran = Folder::with(&[("main.rhai", game), ("tests.rhai", tests)]).run("test .");
    assert_eq!(ran.out, "ok    test_a\nFAIL  test_b\nFAIL  test_c\n1 passed, 2 failed\n");
    ran.assert_explains(
        1,
        &[
            "expected 7, but got 0",
            "tests.rhai:3:23",
            "main.rhai:2:",
            "in `step`, called from tests.rhai:4:23",
        ],
    );
    Folder::with(&[("main.rhai", "")]).run("test .").assert_explains(1, &["no tests"]);
}

#[test]
fn a_cart_in_place_of_a_command_goes_to_the_studio() {
    let folder = Folder::with(&[("my game/main.rhai", "")]);
    let in_studio = folder.run("edit my~game");
    for words in ["my~game", "my~game/main.rhai", "--lang en my~game", "kistris"] {
        assert_eq!(folder.run(words).err, in_studio.err, "{words}");
    }
    folder.run("chek").assert_explains(2, &["check"]);
}

#[test]
fn the_language_comes_from_the_flag_the_setting_or_the_system_in_that_order() {
    let folder = Folder::with(&[("game.rhai", "")]);
    let said = |flag: &str, setting: &str, system: &str| {
        let mut command = folder.command(&format!("{flag} check game.rhai"));
        command.env("MINOBOX_LANG", setting).env("LANGUAGE", system).env("LC_ALL", system);
        crate::support::Ran::from(&mut command).out
    };
    assert_eq!(said("--lang de", "es", "es_ES"), "Keine Fehler gefunden.\n");
    assert_eq!(said("", "es", "de_DE"), "No se han encontrado errores.\n");
    if cfg!(target_os = "linux") {
        assert_eq!(said("", "", "de_CH.UTF-8"), "Keine Fehler gefunden.\n");
        assert_eq!(said("", "tlh", "ja_JP"), "No mistakes found.\n");
    }
    folder.run("--lang tlh check game.rhai").assert_explains(2, &["tlh", "de, en, es"]);
}

#[test]
fn a_run_never_writes_over_a_file_that_it_reads_or_writes() {
    let folder = Folder::with(&[("keys.txt", "1 tap enter\n")]);
    for flags in [
        "--input keys.txt --record ./keys.txt",
        "--input keys.txt --state keys.txt",
        "--gif a --wav a",
    ] {
        folder.run(&format!("run kistris --headless {flags}")).assert_explains(2, &["named twice"]);
    }
    assert_eq!(folder.read("keys.txt"), "1 tap enter\n");
}

#[test]
fn an_input_file_that_would_fill_the_memory_is_refused() {
    let folder = Folder::with(&[("game.rhai", "print(load(\"a\", 0).len());")]);
    let run = |input: String| {
        folder.write("keys.txt", input);
        folder.run("run game.rhai --headless --frames 1 --input keys.txt")
    };
    run("1 tap x\n".repeat(20_000)).assert_explains(2, &["limit", "keys.txt:10002"]);
    run(format!("saved {{\"a\":[{}0]}}", "0,".repeat(600_000))).assert_explains(2, &["limit"]);
    assert_eq!(run(format!("saved {{\"a\":\"\\\"{}\"}}", ",".repeat(600_000))).out, "600001\n");
}

#[test]
fn only_the_chosen_tests_run_and_a_slip_is_answered_with_the_nearest() {
    let tests = "fn test_a() { assert(false); } fn test_b() {} fn test_c() {}
        fn test_rows_clear() {} fn test_clearing_scores() {}";
    let folder = Folder::with(&[("game/main.rhai", ""), ("game/tests.rhai", tests)]);
    let out = folder.ok("test game --only Clear");
    assert!(out.contains("test_rows_clear") && out.ends_with("2 passed, 0 failed\n"), "{out}");
    let ran = folder.run("test game --only scroes");
    ran.assert_explains(2, &["no test has `scroes`", "nearest: test_clearing_scores"]);
}

#[test]
fn watched_tests_run_again_after_every_kind_of_save() {
    let tests = "fn test_n() { assert_eq(n, 2); } fn test_other() { assert(false); }";
    let folder = Folder::with(&[("game/main.rhai", "let n = ;"), ("game/tests.rhai", tests)]);
    folder.run("test snake --watch").assert_explains(2, &["no files to watch"]);
    let log = std::fs::File::create(folder.path("log")).unwrap();
    let mut command = folder.command("test game --watch --only test_n");
    let _watching =
        Background(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    let run_says = |number: usize, words: &str| {
        let run = wait_for(words, || {
            let log = folder.read("log");
            let runs: Vec<_> = log.split("Ctrl+C stops.").collect();
            (runs.len() > number + 1).then(|| runs[number].to_owned())
        });
        assert!(run.contains(words), "{run}");
    };
    run_says(0, "main.rhai:1");
    folder.write("game/main.rhai", "let n = 1;");
    run_says(1, "0 passed, 1 failed");
    folder.write("game/.main.rhai.new", "let n = 2;");
    std::fs::rename(folder.path("game/.main.rhai.new"), folder.path("game/main.rhai")).unwrap();
    run_says(2, "1 passed, 0 failed");
    std::fs::rename(folder.path("game"), folder.path("away")).unwrap();
    run_says(3, "error");
    std::fs::rename(folder.path("away"), folder.path("game")).unwrap();
    run_says(4, "1 passed, 0 failed");
}
