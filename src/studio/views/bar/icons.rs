//! The bar's small pictures, which are painted so that they are sharp at every zoom.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, FontId, Pos2, Shape, Stroke, Ui, Vec2, vec2};
use std::f32::consts::TAU;

/// Each is drawn on a square of this many points.
pub const SIZE: f32 = 16.0;

#[derive(Clone, Copy)]
pub enum Icon {
    Shelf,
    Play,
    Save,
    Share,
    Wide,
    Settings,
    Help,
    Down,
    /// With one wave or two.
    Speaker {
        is_loud: bool,
    },
    Muted,
}

pub fn paint(ui: &Ui, icon: Icon, middle: Pos2, ink: Color32) {
    let (painter, stroke) = (ui.painter(), Stroke::new(1.5, ink));
    let corner = (middle - Vec2::splat(SIZE / 2.0)).round_to_pixels(ui.pixels_per_point());
    let at = |(x, y): (u8, u8)| corner + vec2(x.into(), y.into());
    let path = |points: &[(u8, u8)]| points.iter().copied().map(at).collect();
    let line = |points: &[(u8, u8)]| _ = painter.line(path(points), stroke);
    let fill = |points: &[(u8, u8)]| {
        painter.add(Shape::convex_polygon(path(points), ink, Stroke::NONE));
    };
    let block = |from, to| _ = painter.rect_filled([at(from), at(to)].into(), 0, ink);
    let speaker = || {
        block((0, 5), (4, 11));
        fill(&[(3, 6), (8, 1), (8, 15), (3, 10)]);
    };
    let middle = at((8, 8));
    match icon {
        Icon::Shelf => {
            for (x, y) in [(1, 1), (9, 1), (1, 9), (9, 9)] {
                block((x, y), (x + 6, y + 6));
            }
        }
        Icon::Play => fill(&[(3, 2), (14, 8), (3, 14)]),
        Icon::Save => {
            let outline = path(&[(2, 2), (11, 2), (14, 5), (14, 14), (2, 14)]);
            painter.add(Shape::closed_line(outline, stroke));
            block((5, 2), (10, 6));
            block((5, 9), (11, 14));
        }
        Icon::Share => {
            line(&[(13, 3), (3, 8), (13, 13)]);
            for end in [(13, 3), (3, 8), (13, 13)] {
                painter.circle_filled(at(end), 2.6, ink);
            }
        }
        Icon::Wide => {
            block((3, 7), (13, 9));
            fill(&[(0, 8), (5, 3), (5, 13)]);
            fill(&[(16, 8), (11, 13), (11, 3)]);
        }
        Icon::Settings => {
            painter.circle_stroke(middle, 3.0, Stroke::new(2.8, ink));
            for tooth in (0..8u8).map(|index| Vec2::angled(f32::from(index) * TAU / 8.0)) {
                painter.line_segment([middle + tooth * 5.0, middle + tooth * 7.8], (2.8, ink));
            }
        }
        Icon::Help => {
            let font = FontId::new(SIZE + 3.0, crate::studio::theme::bold_family());
            painter.text(middle, Align2::CENTER_CENTER, "?", font, ink);
        }
        Icon::Down => fill(&[(4, 6), (12, 6), (8, 11)]),
        Icon::Speaker { is_loud } => {
            speaker();
            line(&[(10, 5), (11, 7), (11, 9), (10, 11)]);
            if is_loud {
                line(&[(13, 2), (15, 6), (15, 10), (13, 14)]);
            }
        }
        Icon::Muted => {
            speaker();
            line(&[(10, 5), (16, 11)]);
            line(&[(16, 5), (10, 11)]);
        }
    }
}
