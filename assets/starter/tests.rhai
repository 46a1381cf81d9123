// `minobox test` runs each function whose name starts with test_, on a fresh game.

fn test_the_left_key_moves_the_piece() {
    let before = falling.x;
    tap("left");
    assert_eq(falling.x, before - 1);
}

fn test_a_dropped_piece_stays_on_the_floor() {
    tap("drop");
    assert(field.row_count(field.height - 1) > 0, "the bottom row should have cells in it");
}
