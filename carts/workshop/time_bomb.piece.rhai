// A time bomb lies on the field and counts the pieces that land. Clear its row in time, or use the blast.

define_piece("time bomb", #{
    shape: ["X"], color: "#ff8a1f", tile: "case", by: "Minobox",
    cell_data: #{ fuse: 3 },
    data: #{ hint: "Goes off three pieces later.", on_tick: "count_down", on_draw_cell: "draw_fuse" },
});
define_sprite("case", #{
    colors: #{ o: "#ff8a1f", k: "#2a1608" },
    rows: [".oooooo.", "okkkkkko", "okkkkkko", "okkkkkko", "okkkkkko", "okkkkkko", "okkkkkko", ".oooooo."],
});
define_sound("tick", #{ step: 2, volume: 35, pulse: "A6 . A6" });
define_sound("boom", #{ step: 5, volume: 70, fade: true, noise: "E4 C3 - C2 - -" });

fn count_down(x, y) {
    let fuse = field.cell_data(x, y).fuse - 1;
    field.set_cell_data(x, y, #{ fuse: fuse });
    if fuse > 0 { return play("tick"); }
    for dy in -1..=1 {
        for dx in -1..=1 { destroy_cell(x + dx, y + dy); }
    }
    add_blast(x, y, 1.5);
    play("boom");
}

fn draw_fuse(x, y) {
    text(field.cell_data(x, y).fuse, middle_x(x) - 2, middle_y(y) - 4, "white");
}
