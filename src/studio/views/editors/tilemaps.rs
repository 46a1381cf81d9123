//! The Tilemaps tab: a painter whose inks are the cart's sprites.

use super::grid::Touch;
use super::painter::{self, Painter, Picture};
use super::thumbnails::{self, Thumbnails};
use super::{EditorContext, catalogue, controls, tiles};
use crate::cart::edit::sprites::{self, Drawing, Ink};
use crate::cart::edit::{Spot, Thing};
use crate::gfx::Tilemap;
use crate::messages::{editors as say, pictures};
use crate::studio::model::{Command, Tab};
use crate::studio::widgets;
use egui::{Rect, ScrollArea, Ui, Vec2, vec2};
use std::collections::HashMap;

#[derive(Default)]
pub struct TilemapsView {
    painter: Painter,
    ink: Option<Ink>,
    /// The map of the last pass, and its markers, so that a new one can be taken up at once.
    markers: (String, Vec<Option<char>>),
    is_oblong: bool,
}

impl TilemapsView {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut EditorContext) {
        let settings = editor.settings;
        let names: Vec<_> =
            settings.tilemaps.keys().map(|name| (Thing::Tilemap, name.as_str())).collect();
        let chosen = catalogue::chosen(editor, &names).map(|(_, name)| name);
        if settings.sprites.is_empty() {
            controls::quiet(ui, say::tiles_are_sprites());
            if ui.button(say::go_to_sprites()).clicked() {
                editor.send(Command::ShowTab(Tab::Sprites));
            }
            return;
        }
        ui.horizontal_wrapped(|ui| show_buttons(ui, editor, chosen));
        super::list::names(ui, editor, &names);
        ui.separator();
        let Some(name) = chosen else {
            return catalogue::nothing_chosen(ui, editor, say::no_tilemaps());
        };
        self.show_painter(ui, editor, name, &settings.tilemaps[name]);
        catalogue::uses(ui, editor, Thing::Tilemap, name, say::tilemap_usage(name));
    }

    fn show_painter(&mut self, ui: &mut Ui, editor: &mut EditorContext, name: &str, map: &Tilemap) {
        let saved = &Drawing::read(Thing::Tilemap, name, editor.written);
        let tile = vec2(map.tile_size().0 as f32, map.tile_size().1 as f32);
        let picture = Picture {
            saved,
            largest: (Tilemap::MAX_SIDE, Tilemap::MAX_SIDE),
            stretch: (tile.y / tile.x).clamp(0.25, 4.0),
            smallest_cell: 16.0,
            canvas_name: say::tilemap_canvas(),
        };
        ui.horizontal_wrapped(|ui| self.painter.show_tools(ui, editor, saved));
        ui.horizontal_wrapped(|ui| {
            self.painter.show_size(ui, editor, &picture);
            if let Some(size) = controls::tile_size(ui, map.tile_size(), 1, &mut self.is_oblong) {
                self.set_tile_size(editor, name, size);
            }
        });
        let [mut side, mut canvas] = painter::columns(ui);
        let ink = self.show_inks(&mut side, editor, saved, map.tile_size());
        let textures = editor.thumbnails;
        let paint =
            |ui: &Ui, touch: &Touch, map: &Drawing| paint_map(ui, touch, map, tile, textures);
        let picked = self.painter.show_canvas(&mut canvas, editor, &picture, &ink, paint);
        self.ink = picked.or(Some(ink));
    }

    /// Gives the one to paint with.
    fn show_inks(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        map: &Drawing,
        tile: Spot,
    ) -> Ink {
        let inks = tiles::inks(editor, map);
        let markers =
            Vec::from_iter(inks.iter().filter(|it| it.name.is_none()).map(|it| it.letter));
        let (last_map, known) =
            std::mem::replace(&mut self.markers, (map.name.clone(), markers.clone()));
        let new_marker = markers.iter().position(|it| last_map == map.name && !known.contains(it));
        let last = self.ink.as_ref();
        let chosen = new_marker
            .or_else(|| inks.iter().position(|ink| Some(ink) == last))
            .or_else(|| {
                inks.iter().position(|ink| {
                    ink.name.is_some() && last.is_some_and(|it| it.name == ink.name)
                })
            })
            .or_else(|| inks.iter().position(|ink| ink.name.is_some() && ink.letter.is_some()))
            .unwrap_or(markers.len());
        let ink = &inks[chosen];
        tiles::show_letter(ui, editor, map, ink);
        let height = ui.available_height() - ui.spacing().interact_size.y - 8.0;
        let area = ScrollArea::vertical().id_salt("tiles").max_height(height);
        let is_new = Some(ink) != self.ink.as_ref();
        let clicked = area.show(ui, |ui| tiles::show(ui, editor, &inks, chosen, is_new)).inner;
        self.offer_its_size(ui, editor, map, ink, tile);
        if clicked.or(new_marker).is_some() {
            self.painter.take_up_ink();
        }
        inks[clicked.unwrap_or(chosen)].clone()
    }

    fn offer_its_size(
        &mut self,
        ui: &mut Ui,
        editor: &mut EditorContext,
        map: &Drawing,
        ink: &Ink,
        tile: Spot,
    ) {
        let Some(name) = &ink.name else { return };
        let size = Tilemap::tile_for(editor.settings.sprites.get(name).into_iter());
        let (label, tip) = (pictures::fit_tiles(size.0, size.1), pictures::fit_tiles_tip(name));
        if size != tile && widgets::button(ui, label, tip).clicked() {
            self.is_oblong = false;
            self.set_tile_size(editor, &map.name, size);
        }
    }

    fn set_tile_size(&mut self, editor: &mut EditorContext, map: &str, size: Spot) {
        self.painter.strokes.leave_tile_size(map);
        editor.change([sprites::with_tile_size(map, Some(size))]);
    }
}

