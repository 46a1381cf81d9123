//! Holds the quick ways of drawing to drawing a pixel at a time.

use crate::blocks::tests::seeded;
use crate::gfx::*;
use proptest::prelude::*;

const WIDTH: i64 = 40;
const HEIGHT: i64 = 27;
const PAPER: Color = Color(0x123456);

#[derive(Clone, Debug)]
struct Stroke {
    tool: u8,
    numbers: [i64; 4],
    sprite: Sprite,
}

fn any_sprite() -> impl Strategy<Value = Sprite> {
    let size =
        (prop_oneof![1..6_usize, Just(8), Just(16)], 1..6_usize, prop_oneof![Just(0), Just(1_u32)]);
    size.prop_flat_map(|(width, height, least)| {
        let pixel = (least..4).prop_map(|ink| (ink > 0).then_some(Color(ink)));
        prop::collection::vec(pixel, width * height)
            .prop_map(move |pixels| Sprite::from_colors(width, pixels))
    })
}

fn any_stroke() -> impl Strategy<Value = Stroke> {
    let numbers = prop::array::uniform4(-15..50_i64);
    (0..12_u8, numbers, any_sprite()).prop_map(|(tool, numbers, sprite)| Stroke {
        tool,
        numbers,
        sprite,
    })
}

impl Stroke {
    fn draw(&self, canvas: &mut Canvas, ink: Color) {
        let ([x, y, a, b], sprite) = (self.numbers, self.sprite.recolored(|_, _| ink));
        match self.tool {
            0 => canvas.pixel(x, y, ink),
            1 => canvas.line((x, y), (a, b), ink),
            2 => canvas.rect(x, y, a, b, ink),
            3 => canvas.fill_rect(x, y, a, b, ink),
            4 => canvas.circle(x, y, a, b % 2 == 0, ink),
            5 => font::draw(canvas, "Mg", x, y, 1 + a.abs() % 3, ink),
            6 => sprite.draw(canvas, x, y, 1),
            7 => sprite.stretch(canvas, (x, y), (a.abs(), b.abs())),
            8 => Brushes::default().get(BlockStyle::Shaded, a.abs() % 18, ink).draw(canvas, x, y),
            9 => canvas.paste(&Canvas::new(a.unsigned_abs() as usize, 5), x, y),
            10 => canvas.line((x, y), (x + a, y - a), ink),
            _ => canvas.clear(ink),
        }
    }
}

fn paper() -> Canvas {
    let mut canvas = Canvas::new(WIDTH as usize, HEIGHT as usize);
    canvas.clear(PAPER);
    canvas
}

fn points() -> impl Iterator<Item = (i64, i64)> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_line_has_the_nearest_pixel_at_each_step([x1, y1, x2, y2] in prop::array::uniform4(-30..70_i64)) {
        let (mut canvas, mut model) = (paper(), paper());
        canvas.line((x1, y1), (x2, y2), Color::WHITE);
        let steps = (x2 - x1).abs().max((y2 - y1).abs());
        for step in 0..=steps {
            let nearest = |from: i64, to: i64| from + (2 * step * (to - from) + steps).div_euclid(2 * steps.max(1));
            model.pixel(nearest(x1, x2), nearest(y1, y2), Color::WHITE);
        }
        prop_assert!(canvas == model);
    }

    #[test]
    fn clipping_only_leaves_out_what_is_outside_the_box(stroke in any_stroke(), [x, y, w, h] in prop::array::uniform4(-5..35_i64)) {
        let (mut clipped, mut whole) = (paper(), paper());
        clipped.clip(x, y, w, h);
        stroke.draw(&mut clipped, Color::WHITE);
        stroke.draw(&mut whole, Color::WHITE);
        for (px, py) in points() {
            let inside = (x..x + w).contains(&px) && (y..y + h).contains(&py);
            prop_assert_eq!(clipped.get(px, py), if inside { whole.get(px, py) } else { Some(PAPER) });
        }
    }

    #[test]
    fn a_mark_goes_exactly_where_a_pixel_is_drawn_even_in_the_same_colour(stroke in any_stroke()) {
        let (mut marked, mut seen) = (paper(), paper());
        points().for_each(|(x, y)| marked.mark(x, y));
        stroke.draw(&mut marked, PAPER);
        stroke.draw(&mut seen, Color::WHITE);
        for (x, y) in points() {
            prop_assert_eq!(marked.is_marked(x, y), seen.get(x, y) == Some(PAPER));
        }
    }

    #[test]
    fn a_stretched_sprite_shows_the_nearest_of_its_pixels(sprite in any_sprite(), x in -9..40_i64, y in -9..27_i64, size in prop::option::of((1..30_i64, 1..30_i64))) {
        let (width, height) = (sprite.width() as i64, sprite.height() as i64);
        let (mut canvas, (w, h)) = (paper(), size.unwrap_or((width, height)));
        sprite.stretch(&mut canvas, (x, y), (w, h));
        for (px, py) in points() {
            let inside = (x..x + w).contains(&px) && (y..y + h).contains(&py);
            let source = inside.then(|| sprite.get(((px - x) * width / w) as usize, ((py - y) * height / h) as usize));
            prop_assert_eq!(canvas.get(px, py), source.flatten().or(Some(PAPER)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn packed_canvases_that_share_tiles_unpack_whole_and_count_their_memory(strokes in prop::collection::vec(any_stroke(), 2)) {
        let (mut first, memory) = (paper(), crate::platform::GAUGES.memory);
        strokes[0].draw(&mut first, Color::WHITE);
        let mut second = first.clone();
        strokes[1].draw(&mut second, Color(7));
        let earlier = first.pack(None);
        let before = memory();
        let later = second.pack(Some(&earlier));
        prop_assert_eq!(memory() - before, later.own_bytes() as isize);
        prop_assert!(earlier.unpack() == first && later.unpack() == second);
        prop_assert!(first.pack(Some(&earlier)).own_bytes() < first.pack(None).own_bytes());
    }
}
