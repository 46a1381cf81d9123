//! Carts as text and as links.

use super::*;
use crate::blocks::tests::seeded;
use crate::cart::line::{self, sealed};
use crate::cart::link::Page;
use crate::messages::sharing::id;
use crate::messages::{Id, files as say};
use proptest::collection::{btree_map, vec};

fn cart() -> CartFiles {
    files(&[("main.rhai", "// Zoë's\r\nfn draw() { clear_screen(\"navy\"); }"), ("cart.yaml", "")])
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let rows: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    rows.join(between)
}

fn percent_encoded(text: &str) -> String {
    let encoded = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(encoded).collect()
}

#[track_caller]
fn assert_refused(text: &str, why: Id) {
    let found = line::find(text);
    assert!(found.clone().is_some_and(|it| it.is_err_and(|it| it.is(why))), "{text}: {found:?}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_files_come_back_byte_for_byte(files in btree_map("[a-zé]{4,8}\\.md", vec(any::<u8>(), 0..60), 1..4)) {
        let cart = CartFiles { name: "Zoë's game".into(), files, lone: None };
        let text = line::write(&cart).unwrap();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()));
        prop_assert_eq!(line::find(&text), Some(Ok(cart)));
    }

    #[test]
    fn no_contents_make_it_panic(plain in "([a-z.]{0,3}\n|[0-9]{1,21}\n|.){0,12}") {
        prop_assert!(line::find(&sealed(plain.as_bytes())).is_some());
    }
}

#[test]
fn it_survives_what_chat_and_mail_programs_do() {
    let text = line::write(&cart()).unwrap();
    let link = format!("https://school.test/minobox.html#{text}");
    let filtered = format!("https://filter.test/?url={}&data=05%7C02", percent_encoded(&link));
    for message in [
        wrapped(&link, 72, "\r\n"),
        format!("Ana wrote:\n> > {}\n\nThanks!\n-- \nBEN 2B", wrapped(&link, 7, "\n> > ")),
        wrapped(&text, 5, "\u{ad}\u{200b}\u{2060}"),
        wrapped(&text, 30, "<wbr>&shy;<br>&gt; "),
        percent_encoded(&wrapped(&link, 20, " \u{200b}\n")),
        text.bytes().map(|byte| format!("%{byte:02x}")).collect(),
        format!("100% MINOBOX CART fun: <{link}>, or `{text}`."),
        format!("[{}…]({link})", &link[..60]),
        format!("https://other.test/?u={}", percent_encoded(&filtered)),
        wrapped(&filtered, 76, "=\n"),
        link.to_lowercase(),
    ] {
        assert_eq!(line::find(&message), Some(Ok(cart())), "{message}");
    }
}

#[test]
fn one_that_is_cut_off_anywhere_says_so() {
    let text = line::write(&cart()).unwrap();
    for end in 8..text.len() {
        assert_refused(&format!("https://school.test/#{}", &text[..end]), id::cut_off);
    }
    assert_refused(&format!("{}…\n{}", &text[..50], "BEST WISHES, ANA\n".repeat(20)), id::cut_off);
    assert_refused(&text[30..], id::cut_off);
}

#[test]
fn one_that_is_altered_anywhere_says_so() {
    let text = line::write(&cart()).unwrap();
    for at in "MINOBOXCART1X".len()..text.len() - "0END".len() {
        let other = if &text[at..=at] == "A" { "B" } else { "A" };
        for middle in [other, "", "8"] {
            assert_refused(&[&text[..at], middle, &text[at + 1..]].concat(), id::altered);
        }
    }
}

#[test]
fn what_is_no_single_cart_of_this_format_is_refused_by_its_cause() {
    let text = line::write(&cart()).unwrap();
    let other = line::write(&files(&[("main.rhai", "let a;")])).unwrap();
    assert_refused("MINOBOXCART12Xanything", id::newer_text);
    assert_refused(&format!("{text} {other}"), id::several_carts);
    assert_refused(&format!("{}\n> {text}", &other[..40]), id::several_carts);
    assert_refused(&sealed(&vec![0; 9 << 20]), id::unpacks_to_too_much);
    assert_refused(&sealed(b"game\n../out.rhai\n0\n"), say::id::pack_path);
    assert_refused(&sealed(b"game\na.md\n0\na.md\n0\n"), id::altered);
    let many: String = (0..600).map(|number| format!("{number}.md\n0\n")).collect();
    assert_refused(&sealed(format!("game\n{many}").as_bytes()), say::id::too_many_files);
    assert_eq!(line::find(&sealed(b"../up\na.md\n0\n")).unwrap().unwrap().name, "cart");
}

#[test]
fn ordinary_text_has_no_cart_in_it() {
    let rows = format!("rows: [{}]\nlet X0 = END;", "XXXXXXXXXX, ".repeat(9));
    for text in
        ["", "// A Minobox cart", "MINOBOX", "MINOBOX CART", "minobox cart 1 x", "50%", &rows]
    {
        assert_eq!(line::find(text), None, "{text}");
    }
}

#[test]
fn a_piece_file_stays_one_and_any_other_script_becomes_a_cart() {
    let alone = |name: &str| CartFiles { lone: Some(name.into()), ..files(&[(name, "// x")]) };
    let back = |cart| line::find(&line::write(&cart).unwrap()).unwrap().unwrap();
    assert_eq!(back(alone("ice.piece.rhai")), alone("ice.piece.rhai"));
    assert_eq!(back(alone("game.rhai")), files(&[("main.rhai", "// x")]));
}

#[test]
fn an_address_becomes_one_that_a_chat_keeps_whole() {
    for (typed, address) in [
        (" HTTPS://school.test/a.html?id=3#MINOBOXCART1X\n", "https://school.test/a.html?id=3"),
        ("http://ana:secret@school.test:81/a@b", "http://school.test:81/a@b"),
        ("https://school.test/für uns(1).html", "https://school.test/f%C3%BCr%20uns%281%29.html"),
    ] {
        assert_eq!(Page::at(typed).unwrap().address(), address);
        assert!(!Page::at(typed).unwrap().is_local());
    }
    for typed in ["", "minobox.html", "https://", "https://a b/", "javascript://x", "C:\\a.html"] {
        assert!(Page::at(typed).unwrap_err().is(id::no_address), "{typed}");
    }
    for typed in ["http://localhost:8000/", "file:///C:/minobox.html"] {
        assert!(Page::at(typed).unwrap().is_local());
    }
    let too_long = Page::at("https://school.test").unwrap().link(&"A".repeat(1_000_000));
    assert!(too_long.unwrap_err().is(id::link_too_long));
}