fn show_buttons(ui: &mut Ui, editor: &mut EditorContext, chosen: Option<&str>) {
    if widgets::button(ui, say::new_tilemap(), say::new_tilemap_tip()).clicked() {
        let blank = sprites::blank_tilemap(editor.settings, editor.written, chosen);
        catalogue::ask_new(editor, Thing::Tilemap, say::name_the_tilemap(), "level", blank);
    }
    if let Some(name) = chosen {
        catalogue::rename_button(ui, editor, Thing::Tilemap, name);
        catalogue::copy_button(ui, editor, Thing::Tilemap, name, || None);
        catalogue::delete_button(ui, editor, Thing::Tilemap, name);
    }
}

/// As the game does, where a cell is `tile` pixels, but with the markers on top.
fn paint_map(ui: &Ui, touch: &Touch, map: &Drawing, tile: Vec2, textures: &Thumbnails) {
    let cell = touch.cell((0, 0)).size();
    painter::paint_checks(ui, touch.rect, cell * (12.0 / cell.x).ceil());
    let texture = |(letter, name): (&char, &Option<String>)| {
        Some((*letter, textures.sprite(ui, name.as_ref()?)?))
    };
    let sprites: HashMap<_, _> = map.legend.iter().filter_map(texture).collect();
    // A sprite that is bigger than a tile reaches into view from outside.
    let reach =
        sprites.values().map(|it| (it.size / tile).ceil()).fold(Vec2::ONE, Vec2::max) - Vec2::ONE;
    let ((columns, rows), mut markers) = (touch.in_view(ui), Vec::new());
    for y in rows.start.saturating_sub(reach.y as usize)..rows.end {
        for x in columns.start.saturating_sub(reach.x as usize)..columns.end {
            let (letter, place) = (map.letters.get((x, y)), touch.cell((x, y)));
            if let Some(&sprite) = sprites.get(&letter) {
                thumbnails::paint(
                    ui,
                    sprite,
                    Rect::from_min_size(place.min, cell * sprite.size / tile),
                );
            } else if map.legend.contains_key(&letter) {
                markers.push((place, letter));
            }
        }
    }
    markers.into_iter().for_each(|(place, letter)| tiles::paint_marker(ui, place, letter));
}
