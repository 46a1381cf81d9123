use super::super::changes::{Changes, Line};
use super::*;
use crate::cart::bundled;

#[test]
fn a_copy_of_a_bundled_game_is_compared_with_it_whatever_became_of_its_comments() {
    let mut cart = bundled::cart("kistris").unwrap();
    let main = cart.texts(Role::Main).next().unwrap().text;
    let edited = main.replace("// ", "// Übersetzt: ").replacen("\nfn ", "\nlet mine = 1;\nfn ", 1);
    cart.files.insert("main.rhai".into(), edited.into());
    let Changes { starter, files } = Changes::of(&cart, &CartFiles::default()).unwrap();
    let lines = files.iter().flat_map(|file| file.hunks.concat());
    let changed: Vec<Line> = lines.filter(|line| !matches!(line, Line::Same(..))).collect();
    assert_eq!(starter, "kistris");
    assert!(
        matches!(&changed[..], [Line::Added(_, text)] if text == "let mine = 1;"),
        "{changed:?}"
    );
    assert!(Changes::of(&cart_of(&script(1, "Ana")), &CartFiles::default()).is_none());
}
