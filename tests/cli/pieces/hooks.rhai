fn test_a_falling_piece_hears_of_what_it_does() {
    scene([], ["spy", "dot"]);
    heard.sort();
    assert_eq(heard.filter(|what| what != "fall"), ["draw", "frame", "level 1", "spawn"]);
    heard = ["draw", "frame"];
    tap("v");
    tap("up");
    hold("down");
    step(8);
    release("down");
    land();
    assert_eq(heard, ["draw", "frame", "action", "turn", "fall", "land 2", "cell"]);
}

fn test_settled_cells_tick_after_the_clear_and_not_for_their_own_landing() {
    scene(["xxx.xxxx"], ["spy", "dot", "dot"]);
    slide("right", 1);
    land();
    land();
    assert_eq(heard.filter(|what| what.contains("with")), ["tick 1 with 1"]);
}

fn test_cells_hear_of_a_clear_before_it_counts() {
    scene(["xxx..xxx"], ["spy", "dot"]);
    land();
    assert_eq(heard.filter(|what| what.contains("with")), ["clear 1 with 0"]);
}
