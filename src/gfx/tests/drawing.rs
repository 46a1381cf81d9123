use crate::gfx::*;

fn drawn(width: usize, height: usize, draw: impl FnOnce(&mut Canvas)) -> String {
    let mut canvas = Canvas::new(width, height);
    draw(&mut canvas);
    let mark = |color: &Color| if *color == Color::BLACK { '.' } else { 'X' };
    let rows: Vec<String> =
        canvas.pixels().chunks(width).map(|row| row.iter().map(mark).collect()).collect();
    rows.join(" ")
}

const INK: Color = Color::WHITE;

#[test]
fn shapes_cover_the_right_pixels() {
    assert_eq!(drawn(4, 3, |c| c.rect(0, 0, 4, 3, INK)), "XXXX X..X XXXX");
    assert_eq!(drawn(4, 2, |c| c.fill_rect(-1, 1, 3, 9, INK)), ".... XX..");
    assert_eq!(drawn(2, 1, |c| c.fill_rect(1, 0, -1, 1, INK)), "..");
    assert_eq!(drawn(4, 2, |c| c.line((3, 1), (0, 0), INK)), "XX.. ..XX");
    assert_eq!(drawn(2, 3, |c| c.line((1, 0), (1, 1), INK)), ".X .X ..");
    assert_eq!(drawn(5, 5, |c| c.circle(2, 2, 2, false, INK)), ".XXX. X...X X...X X...X .XXX.");
    assert_eq!(drawn(3, 1, |c| c.circle(1, 0, 0, true, INK)), ".X.");
}

#[test]
fn huge_shapes_are_clipped_before_they_are_drawn() {
    let far = Canvas::FAR;
    assert_eq!(drawn(3, 3, |c| c.line((-far, -far), (far, far), INK)), "X.. .X. ..X");
    assert_eq!(drawn(2, 2, |c| c.circle(0, 0, far, true, INK)), "XX XX");
    assert_eq!(drawn(2, 2, |c| c.circle(-far, far, -far, true, INK)), ".. ..");
}

#[test]
fn the_quick_ways_to_draw_give_the_pixels_of_the_clipped_way() {
    let sprite = Sprite::from_colors(2, [Some(INK), None, Some(Color::GRAY), Some(Color::GRAY)]);
    let draw = |canvas: &mut Canvas, x: i64, size: i64| {
        canvas.fill_rect(x, 0, size, 2, INK);
        Brushes::default().get(BlockStyle::Shaded, size % 20, Color::GRAY).draw(canvas, x, 2);
        font::draw(canvas, "g█", x, 22, size % 4, INK);
        sprite.draw(canvas, x, 52, size % 4);
        canvas.line((x, 58), (x + size, 58 + size % 23 - 11), INK);
    };
    for size in 0..120 {
        let mut whole = Canvas::new(120, 70);
        draw(&mut whole, 0, size);
        // On a canvas of one column, everything is clipped.
        for x in 0..whole.width() {
            let mut column = Canvas::new(1, 70);
            draw(&mut column, -x, size);
            assert!(
                (0..70).all(|y| column.get(0, y) == whole.get(x, y)),
                "size {size}, column {x}"
            );
        }
        assert!(
            whole.pack(None).unpack().looks_like(&whole)
                && !whole.looks_like(&Canvas::new(120, 70))
        );
    }
}

#[test]
fn colours_are_read_as_people_write_them() {
    let palette = Palette::default();
    for text in ["#ff0000", "#FF0000", "FF0000", "#f00"] {
        assert_eq!(palette.get(text), Some(Color(0xff0000)), "{text}");
    }
    assert_eq!(palette.get("Red"), palette.get("red"));
    for text in ["f00", "#ff00", "#ff00000", "#+f0000", "", "#ééé"] {
        assert_eq!(palette.get(text), None, "{text}");
    }
}

#[test]
fn the_font_has_accented_latin_greek_and_cyrillic() {
    let glyph = |text: &str| drawn(6, 10, |c| font::draw(c, text, 0, 0, 1, INK));
    let letters = "eëŁßőğİșžΩλάЖяїґ語";
    let glyphs: std::collections::HashSet<String> =
        letters.chars().map(|c| glyph(&c.to_string())).collect();
    assert_eq!(glyphs.len(), letters.chars().count());
    assert_eq!(glyph("e\u{308}"), glyph("ë"));
    assert_eq!(glyph("ệ"), glyph("e"));
    assert_eq!(font::width("Zoe\u{308}\nab"), 18);
}
