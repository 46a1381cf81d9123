//! A real editor as the client, set up as the manual says.

use super::{MAIN, RULES, game};
use crate::support::{Ran, in_repo};
use std::path::Path;
use std::process::Command;

#[test]
fn neovim_mends_completes_jumps_renames_and_formats() {
    let folder = game();
    std::fs::rename(folder.path("game"), folder.path("Zoë's game")).unwrap();
    let main = MAIN.replace("    award(10, 2);", "print(\"😀\"); awrad(10, 2);");
    folder.write("Zoë's game/main.rhai", main.replace('\n', "\r\n"));
    let manual = std::fs::read_to_string(in_repo("docs/your-editor.md")).unwrap();
    let (_, setup) = manual.split_once("```lua\n").unwrap();
    folder.write("init.lua", setup.split_once("```").unwrap().0);

    let programs = Path::new(env!("CARGO_BIN_EXE_minobox")).with_file_name("");
    let others = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths([programs].into_iter().chain(std::env::split_paths(&others)));
    let words = "--headless -n -i NONE -u init.lua Zoë's~game/main.rhai -S @/tests/cli/own_editor/session.lua";
    let ran = Ran::from(folder.set_up(Command::new("nvim"), words).env("PATH", path.unwrap()));
    assert_eq!(ran.status, Some(0), "{}{}", ran.out, ran.err);

    let main = MAIN.replace("award(10, 2);", "print(\"😀\"); reward(10, 2);") + "print(score);\n";
    assert_eq!(folder.read("Zoë's game/main.rhai"), main.replace('\n', "\r\n"));
    assert_eq!(folder.read("Zoë's game/rules.rhai"), RULES.replace("award", "reward"));
}
