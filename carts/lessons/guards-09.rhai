// What a pupil's own code must not do to the game of lessons 9 and 10. It is tried before that code comes along.

fn test_space_lands_one_piece() {
    start_game();
    falling = field.new_piece("T");
    tap("space");
    let filled = 0;
    for y in 0..HEIGHT { filled += field.row_count(y); }
    assert_eq(filled, 4);
}
