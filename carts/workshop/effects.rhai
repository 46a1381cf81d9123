// Flashes and sparks. They are only for show: no rule looks at them.

const FLASH_FRAMES = 4;
const SAW_FRAMES = 24;
const SPARK_FRAMES = 30;
const MAX_SPARKS = 60;
const GRAVITY = 0.15;

let flash = #{ piece: (), frames_left: 0 };
let saw = #{ rows: [], points: 0, frames_left: 0 };
let sparks = [];

fn clear_effects() {
    flash.frames_left = 0;
    saw.frames_left = 0;
    sparks = [];
}

fn flash_piece(landed) {
    flash = #{ piece: landed, frames_left: FLASH_FRAMES };
}

fn saw_rows(rows, points) {
    saw = #{ rows: rows, points: points, frames_left: SAW_FRAMES };
    flash.frames_left = 0;
    for y in rows {
        for x in 0..field.width { add_spark(x, y); }
    }
}

// A chip flies off the cell at x, y, in that cell's colour.
fn add_spark(x, y) {
    if sparks.len() >= MAX_SPARKS { return; }
    let name = field.piece_at(x, y);
    sparks.push(#{
        x: middle_x(x),
        y: middle_y(y),
        dx: random(-1.2, 1.2),
        dy: random(-2.5, -0.5),
        color: if name in piece_names() { piece(name).color } else { "white" },
        frames_left: random(SPARK_FRAMES / 2, SPARK_FRAMES),
    });
}

fn update_effects() {
    if flash.frames_left > 0 { flash.frames_left -= 1; }
    if saw.frames_left > 0 { saw.frames_left -= 1; }
    let flying = [];
    for spark in sparks {
        spark.x += spark.dx;
        spark.y += spark.dy;
        spark.dy += GRAVITY;
        spark.frames_left -= 1;
        if spark.frames_left > 0 { flying.push(spark); }
    }
    sparks = flying;
}

fn draw_effects() {
    if flash.frames_left > 0 {
        draw_piece(flash.piece, well_x(), WELL_Y, cell_size(), #{ color: "white", first_row: 0 });
    }
    if saw.frames_left > 0 { draw_saw(); }
    draw_blasts();
    for spark in sparks {
        let size = 1 + spark.frames_left / 8;
        fill_rect(spark.x, spark.y, size, size, spark.color);
    }
}

// Each row is cut away from left to right, and the points float up from it.
fn draw_saw() {
    let width = field.width * cell_size();
    let uncut = width * saw.frames_left / SAW_FRAMES;
    for y in saw.rows {
        fill_rect(well_x() + width - uncut, middle_y(y) - 2, uncut, 4, "white");
    }
    if saw.points == 0 { return; }
    let y = middle_y(saw.rows[0]) - 28 - (SAW_FRAMES - saw.frames_left) / 2;
    big_text(`+${saw.points}`, well_x() + width / 2, y, "yellow");
}
