use super::*;

fn shown_file(user: &User) -> (&str, &str) {
    let file = user.project().current().unwrap();
    let rest = &file.buffer.text()[file.buffer.cursor()..];
    assert!(user.open().tab == Tab::Code);
    (&file.name, rest.lines().next().unwrap())
}

fn assert_runs(user: &mut User) {
    user.wait(5);
    assert_eq!(user.session().problem(), None);
    assert!(!user.project().is_edited());
}

#[test]
fn scripted_pieces_are_shown_with_a_link_and_judged_and_keep_their_names() {
    let mut user = in_copy("workshop", "Pieces");
    user.press("f6");
    user.wait_to_read("behaviours were part of these games");
    user.click("New piece");
    user.answer("sprout 3");
    user.wait_to_read("a script already defines a piece called `sprout 3`");
    user.press("escape");
    user.click("sprout 2");
    assert!(!user.has("Delete"), "its file is the sprout's");
    user.click("bomb");
    user.screenshot("editors-scripted");
    assert!(user.has("bomb.piece.rhai:16"));
    user.click("bomb.piece.rhai:6");
    assert_eq!(shown_file(&user).0, "bomb.piece.rhai");
}

#[test]
fn a_hook_that_never_ends_is_named_with_a_link() {
    let code = "let field = new_field(10, 20);\nlet falling = ();\nfn spin() {\nloop {}\n}";
    let mut user = with_code("Pieces", "pieces: {T: {data: {on_land: spin}}}", code);
    user.wait_to_read("The `on_land` hook of T, `spin`, never ends");
    assert!(user.screen_text().contains("main.rhai"));
}

#[test]
fn a_scripted_piece_gets_its_behaviour_in_its_own_file() {
    let mut user = in_copy("workshop", "Pieces");
    user.click("sand");
    user.click("Add a behaviour");
    user.click("When a level starts");
    assert_eq!(
        shown_file(&user),
        ("sand.piece.rhai", "add_blast(field.width / 2, top_row() + 4, 3);")
    );
    assert_runs(&mut user);
}

const PLAIN_GAME: &str = r#"let field = field_from(["....", "....", "....", "OOO."]);
let falling = piece("O").moved(0, 1);
let score = 0;
fn update() {
    if pressed("space") {
        field.lock(falling);
    }
}"#;

#[test]
fn a_game_that_calls_no_hooks_is_taught_to_or_the_user_is_told() {
    let mut user = with_code("Pieces", "", PLAIN_GAME);
    user.click("O");
    user.click("Add a behaviour");
    user.click("When it lands");
    assert_eq!(
        user.read("cart/main.rhai"),
        PLAIN_GAME.replace("lock(falling);", "lock(falling);\n        run_hook(\"on_land\");")
    );
    user.press("f5 space");
    assert_eq!(user.variable("destroyed"), 2);

    let mut user = in_tab("Pieces", "title: Hi\n");
    user.click("Add a behaviour");
    user.click("When it lands");
    user.wait_to_read("this game does not call pieces' behaviours");
    assert_eq!(yaml(&user), "title: Hi\n");
    user.click("Colour red");
    assert!(!user.screen_text().contains("does not call"));
}

fn bring(user: &mut User, cart: &str, piece: &str) {
    user.click("From another cart");
    user.click(cart);
    user.screenshot("editors-visit");
    user.click(&format!("Copy {piece} here"));
}

#[test]
fn a_piece_comes_from_another_cart_with_its_file() {
    let mut user = with_code("Pieces", "", PLAIN_GAME);
    bring(&mut user, "workshop", "bomb");
    user.wait_to_read("never calls on_draw");
    assert_runs(&mut user);
    let workshop = bundled::cart("workshop").unwrap();
    assert_eq!(user.read("cart/bomb.piece.rhai").as_bytes(), workshop.files["bomb.piece.rhai"]);
    bring(&mut user, "workshop", "bomb");
    user.wait_to_read("already has a piece called `bomb`");
}

#[test]
fn a_piece_whose_hook_is_part_of_its_game_brings_only_what_it_needs() {
    let mut user = in_copy("kistris", "Pieces");
    let code = "const PAY = 5;\nlet score = 0;\nfn amount() { PAY * 2 }\n// Pays.\nfn pay() { score += amount(); }\nfn update() {}\n";
    let yaml = "palette: {gold: \"#ffd700\"}\nkicks: {hop: [[0, -1]]}\npieces: {coin: {shape: [X], color: gold, kicks: hop, data: {on_land: pay}}}";
    std::fs::create_dir(user.path("mint")).unwrap();
    user.write("mint/main.rhai", code);
    user.write("mint/cart.yaml", yaml);
    bring(&mut user, "mint", "coin");
    let script = user.text("coin.piece.rhai");
    assert!(
        script.contains("// Pays.\nfn pay()")
            && !script.contains("update")
            && !script.contains("let score")
    );
    user.press("enter space");
    assert_eq!(user.variable("score"), 19 * 2 + 10);
    user.wait(10);
    assert!(user.shows_color(0xffd700));
}

#[test]
fn a_behaviour_that_is_undone_and_added_again_keeps_its_one_function() {
    let mut user = in_copy("kistris", "Pieces");
    user.click("O");
    for undoes in [true, false] {
        user.click("Add a behaviour");
        user.click("When it lands");
        assert_eq!(shown_file(&user).0, "o.rhai");
        user.click("Pieces");
        assert!(user.has("o_lands()"));
        if undoes {
            user.press("ctrl+z");
            assert!(!user.has("o_lands()"));
        }
    }
    assert_eq!(user.text("o.rhai").matches("fn ").count(), 1);
}
