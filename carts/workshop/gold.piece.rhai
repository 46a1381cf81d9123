// A clear with gold in it is worth twice as much.

define_piece("gold", #{
    shape: ["X.", "XX"], color: "#ffd23f", tile: "coin", by: "Minobox",
    data: #{ hint: "Doubles the points of its clear.", on_clear: "pay" },
});
define_sprite("coin", #{
    colors: #{ g: "#ffd23f", w: "#fff6c9", d: "#b8860b" },
    rows: ["dggggggd", "gwwggggd", "gwgddggd", "ggdgggdd", "ggdgggdd", "gggddggd", "gggggggd", "dddddddd"],
});
define_sound("coins", #{ step: 3, volume: 45, fade: true, pulse: "B5 E6 B5 E6 - - -" });

fn pay(x, y) {
    multiply_points(2);
    play("coins");
}
