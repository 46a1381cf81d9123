//! Every file that a command writes is whole, or else the earlier one stays.

use crate::support::{Folder, wait_for};

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn an_output_that_cannot_be_written_leaves_the_earlier_file_or_none() {
    let folder = Folder::with(&[("cart/main.rhai", "let a = 1;")]);
    let run = "run cart --headless --frames 2";
    for command in [
        "pack cart -o".to_owned(),
        "lab kistris --shapes-only --perft T --png".into(),
        format!("{run} --record"),
        format!("{run} --screenshot"),
        format!("{run} --gif"),
        format!("{run} --wav"),
        format!("{run} --state"),
    ] {
        folder.write("out/old", "the earlier file");
        for file in ["out/old", "out/new"] {
            let mut limited = std::process::Command::new("sh");
            let program = env!("CARGO_BIN_EXE_minobox");
            limited.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh", program]);
            let mut limited = folder.set_up(limited, &format!("{command} {file}"));
            crate::support::Ran::from(&mut limited)
                .assert_explains(2, &[file, "cannot be written"]);
        }
        assert_eq!(folder.read("out/old"), "the earlier file", "{command}");
        assert_eq!(std::fs::read_dir(folder.path("out")).unwrap().count(), 1, "{command}");
    }
}

#[test]
fn a_killed_run_keeps_its_recording_and_the_earlier_one() {
    let folder =
        Folder::with(&[("cart/main.rhai", ""), ("old/keys.txt", "earlier"), ("new/.keep", "")]);
    for place in ["old", "new"] {
        let endless =
            format!("run cart --headless --frames 999999999999 --record {place}/keys.txt");
        let mut run = folder.command(&endless).spawn().unwrap();
        let files = || std::fs::read_dir(folder.path(place)).unwrap().flatten();
        let has_begun = |file: &std::fs::DirEntry| {
            std::fs::read_to_string(file.path()).is_ok_and(|text| text.contains("seed 0"))
        };
        let recording = wait_for("the recording", || files().find(has_begun));
        run.kill().and_then(|()| run.wait()).unwrap();
        assert!(has_begun(&recording));
    }
    assert_eq!(folder.read("old/keys.txt"), "earlier");
    assert!(folder.read("new/keys.txt").contains("seed 0"));
}

#[cfg(unix)]
#[test]
fn an_output_follows_a_link_keeps_a_private_file_private_and_may_be_a_stream() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("cart/main.rhai", "let a = 1;"), ("real.json", "")]);
    std::fs::set_permissions(folder.path("real.json"), PermissionsExt::from_mode(0o600)).unwrap();
    symlink("real.json", folder.path("link.json")).unwrap();
    folder.ok("run cart --headless --state link.json --wav /dev/null");
    assert_eq!(folder.json("real.json")["a"], 1);
    assert_eq!(folder.path("real.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(folder.ok("run cart --headless --state /dev/stdout").contains("\"a\": 1"));
}
