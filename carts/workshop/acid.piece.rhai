// Acid eats its way down, one cell for each piece that lands, until it is used up.

define_piece("acid", #{
    shape: ["XX"], color: "#c0eb2f", tile: "bubbles", by: "Minobox",
    cell_data: #{ bites: 2 },
    data: #{ hint: "Eats the two cells below it.", on_tick: "bite" },
});
define_sprite("bubbles", #{
    colors: #{ a: "#c0eb2f", w: "#f4ffc2", d: "#6f9a0a" },
    rows: [".a..w.a.", "aaaaaaaa", "awaaaaaa", "aaaaawaa", "aaaaaaaa", "aawaaaaa", "aaaaaawa", "dddddddd"],
});
define_sound("fizz", #{ step: 3, volume: 30, fade: true, noise: "G7 B7 A7 C8 -" });

fn bite(x, y) {
    let bites = field.cell_data(x, y).bites;
    play("fizz");
    if bites == 0 { return destroy_cell(x, y); }
    field.set_cell_data(x, y, #{ bites: bites - 1 });
    destroy_cell(x, y + 1);
    move_cell(x, y, x, y + 1);
}
