// Ice cracks the first time that its row clears, and goes the second time.

define_piece("ice", #{
    shape: ["XX"], color: "#9be7ff", tile: "ice", by: "Minobox",
    cell_data: #{ cracked: false },
    data: #{ hint: "Takes two clears.", on_clear: "crack", on_draw_cell: "draw_crack" },
});
define_sprite("ice", #{
    colors: #{ i: "#9be7ff", w: "white", d: "#4fa8d8" },
    rows: ["wwwwwwwi", "wiiiiiid", "wiiwiiid", "wiwiiiid", "wiiiiwid", "wiiiwiid", "wiiiiiid", "iddddddd"],
});
define_sound("crack", #{ step: 2, volume: 45, fade: true, noise: "C8 . G7 -", pulse: "B6 F6" });

fn crack(x, y) {
    if field.cell_data(x, y).cracked { return; }
    field.set_cell_data(x, y, #{ cracked: true });
    keep_cell(x, y);
    play("crack");
}

fn draw_crack(x, y) {
    if !field.cell_data(x, y).cracked { return; }
    let reach = cell_size() / 2 - 1;
    line(middle_x(x) - reach, middle_y(y) - reach, middle_x(x), middle_y(y), "#1c4a70");
    line(middle_x(x), middle_y(y), middle_x(x) + reach, middle_y(y) - 2, "#1c4a70");
    line(middle_x(x), middle_y(y), middle_x(x) - 1, middle_y(y) + reach, "#1c4a70");
}
