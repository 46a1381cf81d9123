//! The Windows download, under Wine.

use crate::desktop::{Desktop, hide_gpu};
use crate::live_edit::{SCRIPT, play_type_and_save, wait_for_game};
use crate::support::{Folder, Ran, in_repo, read_png, wait_for};
use std::fs::{self, File};
use std::process::Command;
use zip::ZipArchive;

/// Windows 10 has these, and every library whose name starts with `api-ms-win-`.
const PARTS_OF_WINDOWS: &str = "advapi32 bcrypt bcryptprimitives combase comctl32 dwmapi dxgi gdi32 \
    imm32 kernel32 mmdevapi msvcrt ntdll ole32 oleaut32 opengl32 propsys rpcrt4 setupapi shell32 user32 \
    userenv uxtheme winmm ws2_32";

fn download() -> ZipArchive<File> {
    let path = std::env::var("MINOBOX_ZIP").expect("scripts/test-systems sets this");
    ZipArchive::new(File::open(path).unwrap()).unwrap()
}

/// A folder with minobox.exe and nothing else of the download.
fn computer() -> Folder {
    let folder = Folder::new();
    let mut program = File::create(folder.path("minobox.exe")).unwrap();
    std::io::copy(&mut download().by_name("minobox.exe").unwrap(), &mut program).unwrap();
    folder
}

fn wine(folder: &Folder, args: &str) -> Command {
    let mut command = folder.set_up(Command::new("wine"), args);
    command.env("LC_ALL", "C.UTF-8");
    command
}

fn run(folder: &Folder, args: &str) -> Ran {
    Ran::from(&mut wine(folder, &format!("minobox.exe {args}")))
}

#[track_caller]
fn ok(folder: &Folder, args: &str) -> String {
    let ran = run(folder, args);
    assert_eq!(ran.status, Some(0), "minobox.exe {args}\n{}{}", ran.out, ran.err);
    ran.out
}

fn on_a_desktop(folder: Folder, args: &str) -> Desktop {
    // Wine keeps to the display that it started with, so the last test's Wine must have ended.
    assert!(Command::new("wineserver").arg("--wait").status().unwrap().success());
    let mut command = wine(&folder, args);
    hide_gpu(&mut command);
    Desktop::showing(folder, command, "Minobox")
}

#[test]
fn the_download_has_an_icon_and_needs_nothing_but_windows() {
    let mut names: Vec<_> =
        download().file_names().map(|name| name.unwrap().into_owned()).collect();
    names.sort();
    assert_eq!(names, ["LICENSE.txt", "THIRD-PARTY-LICENSES.txt", "minobox.exe", "minobox.html"]);

    let folder = computer();
    let inspect = |tool: &str, args: &str| {
        Ran::from(&mut folder.set_up(Command::new(format!("x86_64-w64-mingw32-{tool}")), args)).out
    };
    let headers = inspect("objdump", "--private-headers minobox.exe").to_lowercase();
    let needed: Vec<_> =
        headers.lines().filter_map(|line| line.trim().strip_prefix("dll name: ")).collect();
    assert!(needed.contains(&"kernel32.dll"));
    for library in needed.iter().map(|name| name.trim_end_matches(".dll")) {
        let is_there = PARTS_OF_WINDOWS.split(' ').any(|part| part == library);
        assert!(is_there || library.starts_with("api-ms-win-"), "it needs {library}.dll");
    }
    let resources = inspect("windres", "minobox.exe");
    for part in ["RT_GROUP_ICON", "asInvoker", "detached"] {
        assert!(resources.contains(part), "no {part} in:\n{resources}");
    }
}

#[test]
fn each_game_passes_its_tests() {
    let folder = computer();
    for game in ["kistris", "marathon", "pit", "workshop", "blobs", "versus", "snake", "hopper"] {
        assert!(ok(&folder, &format!("test {game}")).ends_with(" passed, 0 failed\n"), "{game}");
    }
}

#[test]
fn a_recording_ends_as_on_linux() {
    let folder = computer();
    let play = |name: &str| {
        format!(
            "run marathon --headless --input @/tests/frozen/c572ed5/marathon.txt \
             --state {name}.json --screenshot {name}.png --wav {name}.wav"
        )
    };
    folder.ok(&play("linux"));
    ok(&folder, &play("windows"));
    assert_eq!(folder.json("windows.json"), folder.json("linux.json"));
    assert!(read_png(&folder.bytes("windows.png")) == read_png(&folder.bytes("linux.png")));
    assert!(folder.bytes("windows.wav") == folder.bytes("linux.wav"));
    assert!(folder.bytes("linux.wav").len() > 100_000);
}

