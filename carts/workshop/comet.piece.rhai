// A comet burns away as it falls. What is left of it when it lands becomes points.

define_piece("comet", #{
    shape: ["XXX"], color: "#9d8cff", tile: "star", by: "Minobox",
    data: #{ hint: "The sooner it lands, the more it pays.", points: 200,
             on_frame: "burn", on_land: "pay", on_draw: "draw_points" },
});
define_sprite("star", #{
    colors: #{ n: "#4636a8", p: "#9d8cff", w: "white" },
    rows: ["nnnpnnnn", "nnnwnnnp", "nnpwpnnn", "pwwwwwpn", "nnpwpnnn", "nnnwnnnn", "pnnpnnnn", "nnnnnnpn"],
});
define_sound("sparkle", #{ step: 2, volume: 40, fade: true, pulse: "C7 G6 E6 C6 E6 -" });

fn burn() {
    if falling.data.points > 0 { falling.data.points -= 1; }
}

fn pay() {
    score += falling.data.points;
    play("sparkle");
}

fn draw_points() {
    let last = falling.cells()[-1];
    text(falling.data.points, middle_x(last.x), middle_y(last.y + 1) - 3, "white", #{ align: "center" });
}
