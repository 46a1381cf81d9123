// The checks for this lesson. Each one starts with a fresh game.

// Step 2
fn test_the_game_waits_on_the_title() {
    expect_state("title", "At the start");
    expect_stillness();
}

// Step 3
fn test_enter_starts_a_game() {
    score = 500;
    press("enter");
    expect_state("play", "After Enter on the title");
    assert(score == 0, `Expected a new game to start with a score of 0, but it has ${score}.`);
    let before = falling.x;
    tap("left");
    assert(falling.x < before, "Expected Left to move the piece during play, but it did not.");
}

// Step 4
fn test_a_full_well_ends_the_game() {
    start_game();
    for y in 0..HEIGHT {
        for x in 1..WIDTH { field.set(x, y, "gray"); }
    }
    next_piece();
    step(1);
    expect_state("over", "When a new piece does not fit");
    field = new_field(WIDTH, HEIGHT);
    expect_stillness();
    expect_state("over", "Before Enter is pressed");
}

// Step 6
fn test_only_a_record_asks_for_a_name() {
    best_score = 300;
    leave_game_over(100, "title");
    leave_game_over(300, "title");
    leave_game_over(500, "name");

    name = "Cat";
    press("enter");
    start_game();
    hold("enter");
    step(1);
    end_game();
    state = "over";
    score = 900;
    step(2);
    expect_state("over", "With Enter still held down from before the game ended");
    release("enter");
    step(1);
    press("enter");
    assert(name == "", `At the next record, expected an empty name to type into, but it is "${name}".`);
}

// Step 8
fn test_the_player_can_type_a_name() {
    state = "name";
    name = "";
    press("backspace");
    type_keys("Cat");
    assert(name.to_upper() == "CAT", `After typing Cat, expected the name "Cat", but it is "${name}".`);
    press("backspace");
    assert(name.to_upper() == "CA", `After Backspace on "Cat", expected "Ca", but the name is "${name}".`);
    for i in 0..MAX_NAME { type_text("t"); }
    assert(name.len() == MAX_NAME,
        `After a lot of typing, expected the name to stop at ${MAX_NAME} letters, but it has ${name.len()}.`);
}

// Step 10
fn test_the_record_is_kept_after_a_restart() {
    state = "name";
    score = 700;
    name = "Cat";
    press("enter");
    expect_state("title", "After Enter on the name screen");
    expect_record("After Enter on the name screen");
    reboot();
    step(1);
    expect_record("After a restart");
    play_for_a_while();
}

fn leave_game_over(points, wanted) {
    state = "over";
    score = points;
    step(1);
    press("enter");
    expect_state(wanted, `After Enter on game over, with ${points} points and a best of 300`);
}

// Even a quick finger holds a key for a few frames.
fn press(key) {
    hold(key);
    step(3);
    release(key);
    step(1);
}

fn type_keys(letters) {
    for letter in letters { type_text(`${letter}`); }
}

fn expect_state(wanted, when) {
    assert(state == wanted, `${when}, expected the state "${wanted}", but it is "${state}".`);
}

fn expect_stillness() {
    let before = falling;
    tap("left");
    step(FALL_FRAMES + 1);
    assert(falling == before, `In the state "${state}", expected the piece to stand still, but it moved.`);
}

fn expect_record(when) {
    assert(best_score == 700 && best_name.to_upper() == "CAT",
        `${when}, expected a best of 700 by "Cat", but it is ${best_score} by "${best_name}".`);
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    reboot();
    for round in 0..42 {
        tap("enter");
        for i in 0..round % 4 { tap("up"); }
        for i in 0..round % 7 { tap(if round % 2 == 0 { "left" } else { "right" }); }
        tap("space");
        for i in 0..3 { tap("down"); }
    }
}
