//! New tilemaps, and the size of their tiles.

use super::drawing::{Drawing, Legend};
use crate::cart::Settings;
use crate::cart::edit::{Change, Letters, Spot, Written};
use crate::gfx::Tilemap;
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;

/// Twenty by fifteen tiles of 16 pixels fill the screen.
const NEW_SIZE: Spot = (20, 15);

/// It takes over the legend and the tile size that most of the cart's maps have, since those are
/// the levels, whose letters the scripts know. Between equals, the `chosen` map decides.
pub fn blank_tilemap(settings: &Settings, written: &Written, chosen: Option<&str>) -> Value {
    let maps = settings.tilemaps.iter().filter(|(_, map)| map.legend().next().is_some());
    let legends = Vec::from_iter(maps.clone().map(|(_, map)| BTreeSet::from_iter(map.legend())));
    // A level that has gained a letter is still like the others.
    let likes = |own: &BTreeSet<_>| {
        legends.iter().filter(|it| it.is_subset(own) || own.is_subset(it)).count()
    };
    let maps = Vec::from_iter(maps.zip(&legends));
    let best = maps
        .iter()
        .rev()
        .max_by_key(|((name, _), legend)| (likes(legend), Some(name.as_str()) == chosen));
    let model = best.map(|(model, _)| *model);
    let legend = model.into_iter().flat_map(|(_, map)| map.legend());
    let legend = Map::from_iter(legend.map(|(letter, sprite)| (letter.to_string(), sprite.into())));
    let mut blank = json!({"legend": legend});
    if let Some((_, map)) = model.filter(|(name, _)| has_tile_size(written, name)) {
        blank["tile_size"] = written_size(map.tile_size());
    }
    blank["rows"] = Letters::new(NEW_SIZE.0, NEW_SIZE.1).written();
    blank
}

/// With `None`, the legend's biggest sprites decide.
pub fn with_tile_size(map: &str, size: Option<Spot>) -> Change {
    let path = ["tilemaps", map, "tile_size"];
    size.map_or_else(|| Change::remove(&path), |size| Change::set(&path, written_size(size)))
}

/// For a change of the legend alone, which must not stretch a map that has sprites.
pub fn with_legend(
    before: &Drawing,
    after: &Drawing,
    settings: &Settings,
    written: &Written,
) -> Vec<Change> {
    let mut changes = after.changes_from(before);
    let size = legends_tile_size(&before.legend, settings);
    let has_sprites = before.legend.values().any(Option::is_some);
    if has_sprites
        && !has_tile_size(written, &before.name)
        && legends_tile_size(&after.legend, settings) != size
    {
        changes.push(with_tile_size(&before.name, Some(size)));
    }
    changes
}

pub(super) fn has_tile_size(written: &Written, map: &str) -> bool {
    written.has(&["tilemaps", map, "tile_size"])
}

pub(super) fn legends_tile_size(legend: &Legend, settings: &Settings) -> Spot {
    Tilemap::tile_for(legend.values().filter_map(|name| settings.sprites.get(name.as_ref()?)))
}

fn written_size((width, height): Spot) -> Value {
    if width == height { json!(width) } else { json!([width, height]) }
}
