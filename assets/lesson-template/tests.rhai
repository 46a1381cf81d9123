// The checks for this lesson. Each one starts with a fresh game.

// Step 1
fn test_space_lifts_the_block() {
    step(10);
    assert(height <= 0, `Before Space, expected the block to stay down, but height is ${height}.`);
    tap("space");
    step(1);
    assert(height > 0, `After Space, expected a height above 0, but it is ${height}.`);
}

// Step 2
fn test_the_block_comes_down_to_the_ground() {
    height = 60;
    step(300);
    assert(height == 0, `Five seconds after a jump, expected a height of 0, but it is ${height}.`);
    play_for_a_while();
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    for round in 0..10 {
        tap("space");
        step(round * 10);
    }
}
