// What a pupil's own code must not do to the game of lessons 5 to 8. It is tried before that code comes along.

// P is lesson 7's own key.
fn test_no_key_pushes_the_piece_into_the_pile_or_lands_two() {
    for letter in "abcdefghijklmnoqrstuvwxyz0123456789 " {
        reboot();
        for y in HEIGHT - 3..HEIGHT {
            for x in 1..WIDTH { field[y * WIDTH + x] = "gray"; }
        }
        piece_name = "T";
        tap(if letter == ' ' { "space" } else { `${letter}` });
        for cell in SHAPES[piece_name][piece_turn] { assert_eq(piece_y + cell[1] < HEIGHT - 3, true); }
        assert_eq(field.filter(|cell| cell != "" && cell != "gray").len() <= 4, true);
    }
}
