//! Carts are found however they were named, zipped or littered.

use crate::support::Folder;

const HELLO: &str = "print(\"hello\");";

#[test]
fn a_cart_is_found_under_the_names_people_give_it() {
    for (file, cart) in [
        ("game/Main.rhai", "game"),
        ("game/game/main.rhai", "game"),
        ("Michał Á/my cart/main.rhai", "Michał~Á/my~cart/"),
        ("lone.rhai", "lone.rhai"),
        ("kistris/main.rhai", "kistris"),
    ] {
        assert_eq!(
            Folder::with(&[(file, HELLO)]).ok(&format!("run {cart} --headless")),
            "hello\n",
            "{file}"
        );
    }
    let folder = Folder::with(&[
        ("main.rhai", "print(piece_names());"),
        ("Cart.yml", "standard_pieces: false"),
    ]);
    assert_eq!([folder.ok("run . --headless"), folder.ok("run main.rhai --headless")], ["[]\n"; 2]);
}

#[test]
fn editor_droppings_are_ignored() {
    let folder = Folder::with(&[("main.rhai", HELLO)]);
    for dropping in [
        ".main.rhai.swp",
        "main.rhai~",
        "._main.rhai",
        ".#main.rhai",
        "#main.rhai#",
        "main.rhai.bak",
    ] {
        folder.write(dropping, [0xff, 0, b'{']);
    }
    assert_eq!(folder.ok("run . --headless"), "hello\n");
}

#[test]
fn a_misnamed_or_missing_file_is_explained() {
    for (files, cart, words) in [
        (&["main.rhai.txt"][..], ".", "rename it to `main.rhai`"),
        (&["main.rhai.txt"], "main.rhai", "rename it to `main.rhai`"),
        (&["main.rhai", "cart.yaml.txt"], ".", "rename it to `cart.yaml`"),
        (&["main.rhai", "cart.yaml", "cart.yml"], ".", "both"),
        (&["game.rhai"], ".", "rename it to main.rhai"),
        (&["photo.jpg"], "photo.jpg", "not a cart"),
    ] {
        let folder = Folder::with(&files.iter().map(|name| (*name, "")).collect::<Vec<_>>());
        folder.run(&format!("run {cart} --headless")).assert_explains(1, &[words]);
    }
}

#[test]
fn a_cart_over_a_limit_is_refused_by_name() {
    let folder = Folder::with(&[("main.rhai", &"\n".repeat(60_001))]);
    folder.run("run . --headless").assert_explains(1, &["limit is 60000"]);
    std::fs::File::create(folder.path("main.rhai")).unwrap().set_len(1 << 30).unwrap();
    folder.run("run . --headless").assert_explains(1, &["8 MB"]);
}

#[test]
fn a_cart_of_60000_lines_runs_and_its_last_line_is_blamed() {
    let functions: String =
        (1..60_000).map(|n| format!("fn f{n}() {{ total += {n}; }}\n")).collect();
    let folder = Folder::with(&[
        ("a.rhai", &functions),
        ("main.rhai", "let total = 0; f59999(); print(total); oops();"),
    ]);
    let ran = folder.run("run . --headless");
    ran.assert_explains(1, &["main.rhai:1:40"]);
    assert_eq!(ran.out, "59999\n");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_cart_is_not_followed() {
    let folder = Folder::with(&[("cart/main.rhai", HELLO), ("secret.txt", "top secret")]);
    std::os::unix::fs::symlink(folder.path("secret.txt"), folder.path("cart/a.rhai")).unwrap();
    let ran = folder.run("run cart --headless");
    ran.assert_explains(1, &["outside the cart"]);
    assert!(!ran.err.contains("top secret"));
}
