// What a pupil's own code must not do to the game of lesson 4. It is tried before that code comes along.

fn test_no_key_pushes_the_block_into_the_pile() {
    for letter in "abcdefghijklmnopqrstuvwxyz0123456789 " {
        reboot();
        for index in (HEIGHT - 3) * WIDTH..HEIGHT * WIDTH { field[index] = "gray"; }
        tap(if letter == ' ' { "space" } else { `${letter}` });
        assert_eq(piece_y < HEIGHT - 3, true);
    }
}
