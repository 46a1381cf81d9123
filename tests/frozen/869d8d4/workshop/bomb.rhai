// A bomb blows a round hole where it lands.
//
// `on_land` and `on_draw` are hooks: each names a function for the game to call.
// The others are on_spawn, on_turn, on_fall and on_level.

const BLAST_RADIUS = 2.3;       // in cells
const BLAST_POINTS = 10;        // for each cell that it takes

define_piece("bomb", #{
    shape: ["X"],
    color: "#ff3b30",
    data: #{ hint: "Blows a hole where it lands.", on_land: "explode", on_draw: "draw_bomb" },
});

fn explode() {
    let middle = falling.cells()[0];
    let reach = BLAST_RADIUS.to_int();
    for dy in -reach..=reach {
        for dx in -reach..=reach {
            let in_reach = hypot(dx, dy) <= BLAST_RADIUS;
            if in_reach && destroy_cell(middle.x + dx, middle.y + dy) { score += BLAST_POINTS; }
        }
    }
    add_blast(middle.x, middle.y, BLAST_RADIUS);
    play("boom");
}

// A blinking light, and a ring round what it would blow up.
fn draw_bomb() {
    let now = falling.cells()[0];
    let target = field.dropped(falling).cells()[0];
    fill_circle(middle_x(now.x), middle_y(now.y), 2, if frame() % 20 < 10 { "yellow" } else { "black" });
    circle(middle_x(target.x), middle_y(target.y), BLAST_RADIUS * cell_size(), falling.color);
}
