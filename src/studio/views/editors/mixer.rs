//! The controls with which a colour is mixed.

use super::grid::Grid;
use crate::cart::edit::Spot;
use crate::gfx::Color;
use crate::messages::editors as say;
use crate::studio::theme;
use egui::{Slider, Ui, vec2};

/// Hues across, and shades down.
const RAINBOW: Spot = (48, 13);

#[derive(Default)]
pub struct Mixer {
    rainbow: Grid,
}

impl Mixer {
    /// A rainbow, and a slider each for red, green and blue. Gives the colour if it was changed.
    pub fn pick(&mut self, ui: &mut Ui, color: Color) -> Option<Color> {
        let cell =
            vec2((ui.available_width().min(720.0) / RAINBOW.0 as f32).floor().max(2.0), 12.0);
        let touch = self.rainbow.show(ui, say::rainbow(), RAINBOW, cell);
        for spot in (0..RAINBOW.1).flat_map(|y| (0..RAINBOW.0).map(move |x| (x, y))) {
            ui.painter().rect_filled(touch.cell(spot), 0, theme::color(rainbow(spot)));
        }
        touch.show_pointer(ui);
        let mut rgb = color.rgb();
        ui.spacing_mut().slider_width = (touch.rect.width() - 140.0).max(80.0);
        for (value, name) in rgb.iter_mut().zip([say::red(), say::green(), say::blue()]) {
            ui.horizontal(|ui| {
                let slider = Slider::new(value, 0..=255).show_value(false).smart_aim(false);
                ui.add(slider).accessible_name(name.to_string());
                ui.monospace(format!("{value:>3}"));
                ui.label(name);
            });
        }
        let picked = touch.spots.last().map_or(Color::from_rgb(rgb), |spot| rainbow(*spot));
        (picked != color).then_some(picked)
    }
}

/// Every hue from left to right, and from nearly white at the top to nearly black at the bottom.
fn rainbow((x, y): Spot) -> Color {
    const HUES: i64 = 6 * 255;
    let hue = x as i64 * HUES / RAINBOW.0 as i64;
    let channel =
        |peak: i64| (((hue - peak).rem_euclid(HUES) - HUES / 2).abs() - 255).clamp(0, 255) as u8;
    let pure = Color::from_rgb([0, HUES / 3, 2 * HUES / 3].map(channel));
    let shade = (y as i64 + 1) * 200 / (RAINBOW.1 as i64 + 1) - 100;
    pure.mixed(if shade < 0 { Color::WHITE } else { Color::BLACK }, shade.unsigned_abs() as u32)
}
