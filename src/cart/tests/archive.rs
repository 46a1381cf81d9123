use super::files;
use crate::cart::{CartFiles, archive};

#[test]
fn a_packed_cart_that_is_damaged_or_reaches_out_is_refused() {
    let pack = |cart: &CartFiles| archive::pack(cart, "Title", &crate::gfx::Canvas::screen());
    let cart = files(&[("main.rhai", "print(1);\r\n"), ("Łukasz.txt", "")]);
    let png = pack(&cart);
    assert_eq!(archive::unpack("", &png), Ok(cart));
    for length in (9..png.len() - 16).step_by(37) {
        assert!(
            archive::unpack("", &png[..length]).unwrap_err().message.english().contains("cut off")
        );
    }
    for name in ["../x.rhai", "/x.rhai", "a\\b.rhai", "C:x.rhai", "..", "nul.rhai"] {
        assert!(
            archive::unpack("", &pack(&files(&[(name, "")])))
                .unwrap_err()
                .message
                .english()
                .contains("not a plain file name"),
            "{name}"
        );
    }
    let swollen = pack(&files(&[("main.rhai", &" ".repeat(9 << 20))]));
    assert!(archive::unpack("", &swollen).unwrap_err().message.english().contains("8 MB"));
}
