// A sprout changes shape as it falls. Each shape is a piece, and only the first is in the bag.

const SPROUT_ROWS = 4;          // how far it falls for each new shape
const SPROUT_SHAPES = [
    ["...", ".X.", "..."], [".X.", ".X.", "..."], [".XX", ".X.", "..."],
    ["XXX", ".X.", "..."], ["XXX", ".X.", ".X."],
];

for (shape, age) in SPROUT_SHAPES {
    define_piece(sprout_name(age), #{
        shape: shape, color: "#4be04b", tile: "shoot", by: "Minobox",
        copies: if age == 0 { 1 } else { 0 },
        data: #{ hint: "Grows as it falls, so drop it early.", on_fall: "grow" },
    });
}
define_sprite("shoot", #{
    colors: #{ g: "#4be04b", l: "#c4ffb0", d: "#1f8a2f" },
    rows: ["gggggggd", "gllggggd", "glllglld", "gglgllgd", "gggdlggd", "gggdgggd", "gggdgggd", "dddddddd"],
});
define_sound("grow", #{ step: 2, volume: 35, fade: true, saw: "D5 E5 A5 -" });

fn sprout_name(age) {
    if age == 0 { "sprout" } else { `sprout ${age + 1}` }
}

fn grow() {
    let rows_fallen = max(falling.y - top_row(), 0);
    let age = min(rows_fallen / SPROUT_ROWS, SPROUT_SHAPES.len() - 1);
    let name = sprout_name(age);
    if name != falling.name && change_into(name) { play("grow"); }
}
