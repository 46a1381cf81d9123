use crate::cli::lsp::lines::Lines;
use lsp_types::{Position, Range};

#[test]
fn columns_count_utf_16_whatever_the_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = Lines::new(format!("\u{feff}a😀b{end}ä😀c{end}").as_bytes(), true);
        for (letter, line, column) in [('a', 0, 1), ('b', 0, 4), ('ä', 1, 0), ('c', 1, 3)] {
            let (at, position) = (lines.text.find(letter).unwrap(), Position::new(line, column));
            assert_eq!((lines.position(at), lines.offset(position)), (position, at));
        }
        assert_eq!(lines.edit(&(0..0), "x\n").new_text, format!("x{end}"));
        let range = Range::new(Position::new(0, 4), Position::new(1, 1));
        assert_eq!(lines.changed(range, end), format!("\u{feff}a😀{end}😀c{end}"));
    }
}

#[test]
fn a_position_that_is_nowhere_stands_for_the_nearest_place() {
    let lines = Lines::new("\u{feff}a😀\nb".as_bytes(), false);
    let offset = |line, column| lines.offset(Position::new(line, column));
    assert_eq!([offset(0, 0), offset(0, 2), offset(0, 99), offset(u32::MAX, 0)], [0, 1, 5, 7]);
}
