//! The carts inside the binary.

use crate::support::{Folder, in_repo};
use serde_json::Value;

fn assert_sound(cart: &str) {
    let folder = Folder::new();
    assert_eq!(folder.ok(&format!("check {cart}")), "No mistakes found.\n");
    assert!(folder.ok(&format!("test {cart}")).ends_with(" passed, 0 failed\n"));
}

#[test]
fn kistris() {
    assert_sound("kistris");
}

#[test]
fn marathon() {
    assert_sound("marathon");
}

#[test]
fn pit() {
    assert_sound("pit");
}

#[test]
fn workshop() {
    assert_sound("workshop");
}

#[test]
fn blobs() {
    assert_sound("blobs");
}

#[test]
fn versus() {
    assert_sound("versus");
}

#[test]
fn snake() {
    assert_sound("snake");
    assert!(lines_of_script("snake") < 100);
}

#[test]
fn hopper() {
    assert_sound("hopper");
    assert!(lines_of_script("hopper") < 150);
}

fn lines_of_script(cart: &str) -> usize {
    let files = std::fs::read_dir(in_repo("carts").join(cart)).unwrap();
    let scripts = files.map(|file| file.unwrap().path()).filter(|path| {
        path.extension().is_some_and(|e| e == "rhai") && !path.ends_with("tests.rhai")
    });
    scripts.map(|path| std::fs::read_to_string(path).unwrap().lines().count()).sum()
}

#[test]
fn every_block_game_plays_with_pieces_of_any_shape_defined_in_mid_game() {
    let tests = r#"fn test_invented() {
        for shape in [["X"], ["XXXXXXXX"], ["X", "X", "X", "X", "X", "X", "X", "X"], ["X......X", "", "", "", "", "", "", "X......X"]] {
            reboot();
            tap("enter");
            step(30);
            for name in piece_names() { remove_piece(name); }
            define_piece("odd", #{ shape: shape });
            let landed = false;
            for i in 0..400 {
                tap(["up", "left", "z", "right", "space"][i % 5]);
                landed = field.rows().some(|row| "o" in row);
                if landed || !field.is_empty() && i % 20 == 0 && i < 300 { field = new_field(field.width, field.height); }
                if landed || shape == ["XXXXXXXX"] && field.width == 8 && score > 500 { landed = true; break; }
            }
            assert(landed, `${shape} never landed`);
            step(100);
        }
    }"#;
    for cart in ["kistris", "marathon", "pit", "workshop"] {
        let folder = Folder::new();
        folder.ok(&format!("new copy --from {cart}"));
        folder.write("copy/tests.rhai", tests);
        folder.ok("test copy");
    }
}

/// Finds every resting pose of a T, and asks marathon what kind of spin each way into it is.
const COUNT_SPINS: &str = r#"
fn count_spins(f, start) {
    let seen = #{};
    let found = #{ none: #{}, mini: #{}, full: #{} };
    let waiting = [start];
    while !waiting.is_empty() {
        let p = waiting.pop();
        let pose = `${p.x} ${p.y} ${p.rotation}`;
        if f.collides(p.moved(0, 1)) { found[spin_kind(f, p)][pose] = true; }
        if pose in seen { continue; }
        seen[pose] = true;
        waiting += [p.moved(-1, 0), p.moved(1, 0), p.moved(0, 1)].filter(|next| !f.collides(next));
        waiting += [f.kicked(p, 1), f.kicked(p, -1)].filter(|next| next.kick >= 0);
    }
    [found.none.len(), found.mini.len(), found.full.len()]
}
"#;

#[test]
fn placements_and_marathons_spins_match_the_reference_boards() {
    let mut tests = COUNT_SPINS.to_owned();
    for (number, line) in include_str!("placements.jsonl").lines().enumerate() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut rows = case["rows"].as_array().unwrap().clone();
        rows.splice(0..0, vec![Value::from(".........."); 20 - rows.len()]);
        let spins = case
            .get("spins")
            .map_or(String::new(), |spins| format!("assert_eq(count_spins(f, p), {spins});"));
        tests += &format!(
            "fn test_{number}() {{ let f = field_from({}); let p = f.new_piece({}); assert_eq(f.placements(p).len(), {}); {spins} }}\n",
            Value::from(rows),
            case["piece"],
            case["placements"],
        );
    }
    let folder = Folder::new();
    folder.ok("new copy --from marathon");
    folder.write("copy/tests.rhai", tests);
    assert!(folder.ok("test copy").ends_with("51 passed, 0 failed\n"));
}
