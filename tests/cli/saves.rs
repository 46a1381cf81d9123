//! Saved data survives kills, bad disks, bad files and second windows.

use crate::support::{Folder, wait_for};
use std::process::Stdio;

const COUNTER: &str = "print(load(\"runs\", 0)); save(\"runs\", load(\"runs\", 0) + 1);";
const RUN: &str = "run game --headless --save-dir saves";

#[test]
fn a_kill_in_the_middle_of_saving_leaves_a_whole_file() {
    let script = "fn update() { let rows = []; rows.pad(5000, frame()); save(\"rows\", rows); }";
    let reader = "let rows = load(\"rows\", []); print(rows.filter(|n| n == rows[0]).len());";
    let folder = Folder::with(&[("game/main.rhai", script), ("reader/main.rhai", reader)]);
    ["game", "reader"]
        .iter()
        .for_each(|cart| folder.write(&format!("{cart}/cart.yaml"), "id: game"));
    for kill in 0..40 {
        let before = folder.bytes("saves/game.yaml");
        let mut game =
            folder.command(&format!("{RUN} --frames 999999999 --seed {kill}")).spawn().unwrap();
        wait_for("a save", || (folder.bytes("saves/game.yaml") != before).then_some(()));
        std::thread::sleep(std::time::Duration::from_micros(kill * 311));
        game.kill().and_then(|()| game.wait()).unwrap();
        let ran = folder.run("run reader --headless --frames 0 --save-dir saves");
        assert_eq!((ran.out.as_str(), ran.err.as_str()), ("5000\n", ""));
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = Folder::with(&[("game/main.rhai", COUNTER)]);
    for (backup, damaged) in
        [("backup1", "data:\n  runs: 4"), ("backup2", "data: [\nformat: 1"), ("backup3", "")]
    {
        folder.write("saves/game.yaml", damaged);
        let ran = folder.run(RUN);
        ran.assert_explains(0, &["damaged", backup]);
        assert_eq!([ran.out, folder.ok(RUN)], ["0\n", "1\n"]);
    }
    assert_eq!(folder.read("saves/game.yaml.backup1"), "data:\n  runs: 4");
}

#[test]
fn a_file_from_a_newer_minobox_is_left_alone() {
    let folder = Folder::with(&[("game/main.rhai", COUNTER), ("saves/game.yaml", "format: 2")]);
    folder.run(RUN).assert_explains(0, &["newer Minobox"]);
    assert_eq!(folder.read("saves/game.yaml"), "format: 2");
}

#[cfg(target_os = "linux")]
#[test]
fn play_goes_on_with_a_notice_when_the_disk_is_full_or_refuses() {
    let folder = Folder::with(&[("game/main.rhai", COUNTER)]);
    folder.ok(RUN);
    std::os::unix::fs::symlink("/dev/full", folder.path("saves/game.yaml.new")).unwrap();
    folder.run(RUN).assert_explains(0, &["cannot save", "No space left"]);
    // Only the first try met the full disk, and the one at exit got through.
    std::fs::create_dir(folder.path("saves/game.yaml.new")).unwrap();
    assert_eq!([folder.ok(RUN), folder.ok(RUN)], ["2\n", "2\n"]);
    folder
        .run("run game --headless --save-dir game/main.rhai/saves")
        .assert_explains(0, &["cannot save"]);
}

#[test]
fn two_runs_at_once_keep_each_others_keys() {
    let writer = |name| format!("fn update() {{ save(`{name}${{frame()}}`, 1); }}");
    let reader = "print([\"a\", \"b\"].map(|name| { let n = 0; for i in 0..200 { n += load(`${name}${i}`, 0); } n }).reduce(|a, b| a + b, 0));";
    let folder = Folder::new();
    for (cart, script) in [("a", &*writer("a")), ("b", &writer("b")), ("reader", reader)] {
        folder.write(&format!("{cart}/main.rhai"), script);
        folder.write(&format!("{cart}/cart.yaml"), "id: game");
    }
    let start = |name| {
        folder
            .command(&format!("run {name} --headless --frames 200 --save-dir saves"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut run in [start("a"), start("b")] {
        assert!(run.wait().unwrap().success());
    }
    assert_eq!(folder.ok("run reader --headless --save-dir saves"), "400\n");
}

#[test]
fn what_save_accepts_load_gives_back_however_deep() {
    let script = r#"
        fn deep(n) {
            let value = [];
            value.pad(2000, n);
            let odd = #{ "a\u0085\u007F\uFFFE: #": "x\n\u2028'\"", f: 1.0e300, g: 2.0, none: () };
            let long = "";
            long.pad(2000, 'k');
            odd[long] = "true";
            value.push(odd);
            for i in 0..59 { value = [value]; }
            value
        }
        for n in 0..6 { let value = deep(n); print(load(`${n}`, ()) == value); save(`${n}`, value); }"#;
    let folder = Folder::with(&[("cart/main.rhai", script)]);
    let run = || folder.run("run cart --headless --frames 1 --save-dir saves");
    assert_eq!(run().out, "false\n".repeat(6));
    let again = run();
    assert_eq!((again.out, again.err), ("true\n".repeat(6), String::new()));
    assert!(folder.bytes("saves/cart.yaml").len() < 1 << 20);
}
