use crate::gfx::Color;
use crate::studio::paint::*;
use egui::{FontId, Pos2, RawInput, Shape, Stroke, StrokeKind, pos2};
use rand::{RngExt, SeedableRng};

const SIZE: [usize; 2] = [120, 90];
const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

#[derive(Default)]
struct Harness {
    context: Context,
    painter: Painter,
}

impl Harness {
    fn pass(&mut self, density: f32, mut draw: impl FnMut(&egui::Painter)) -> Vec<Area> {
        let points = vec2(SIZE[0] as f32, SIZE[1] as f32) / density;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
        let mut input = RawInput { screen_rect, ..RawInput::default() };
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(density);
        let mut output = self.context.run_ui(input, |ui| draw(ui.painter()));
        self.painter.update(SIZE, &mut output);
        self.painter.paint(&self.context)
    }

    fn count(&self, color: u32) -> usize {
        let canvas = self.painter.picture().to_canvas();
        canvas.pixels().iter().filter(|pixel| pixel.0 == color).count()
    }
}

fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(pos2(left, top), vec2(width, height))
}

#[test]
fn a_rectangle_and_its_border_lie_on_whole_pixels() {
    let mut harness = Harness::default();
    harness.pass(1.0, |painter| {
        let border = Stroke::new(1.0, Color32::RED);
        painter.rect(rect(10.3, 10.3, 20.0, 10.0), 0, Color32::BLUE, border, StrokeKind::Inside);
    });
    assert_eq!([harness.count(0x0000ff), harness.count(0xff0000)], [18 * 8, 200 - 18 * 8]);
    assert_eq!(harness.count(0), 120 * 90 - 200);
}

#[test]
fn triangles_that_share_a_side_cover_each_pixel_once() {
    let mut mesh = Mesh::default();
    for corner in [pos2(10.0, 10.0), pos2(50.0, 10.0), pos2(50.0, 50.0), pos2(10.0, 50.0)] {
        mesh.colored_vertex(corner, Color32::from_white_alpha(100));
    }
    mesh.indices = vec![0, 1, 2, 0, 2, 3];
    let mut harness = Harness::default();
    harness.pass(1.0, |painter| _ = painter.add(mesh.clone()));
    assert_eq!([harness.count(0x646464), harness.count(0)], [1600, 120 * 90 - 1600]);
}

#[test]
fn the_game_is_crisp_needs_no_pass_and_stays_under_a_dialog() {
    let (mut harness, mut game) = (Harness::default(), Canvas::new(20, 15));
    let place = crisp(rect(0.3, 0.3, 50.0, 40.0), [20, 15], 1.5);
    let draw = |painter: &egui::Painter| {
        painter.image(GAME, place, WHOLE, Color32::WHITE);
        painter.rect_filled(Rect::from_min_size(place.min, vec2(2.0, 2.0)), 0, Color32::RED);
    };
    harness.pass(1.5, draw);
    game.fill_rect(0, 0, 2, 1, Color::WHITE);
    harness.painter.show_game(&game);
    let painted = harness.painter.paint(&harness.context);
    assert_eq!(
        painted.iter().map(|area| (area.width(), area.height())).collect::<Vec<_>>(),
        [(60, 45)]
    );
    assert_eq!([harness.count(0xffffff), harness.count(0xff0000)], [9, 9]);

    harness.painter.show_game(&game);
    assert_eq!(harness.pass(1.5, draw), []);
}

#[test]
fn a_picture_that_is_too_large_is_shrunk_to_fit() {
    assert_eq!(crisp(rect(0.0, 0.0, 160.0, 200.0), [320, 240], 1.0), rect(0.0, 40.0, 160.0, 120.0));
}

#[test]
fn a_changed_image_is_painted_again() {
    let (mut harness, mut canvas) = (Harness::default(), Canvas::new(2, 2));
    let crisp = egui::TextureOptions::NEAREST;
    let mut image = harness.context.load_texture("sprite", image_of(&canvas), crisp);
    let id = image.id();
    let draw = |painter: &egui::Painter| {
        painter.image(id, rect(5.0, 5.0, 8.0, 8.0), WHOLE, Color32::WHITE);
    };
    harness.pass(1.0, draw);
    canvas.pixel(1, 1, Color(0x123456));
    image.set(image_of(&canvas), crisp);
    harness.pass(1.0, draw);
    assert_eq!(harness.count(0x123456), 16);
}

fn scribble(painter: &egui::Painter, seed: u64) {
    let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
    let mut point = || pos2(random.random_range(-20.0..110.0), random.random_range(-20.0..80.0));
    let (from, to, other) = (point(), point(), point());
    let alpha = if random.random() { 255 } else { 120 };
    let color = Color32::from_rgba_unmultiplied(random.random(), random.random(), 200, alpha);
    let stroke = Stroke::new(random.random_range(0.5..4.0), color);
    let bounds = Rect::from_two_pos(from, to);
    match seed % 7 {
        0 => _ = painter.rect_filled(bounds, 0, color),
        1 => _ = painter.rect_stroke(bounds, 0, stroke, StrokeKind::Middle),
        2 => _ = painter.rect_filled(bounds, 4, color),
        3 => _ = painter.circle_filled(from, 9.0, color),
        4 => _ = painter.add(Shape::line(vec![from, to, other], stroke)),
        5 => _ = painter.with_clip_rect(bounds).line_segment([from, other], stroke),
        _ => {
            let font = FontId::proportional(14.0);
            painter.text(from, egui::Align2::LEFT_TOP, format!("Größe\n{seed}"), font, color);
        }
    }
}

#[test]
fn painting_only_the_changes_gives_the_same_picture_as_painting_it_all() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let (mut harness, mut seeds) = (Harness::default(), vec![0, 6]);
    for round in 0..120 {
        let (place, seed) = (random.random_range(0..seeds.len()), random.random_range(0..1000));
        match round % 3 {
            0 if seeds.len() > 6 => _ = seeds.remove(place),
            1 => seeds[place] = seed,
            _ => seeds.insert(place, seed),
        }
        let density = [1.0, 1.25, 2.0][round / 40];
        harness.pass(density, |painter| seeds.iter().for_each(|&seed| scribble(painter, seed)));
        let patched = harness.painter.picture().clone();
        harness.painter.paint_area(&harness.context, patched.area());
        assert!(patched == *harness.painter.picture(), "round {round}, shapes {seeds:?}");
    }
    assert!(harness.count(0) < 120 * 90);
}
