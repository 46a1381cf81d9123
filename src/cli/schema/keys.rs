//! The keys of cart.yaml. A test holds them to those that `cart::settings` reads.

use super::values::{
    any_of, choice, fields, flag, list, named, nothing, number, one_or_list, some_fields, text,
    text_like,
};
use crate::blocks::KickRule;
use crate::cart::bundled;
use crate::cart::hooks::Hook;
use crate::gfx::{Palette, SCREEN_HEIGHT, SCREEN_WIDTH};
use crate::input::Key;
use crate::messages::tooling as say;
use crate::sound::Wave;
use serde_json::{Value, json};

pub fn cart() -> Value {
    let library = any_of([choice(&Vec::from_iter(bundled::library_names())), nothing()]);
    let mut cart = fields([
        ("format", say::key_format(), number(1, 1)),
        ("id", say::key_id(), text()),
        ("title", say::key_title(), text()),
        ("author", say::key_author(), text()),
        ("description", say::key_description(), text()),
        ("use", say::key_use(), one_or_list(library)),
        ("palette", say::key_palette(), named(defined("color"))),
        ("kicks", say::key_kicks(), named(defined("kicks"))),
        ("standard_pieces", say::key_standard_pieces(), flag()),
        ("pieces", say::key_pieces(), named(piece())),
        ("failing_pieces", say::key_failing_pieces(), choice(&["stop", "switch_off"])),
        ("controls", say::key_controls(), named(one_or_list(defined("key")))),
        ("sprites", say::key_sprites(), named(sprite())),
        ("tilemaps", say::key_tilemaps(), named(tilemap())),
        ("sounds", say::key_sounds(), named(defined("tune"))),
        ("music", say::key_music(), named(defined("tune"))),
    ]);
    // This names the dialect. Validators have it built in, and fetch nothing.
    cart["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    cart["title"] = "cart.yaml".into();
    cart["definitions"] = json!({
        "color": text_like(Palette::default().iter().map(|(name, _)| name)),
        "key": text_like(Key::names()),
        "kicks": kicks(),
        "channel": channel(),
        "tune": tune(),
    });
    cart
}

/// What stands beside a `$ref` is ignored, so it is wrapped.
fn defined(name: &str) -> Value {
    json!({ "allOf": [{ "$ref": format!("#/definitions/{name}") }] })
}

fn lines() -> Value {
    one_or_list(text())
}

fn piece() -> Value {
    let hooks = Hook::ALL.map(|hook| (hook.key(), say::key_hook(), text()));
    let data = some_fields(hooks.into_iter().chain([("hint", say::key_hint(), json!({}))]));
    fields([
        ("shape", say::key_shape(), lines()),
        ("rotations", say::key_rotations(), any_of([text(), list(lines(), 1, 4)])),
        ("color", say::key_color(), defined("color")),
        ("colors", say::key_colors(), named(defined("color"))),
        ("kicks", say::key_piece_kicks(), any_of([kicks_name(), defined("kicks")])),
        ("copies", say::key_copies(), number(0, 100)),
        ("data", say::key_data(), data),
        ("cell_data", say::key_cell_data(), named(json!({}))),
        ("passes", say::key_passes(), flag()),
        ("tile", say::key_tile(), text()),
        ("by", say::key_by(), text()),
    ])
}

fn kicks_name() -> Value {
    text_like(KickRule::BUILT_IN.map(|(name, _)| name))
}

fn kicks() -> Value {
    let offsets = list(list(number(-16, 16), 2, 2), 1, 64);
    let mut by_turn = fields([("from", say::key_from(), kicks_name())]);
    by_turn["patternProperties"]["^[ -]*[0-3][ -]*>[ -]*[0-3][ -]*$"] = offsets.clone();
    any_of([offsets, by_turn])
}

fn sprite() -> Value {
    fields([
        ("colors", say::key_colors(), named(defined("color"))),
        ("rows", say::key_sprite_rows(), lines()),
        ("image", say::key_image(), text()),
        ("area", say::key_area(), list(number(0, 100_000), 4, 4)),
    ])
}

fn tilemap() -> Value {
    let [width, height] = [SCREEN_WIDTH, SCREEN_HEIGHT].map(|most| number(1, most as i64));
    let both = list(json!([width, height]), 2, 2);
    fields([
        ("legend", say::key_legend(), named(any_of([text(), nothing()]))),
        ("rows", say::key_tilemap_rows(), lines()),
        ("tile_size", say::key_tile_size(), any_of([height.clone(), both, list(height, 1, 1)])),
    ])
}

fn tune() -> Value {
    let settings = [
        ("step", say::key_step(), number(1, 600)),
        ("loop", say::key_loop(), flag()),
        ("volume", say::key_volume(), number(0, 100)),
        ("fade", say::key_fade(), flag()),
    ];
    let channels = Wave::NAMED.map(|(name, _)| (name, say::key_notes(), defined("channel")));
    any_of([fields(settings.into_iter().chain(channels)), lines()])
}

fn channel() -> Value {
    let settings = fields([
        ("notes", say::key_notes(), lines()),
        ("volume", say::key_volume(), number(0, 100)),
        ("fade", say::key_fade(), flag()),
        ("duty", say::key_duty(), number(1, 99)),
    ]);
    any_of([settings, lines()])
}
