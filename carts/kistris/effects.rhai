// Flashes and sparks. They are only for show: no rule looks at them.

const BURST_FRAMES = 24;
const FLASH_FRAMES = 4;
const SPARK_FRAMES = 40;
const GRAVITY = 0.15;

let burst = #{ rows: [], points: 0, frames_left: 0 };
let flash = #{ piece: (), frames_left: 0 };
let sparks = [];

fn clear_effects() {
    burst.frames_left = 0;
    flash.frames_left = 0;
    sparks = [];
}

fn flash_piece(landed) {
    flash = #{ piece: landed, frames_left: FLASH_FRAMES };
}

// Every cell of a cleared row flies off as a spark of its own colour.
fn burst_rows(rows, points) {
    burst = #{ rows: rows, points: points, frames_left: BURST_FRAMES };
    flash.frames_left = 0;
    for y in rows {
        for x in 0..field.width {
            let kind = field.piece_at(x, y);
            sparks.push(#{
                x: well_x() + (x + 0.5) * cell_size(),
                y: WELL_Y + (y + 0.5) * cell_size(),
                dx: (x - field.width / 2.0) * 0.3 + random(-0.5, 0.5),
                dy: random(-3.0, -1.0),
                color: if kind in piece_names() { piece(kind).color } else { "white" },
                frames_left: random(SPARK_FRAMES / 2, SPARK_FRAMES),
            });
        }
    }
}

fn update_effects() {
    if burst.frames_left > 0 { burst.frames_left -= 1; }
    if flash.frames_left > 0 { flash.frames_left -= 1; }
    for i in 0..sparks.len() {
        sparks[i].x += sparks[i].dx;
        sparks[i].y += sparks[i].dy;
        sparks[i].dy += GRAVITY;
        sparks[i].frames_left -= 1;
    }
    sparks = sparks.filter(|spark| spark.frames_left > 0);
}

fn draw_effects() {
    if flash.frames_left > 0 {
        draw_piece(flash.piece, well_x(), WELL_Y, cell_size(), #{ color: "white", first_row: 0 });
    }
    if burst.frames_left > 0 { draw_burst(); }
    draw_blasts();
    for spark in sparks {
        let size = 1 + spark.frames_left / 10;
        fill_rect(spark.x, spark.y, size, size, spark.color);
    }
}

// Each row closes to a thin line of light, and the points float up from it.
fn draw_burst() {
    let cell = cell_size();
    let thickness = cell * burst.frames_left / BURST_FRAMES;
    for y in burst.rows {
        let top = WELL_Y + y * cell + (cell - thickness) / 2;
        fill_rect(well_x(), top, field.width * cell, thickness, "white");
    }
    let y = WELL_Y + burst.rows[0] * cell - 22 - (BURST_FRAMES - burst.frames_left) / 2;
    big_text(`+${burst.points}`, MIDDLE, y, "yellow");
}
