//! The Tilemaps tab: a painter whose inks are the cart's sprites.

use super::grid::Touch;
use super::painter::{self, Painter, Picture};
use super::{EditorContext, catalogue, controls, sprites::texture_of};
use crate::cart::edit::{Letters, Thing, sprites};
use crate::gfx::{Sprite, Tilemap};
use crate::messages::editors as say;
use crate::studio::model::{Command, Tab};
use crate::studio::{theme, widgets};
use egui::{Align2, Color32, Rect, ScrollArea, Sense, TextStyle, TextureHandle, Ui, Vec2, pos2};
use std::collections::HashMap;

const TILE_BUTTON: f32 = 38.0;

#[derive(Default)]
pub struct TilemapsView {
    painter: Painter,
    tile: Option<Tile>,
    textures: HashMap<String, (Sprite, TextureHandle)>,
}

#[derive(Clone, PartialEq)]
enum Tile {
    Sprite(String),
    /// A letter with no picture, for the script to find.
    Marker(char),
}

impl TilemapsView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext) {
        let settings = editor.settings;
        let names: Vec<_> =
            settings.tilemaps.keys().map(|name| (Thing::Tilemap, name.as_str())).collect();
        let chosen = catalogue::chosen(editor, &names).map(|(_, name)| name);
        let Some(first_sprite) = settings.sprites.keys().next() else {
            controls::quiet(ui, say::tiles_are_sprites());
            if ui.button(say::go_to_sprites()).clicked() {
                editor.send(Command::ShowTab(Tab::Sprites));
            }
            return;
        };
        ui.horizontal_wrapped(|ui| show_buttons(ui, editor, chosen, first_sprite));
        super::list::names(ui, editor, &names);
        ui.separator();
        let Some(name) = chosen else {
            return catalogue::nothing_chosen(ui, editor, say::no_tilemaps());
        };
        self.textures.retain(|name, (shown, _)| settings.sprites.get(name) == Some(shown));
        for (name, sprite) in &settings.sprites {
            self.textures
                .entry(name.clone())
                .or_insert_with(|| (sprite.clone(), texture_of(ui, sprite)));
        }
        self.show_painter(ui, editor, name, &settings.tilemaps[name]);
        catalogue::uses(ui, editor, Thing::Tilemap, name, say::tilemap_usage(name));
    }

    fn show_painter(&mut self, ui: &mut Ui, editor: &mut EditorContext, name: &str, map: &Tilemap) {
        let tile_size = Vec2::new(map.tile_size().0.max(1) as f32, map.tile_size().1.max(1) as f32);
        let picture = Picture {
            thing: Thing::Tilemap,
            name,
            largest: (Tilemap::MAX_SIDE, Tilemap::MAX_SIDE),
            stretch: (tile_size.y / tile_size.x).clamp(0.25, 4.0),
            smallest_cell: 16.0,
            canvas_name: say::tilemap_canvas(),
        };
        self.painter.show_tools(ui, editor, &picture);
        let tile_of = |(letter, sprite): (char, Option<&str>)| {
            (letter, sprite.map_or(Tile::Marker(letter), |name| Tile::Sprite(name.into())))
        };
        let mut legend: HashMap<char, Tile> = map.legend().map(tile_of).collect();
        let markers = map
            .legend()
            .map(tile_of)
            .map(|(_, tile)| tile)
            .filter(|tile| matches!(tile, Tile::Marker(_)));
        let tiles: Vec<Tile> =
            editor.settings.sprites.keys().cloned().map(Tile::Sprite).chain(markers).collect();
        let tile = self
            .tile
            .take()
            .filter(|tile| tiles.contains(tile))
            .unwrap_or_else(|| tiles[0].clone());
        let tile = self.show_tiles(ui, &tiles, &tile).unwrap_or(tile);
        let ink = match &tile {
            Tile::Sprite(sprite) => sprites::letter_for_tile(editor.written, name, sprite),
            Tile::Marker(letter) => Ok((*letter, None)),
        };
        legend.extend(ink.as_ref().ok().map(|(letter, _)| (*letter, tile.clone())));
        let paint = |ui: &Ui, touch: &Touch, letters: &Letters| {
            let cell = touch.cell((0, 0)).size();
            painter::paint_checks(ui, touch.rect, cell * (12.0 / cell.x).ceil());
            let (columns, rows) = touch.in_view(ui);
            for spot in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                if let Some(tile) = legend.get(&letters.get(spot)) {
                    paint_tile(ui, touch.cell(spot), tile, Some(tile_size), &self.textures);
                }
            }
        };
        let picked = self.painter.show_canvas(ui, editor, &picture, ink, paint);
        self.tile = Some(picked.and_then(|letter| legend.remove(&letter)).unwrap_or(tile));
    }

    /// Gives the one that was clicked.
    fn show_tiles(&mut self, ui: &mut Ui, tiles: &[Tile], chosen: &Tile) -> Option<Tile> {
        let (mut clicked, height) = (None, 2.5 * TILE_BUTTON);
        ScrollArea::vertical()
            .id_salt("tiles")
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = Vec2::splat(2.0);
                    for tile in tiles {
                        let name = match tile {
                            Tile::Sprite(sprite) => say::tile_named(sprite),
                            Tile::Marker(letter) => say::marker_named(letter.to_string()),
                        };
                        let button = widgets::area(
                            ui,
                            Vec2::splat(TILE_BUTTON),
                            Sense::click(),
                            name.clone(),
                        );
                        ui.painter().rect_filled(
                            button.rect.shrink(3.0),
                            0,
                            theme::colors(ui).well,
                        );
                        paint_tile(ui, button.rect.shrink(3.0), tile, None, &self.textures);
                        controls::outline(ui, button.rect, tile == chosen);
                        if button.on_hover_text(name).clicked() {
                            clicked = Some(tile.clone());
                            self.painter.take_up_ink();
                        }
                    }
                });
            });
        clicked
    }
}

fn show_buttons(ui: &mut Ui, editor: &mut EditorContext, chosen: Option<&str>, first_sprite: &str) {
    if widgets::button(ui, say::new_tilemap(), say::new_tilemap_tip()).clicked() {
        let blank = sprites::blank_tilemap(first_sprite);
        catalogue::ask_new(editor, Thing::Tilemap, say::name_the_tilemap(), "level", blank);
    }
    if let Some(name) = chosen {
        catalogue::rename_button(ui, editor, Thing::Tilemap, name);
        catalogue::copy_button(ui, editor, Thing::Tilemap, name, || None);
        catalogue::delete_button(ui, editor, Thing::Tilemap, name);
    }
}

/// `cell` stands for `pixels` of the game, or else is filled as well as can be.
fn paint_tile(
    ui: &Ui,
    cell: Rect,
    tile: &Tile,
    pixels: Option<Vec2>,
    textures: &HashMap<String, (Sprite, TextureHandle)>,
) {
    match tile {
        Tile::Marker(letter) => {
            let font = TextStyle::Monospace.resolve(ui.style());
            ui.painter().text(
                cell.center(),
                Align2::CENTER_CENTER,
                letter,
                font,
                theme::colors(ui).accent,
            );
        }
        Tile::Sprite(name) => {
            let Some((_, texture)) = textures.get(name) else { return };
            let size = texture.resolution_vec2();
            let pixels = pixels.unwrap_or(Vec2::splat(size.max_elem())).max(size);
            let rect = Rect::from_min_size(cell.min, cell.size() * size / pixels);
            ui.painter().image(
                texture.id(),
                rect,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            );
        }
    }
}
