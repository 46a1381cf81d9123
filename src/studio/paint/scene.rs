//! The shapes of one pass, each with the pixels that it can touch.

use super::area::{Area, Damage};
use egui::emath::{GuiRounding, TSTransform};
use egui::epaint::{ClippedShape, RectShape, TextShape};
use egui::{CornerRadius, Mesh, Rect, Shape, StrokeKind, TextureId, Vec2};
use std::sync::Arc;

/// How many pixels a soft edge or a rounded position can reach beyond a shape's own bounds.
const FRINGE: f32 = 2.0;

#[derive(Default)]
pub struct Scene {
    items: Vec<Item>,
    pixels_per_point: f32,
}

struct Item {
    shape: ClippedShape,
    area: Area,
}

impl Scene {
    pub fn new(shapes: Vec<ClippedShape>, pixels_per_point: f32, screen: Area) -> Self {
        let mut scene = Self { items: Vec::with_capacity(shapes.len()), pixels_per_point };
        shapes.into_iter().for_each(|shape| scene.add(shape, screen));
        scene
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    /// Outside the areas that this adds, both scenes paint the same shapes in the same order.
    pub fn compare(&self, older: &Self, damage: &mut Damage) {
        let same = |(new, old): &(&Item, &Item)| {
            self.pixels_per_point == older.pixels_per_point && new.looks_like(old)
        };
        let start = self.items.iter().zip(&older.items).take_while(same).count();
        let (new, old) = (&self.items[start..], &older.items[start..]);
        let end = new.iter().rev().zip(old.iter().rev()).take_while(same).count();
        let (new, old) = (&new[..new.len() - end], &old[..old.len() - end]);
        for (new, old) in new.iter().zip(old).filter(|pair| !same(pair)) {
            damage.add(new.area);
            damage.add(old.area);
        }
        let paired = new.len().min(old.len());
        new[paired..].iter().chain(&old[paired..]).for_each(|item| damage.add(item.area));
    }

    pub fn users_of(&self, texture: TextureId) -> impl Iterator<Item = Area> {
        let users = self.items.iter().filter(move |item| item.shape.shape.texture_id() == texture);
        users.map(|item| item.area)
    }

    /// The shapes that can be seen in `area`, and whether the first of them fills all of it.
    pub fn showing_in(&self, area: Area) -> (Vec<ClippedShape>, bool) {
        let scale = self.pixels_per_point;
        let floor = self.items.iter().rposition(|item| item.fills(area, scale));
        let reach = area.to_rect().expand(FRINGE) / scale;
        let shapes = self.items[floor.unwrap_or(0)..]
            .iter()
            .filter(|item| !item.area.within(area).is_empty())
            .map(|item| ClippedShape {
                // The tessellator leaves out the lines of a long text that are beyond the clip.
                clip_rect: item.shape.clip_rect.intersect(reach),
                shape: match item.square_rect() {
                    Some(rect) => Shape::mesh(strips(rect, scale)),
                    None => item.shape.shape.clone(),
                },
                transform_after_tessellation: item.shape.transform_after_tessellation,
            });
        (shapes.collect(), floor.is_some())
    }

    fn add(&mut self, shape: ClippedShape, screen: Area) {
        let (clip_rect, transform) = (shape.clip_rect, shape.transform_after_tessellation);
        if let Shape::Vec(parts) = shape.shape {
            for shape in parts {
                let part =
                    ClippedShape { clip_rect, shape, transform_after_tessellation: transform };
                self.add(part, screen);
            }
            return;
        }
        let fringe = match &shape.shape {
            Shape::Mesh(_) => 0.0,
            // A sharp corner of a thick line reaches further than the line is wide.
            Shape::Path(path) => FRINGE + path.stroke.width * self.pixels_per_point,
            _ => FRINGE,
        };
        let bounds = transform * shape.shape.visual_bounding_rect() * self.pixels_per_point;
        let clip = Area::nearest(clip_rect * self.pixels_per_point).within(screen);
        let area = Area::nearest(bounds.expand(fringe)).within(clip);
        if !area.is_empty() {
            self.items.push(Item { shape, area });
        }
    }
}

impl Item {
    fn looks_like(&self, other: &Self) -> bool {
        let (this, that) = (&self.shape, &other.shape);
        let alike = || match (&this.shape, &that.shape) {
            // egui hands out the same galley for the same text, so its glyphs need no comparing.
            (Shape::Text(this), Shape::Text(that)) if Arc::ptr_eq(&this.galley, &that.galley) => {
                let looks = |text: &TextShape| {
                    let colors =
                        (text.fallback_color, text.override_text_color, text.opacity_factor);
                    (text.pos, text.angle, text.underline, colors)
                };
                looks(this) == looks(that)
            }
            (this, that) => this == that,
        };
        self.area == other.area
            && this.transform_after_tessellation == that.transform_after_tessellation
            && alike()
    }

    fn square_rect(&self) -> Option<&RectShape> {
        let Shape::Rect(rect) = &self.shape.shape else { return None };
        let square = rect.corner_radius == CornerRadius::ZERO && rect.angle == 0.0;
        let plain = rect.brush.is_none() && rect.blur_width == 0.0;
        let unmoved = self.shape.transform_after_tessellation == TSTransform::IDENTITY;
        (square && plain && unmoved).then_some(rect)
    }

    fn fills(&self, area: Area, scale: f32) -> bool {
        self.area.within(area) == area
            && self.square_rect().is_some_and(|rect| {
                rect.fill.is_opaque() && Area::nearest(rect.rect * scale).within(area) == area
            })
    }
}

/// A fill and four sides on whole pixels, in place of the tessellator's soft-edged triangles.
fn strips(shape: &RectShape, scale: f32) -> Mesh {
    let pixel = 1.0 / scale;
    let on_pixels = |rect: Rect| {
        let rect = rect.intersect(Rect::ZERO.expand(1e6)).round_to_pixels(scale);
        Rect::from_min_max(rect.min, rect.max.max(rect.min + Vec2::splat(pixel)))
    };
    let mut mesh = Mesh::default();
    if shape.rect.is_positive() && shape.fill != egui::Color32::TRANSPARENT {
        mesh.add_colored_rect(on_pixels(shape.rect), shape.fill);
    }
    if shape.stroke.is_empty() || shape.rect.is_negative() {
        return mesh;
    }
    let width = shape.stroke.width.round_to_pixels(scale).max(pixel);
    let outer = on_pixels(match shape.stroke_kind {
        StrokeKind::Inside => shape.rect,
        StrokeKind::Middle => shape.rect.expand(width / 2.0),
        StrokeKind::Outside => shape.rect.expand(width),
    });
    let inner = outer.shrink(width);
    if !inner.is_positive() {
        mesh.add_colored_rect(outer, shape.stroke.color);
        return mesh;
    }
    let between = outer.with_min_y(inner.top()).with_max_y(inner.bottom());
    for side in [
        outer.with_max_y(inner.top()),
        outer.with_min_y(inner.bottom()),
        between.with_max_x(inner.left()),
        between.with_min_x(inner.right()),
    ] {
        mesh.add_colored_rect(side, shape.stroke.color);
    }
    mesh
}
