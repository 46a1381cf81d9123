// A vine spreads. Whenever a piece lands, its tip grows into an empty place below it or beside it.

const WAYS = [[0, 1], [-1, 0], [1, 0]];         // in the order that it tries them

define_piece("vine", #{
    shape: ["X"], color: "#2f9e44", tile: "leaves", by: "Minobox",
    cell_data: #{ left: 4 },
    data: #{ hint: "Spreads into the gaps around it.", on_tick: "spread" },
});
define_sprite("leaves", #{
    colors: #{ g: "#2f9e44", l: "#8ce99a", d: "#14532d" },
    rows: ["dlldgggd", "llgdgllg", "lgddgglg", "ddggdddg", "gggdlldd", "gllddlgd", "gglgddgg", "dgggdggd"],
});
define_sound("rustle", #{ step: 2, volume: 30, fade: true, triangle: "E5 G5 A5 -", noise: "A7 -" });

// `left` is how many more cells can grow from this one. The new cell takes that over.
fn spread(x, y) {
    let left = field.cell_data(x, y).left;
    if left == 0 { return; }
    for way in WAYS {
        if fill_cell(x + way[0], y + way[1], "vine") {
            field.set_cell_data(x + way[0], y + way[1], #{ left: left - 1 });
            field.set_cell_data(x, y, #{ left: 0 });
            return play("rustle");
        }
    }
}
