// A bomb blows a round hole where it lands.

const BLAST_RADIUS = 2.3;       // in cells
const BLAST_POINTS = 10;        // for each cell that it takes

define_piece("bomb", #{
    shape: ["X"], color: "#ff3b30", tile: "bomb", by: "Minobox",
    data: #{ hint: "Blows a hole where it lands.", on_land: "explode", on_draw: "draw_bomb" },
});
define_sprite("bomb", #{
    colors: #{ r: "#ff3b30", d: "#a81e18", w: "white" },
    rows: ["..rrrr..", ".rwwrrr.", "rwrrrrrd", "rrrrrrrd", "rrrrrrrd", "rrrrrrdd", ".rrrrdd.", "..dddd.."],
});
define_sound("boom", #{ step: 5, volume: 70, fade: true, noise: "C4 G3 C3 - C2 - - -", saw: "E2 C2 - -" });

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
