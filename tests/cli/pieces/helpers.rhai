// The pictures in these tests are 8 cells wide, as pit is. A wider field repeats their first and last cells.

fn scene(rows, queue) {
    let more = (field.width - 8) / 2;
    set_scene(rows.map(|row| row.sub_string(0, more) + row + row.sub_string(8 - more)), #{ i: "ice" }, queue);
    step(5);
}

fn seen() { scene_outcome().rows.map(|row| row.sub_string((field.width - 8) / 2, 8)) }
fn scored() { scene_outcome().score }

// Waits for rows to clear and for the next piece.
fn land() {
    tap("space");
    step(40);
}

fn slide(key, cells) {
    for i in 0..cells { tap(key); step(1); }
}
