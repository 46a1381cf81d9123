// Jelly comes in lumps that do not touch. When one lands, the others go on falling.

define_piece("jelly", #{
    shape: ["XX.X", "X..X"], color: "#ff6fa8", tile: "jelly", by: "Minobox",
    data: #{ hint: "Each lump falls by itself.", on_land: "fall_apart" },
});
define_sprite("jelly", #{
    colors: #{ p: "#ff6fa8", w: "#ffd6e7", d: "#c23f78" },
    rows: [".pppppp.", "pwwppppp", "pwpppppp", "pppppppp", "pppppppd", "pppppppd", "ppppppdd", ".pddddd."],
});
define_sound("wobble", #{ step: 2, volume: 45, fade: true, triangle: "G4 C4 F4 B3 E4 A3 -" });

fn fall_apart() {
    // In a field with nothing else in it, the groups are this piece's lumps.
    let alone = new_field(field.width, field.height);
    alone.lock(falling);
    let lumps = alone.groups(1);
    lumps.sort(|a, b| b[-1].y - a[-1].y);       // the lowest go first
    for lump in lumps { sink(lump); }
    play("wobble");
}

fn sink(lump) {
    for cell in lump { field.set(cell.x, cell.y, ""); }
    let rows = 0;
    while lump.all(|cell| !field.blocked(cell.x, cell.y + rows + 1)) { rows += 1; }
    for cell in lump { fill_cell(cell.x, cell.y + rows, falling.name); }
}
