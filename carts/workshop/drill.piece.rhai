// A drill has three shots. Each takes away the first cell below its tip.

define_piece("drill", #{
    shape: ["X", "X"], color: "#b8c2d6", tile: "steel", by: "Minobox",
    data: #{ hint: "Shoots down, three times.", shots: 3, on_action: "fire", on_draw: "draw_shots" },
});
define_sprite("steel", #{
    colors: #{ s: "#b8c2d6", w: "white", d: "#5c6680" },
    rows: ["swwsddss", "wwsddssw", "wsddssww", "sddsswws", "ddsswwsd", "dsswwsdd", "sswwsdds", "swwsddss"],
});
define_sound("whirr", #{ step: 1, volume: 45, fade: true, saw: "C3 G3 C4 G4 C5 G4 C4 -", noise: "C6 - - -" });

fn fire() {
    if falling.data.shots == 0 { return; }
    falling.data.shots -= 1;
    play("whirr");
    let tip = falling.cells()[-1];
    for y in tip.y + 1..field.height {
        if destroy_cell(tip.x, y) { return; }
    }
}

fn draw_shots() {
    let top = falling.cells()[0];
    fill_circle(middle_x(top.x), middle_y(top.y), 4, "black");
    text(falling.data.shots, middle_x(top.x) - 2, middle_y(top.y) - 4, "white");
}