#[test]
fn a_class_gets_the_same_marks_as_on_linux() {
    let folder = computer();
    let lessons = fs::read_dir(in_repo("carts/lessons")).unwrap().map(|it| it.unwrap().path());
    let first = lessons.filter(|path| path.is_dir()).min().unwrap();
    for (pupil, solution) in [("Ana López", "ours"), ("Jörg Weiß", "wrong_1")] {
        let script = fs::read(first.join(format!("solutions/{solution}.rhai"))).unwrap();
        folder.write(&format!("Clase de música/{pupil}/main.rhai"), script);
    }
    folder.write("Clase de música/Zoë/main.rhai", "fn draw() { loop {} }");
    folder.ok("grade Clase~de~música --lesson 1 --csv linux.csv");
    ok(&folder, "grade Clase~de~música --lesson 1 --csv windows.csv --feedback Rückgabe");
    assert_eq!(folder.read("windows.csv"), folder.read("linux.csv"));
    assert_eq!(folder.read("windows.csv").lines().count(), 4);
    assert!(folder.read("windows.csv").contains("Jörg Weiß"));
    let twice = run(&folder, "grade Clase~de~música --lesson 1 --csv same.csv --html SAME.CSV");
    twice.assert_explains(2, &["SAME.CSV"]);
    assert!(folder.path("Rückgabe").read_dir().unwrap().count() >= 3);
}

#[test]
fn commands_work_in_a_folder_with_accents_and_spaces() {
    let folder = computer();
    let cart = r"Jörgs~Spiele\año~uno";
    ok(&folder, &format!("new {cart} --from snake"));
    ok(&folder, &format!("pack {cart} -o niño~1.png"));
    ok(&folder, "unpack niño~1.png -o Kopie~é");
    let script = folder.read("Jörgs Spiele/año uno/main.rhai");
    assert!(script.contains("fn update") && folder.read("Kopie é/main.rhai") == script);
    ok(&folder, &format!("export {cart} -o spiel.html"));
    assert!(folder.bytes("spiel.html").len() > 1_000_000, "the runtime is not built in");

    folder.append("Jörgs Spiele/año uno/main.rhai", "\nif {");
    run(&folder, &format!("check {cart}")).assert_explains(1, &["main.rhai:"]);
    run(&folder, "check nowhere").assert_explains(2, &["nowhere"]);
    folder.write("Jörgs Spiele/Übung.doc", "");
    let refused = run(&folder, r"check Jörgs~Spiele\Übung.doc");
    refused.assert_explains(1, &[r":\", r"\Jörgs Spiele\Übung.doc"]);
    assert!(!refused.err.contains(r"\\?\"), "{}", refused.err);
}

#[test]
fn a_game_is_edited_while_it_plays() {
    let folder = computer();
    folder.write("Jörgs Spiel/main.rhai", SCRIPT);
    let mut desktop =
        on_a_desktop(folder, "minobox.exe edit Jörgs~Spiel --carts carts --save-dir saves");
    play_type_and_save(&desktop, "Jörgs Spiel/main.rhai");
    assert_eq!(desktop.close(), Some(0));
}

/// The titles of the windows on the screen.
fn titles(desktop: &Desktop) -> Vec<String> {
    let windows = desktop.xdotool("search --onlyvisible --name .");
    windows
        .lines()
        .map(|id| desktop.xdotool(&format!("getwindowname {id}")).trim().into())
        .collect()
}

// `start` gives a program a console of its own, as a double click does.
#[test]
fn a_cart_dropped_on_the_program_opens_the_studio_and_no_console() {
    let folder = computer();
    folder.write("game/main.rhai", SCRIPT);
    let mut desktop = on_a_desktop(folder, "start /wait minobox.exe game");
    wait_for("the studio alone", || (titles(&desktop) == ["game - Minobox"]).then_some(()));
    desktop.focus("game.-.Minobox");
    wait_for_game(&desktop, 0x440000, false);
    assert_eq!(desktop.close(), Some(0));
}

#[test]
fn a_start_that_fails_with_no_console_says_so_in_a_dialog() {
    for mistaken in ["edit nowhere", "--carts carts"] {
        let mut desktop = on_a_desktop(computer(), &format!("start /wait minobox.exe {mistaken}"));
        wait_for("the dialog alone", || (titles(&desktop) == ["Minobox"]).then_some(()));
        desktop.focus("^Minobox$");
        assert_eq!(desktop.close(), Some(2));
    }
}
