// Run these with: minobox test kistris

const PLAIN_SHAPES = #{
    I: ["XXXX"], O: ["XX", "XX"], T: [".X.", "XXX"], S: [".XX", "XX."],
    Z: ["XX.", ".XX"], J: ["X..", "XXX"], L: ["..X", "XXX"],
};

// The rules are tested with the plain seven, so that the pieces you invent cannot upset the counting.
fn start() {
    for kind in piece_names() { remove_piece(kind); }
    for kind in PLAIN_SHAPES.keys() { define_piece(kind, #{ shape: PLAIN_SHAPES[kind] }); }
    tap("enter");
}

// Starts a game with `rows` on the floor and the piece `kind` at the top.
fn start_with(kind, rows) {
    start();
    while rows.len() < HEIGHT { rows.insert(0, ".........."); }
    field = field_from(rows);
    falling = field.new_piece(kind);
}

fn cell_count() {
    let count = 0;
    for y in 0..HEIGHT { count += field.row_count(y); }
    count
}

fn leftmost() {
    falling.cells().reduce(|least, cell| min(least, cell.x), WIDTH)
}

// Drops an upright I down the left side, to clear this many rows. Gives the points for the rows.
fn clear(rows) {
    field = new_field(WIDTH, HEIGHT);
    for y in HEIGHT - rows..HEIGHT {
        for x in 1..WIDTH { field.set(x, y, "O"); }
    }
    falling = field.dropped(piece("I").rotated(1).moved(-2, 0));
    let before = score;
    tap("space");
    score - before
}

fn lose() {
    while screen == "play" { tap("space"); }
}

fn reach_name_entry() {
    start();
    lose();
    step(120);
    assert_eq(screen, "name");
}

fn test_enter_starts_an_empty_game() {
    assert_eq(screen, "title");
    tap("enter");
    assert_eq([screen, score, lines, level, cell_count()], ["play", 0, 0, 1, 0]);
}

fn test_each_of_your_pieces_can_be_played() {
    tap("enter");
    for kind in piece_names() {
        field = new_field(WIDTH, HEIGHT);
        bag = new_bag([kind]);
        next_piece();
        for key in ["turn", "left", "hard_drop"] { tap(key); }
        assert(screen == "play", `${kind} ended the game on an empty field`);
    }
}

fn test_the_first_seven_pieces_are_all_different() {
    start();
    let seen = #{};
    for i in 0..7 {
        let shown = bag.peek(1)[0];
        seen[falling.name] = true;
        tap("space");
        assert_eq(falling.name, shown);
    }
    assert_eq(seen.len(), 7);
}

fn test_pieces_fall_by_themselves_and_faster_with_down() {
    start_with("T", []);
    step(47);
    assert_eq(falling.y, 0);
    step(1);
    assert_eq(falling.y, 1);
    hold("down");
    step(10);
    assert_eq(falling.y, 6);
}

fn test_walls_stop_a_slide() {
    start_with("T", []);
    hold("left");
    step(40);
    assert_eq(leftmost(), 0);
}

fn test_each_turning_key() {
    start_with("T", []);
    for pair in [["up", 1], ["x", 2], ["z", 1], ["y", 0], ["pad_b", 3], ["pad_a", 0]] {
        tap(pair[0]);
        assert_eq(falling.rotation, pair[1]);
    }
}

fn test_a_turn_kicks_off_the_wall() {
    start_with("I", []);
    falling = piece("I").rotated(1).moved(-2, 5);
    tap("turn");
    assert_eq([falling.rotation, leftmost()], [2, 0]);
}

fn test_a_hard_drop_scores_for_each_row() {
    start_with("T", []);
    tap("space");
    assert_eq(score, 18 * DROP_POINTS);
    assert_eq(field.rows()[19], "...TTT....");
}

fn test_rows_score_more_together() {
    start();
    assert_eq([clear(1), clear(2), clear(3), clear(4)], [100, 300, 500, 800]);
    assert_eq([lines, level], [10, 2]);
    assert_eq(clear(2), 600);
}

fn test_an_invented_piece_can_clear_six_rows() {
    let rows = [];
    rows.pad(6, "OOOO.OOOOO");
    start_with("O", rows);
    define_piece("pole", #{ shape: ["X", "X", "X", "X", "X", "X"] });
    falling = field.new_piece("pole");
    tap("space");
    assert_eq([lines, score, cell_count()], [6, 1200 + 14 * DROP_POINTS, 0]);
}

fn test_pause_freezes_the_game() {
    start();
    tap("p");
    let before = falling;
    tap("space");
    step(200);
    assert_eq([screen, falling], ["paused", before]);
    tap("p");
    assert_eq(screen, "play");
}

fn test_right_resumes_after_a_tap_of_left() {
    start_with("T", []);
    falling.x = 0;
    hold("right");
    step(11);
    assert_eq(falling.x, 2);
    tap("left");
    assert_eq(falling.x, 1);
    tap("turn");
    step(6);
    assert_eq([falling.x, falling.rotation], [3, 1]);
}

fn test_a_held_hard_drop_drops_once() {
    start();
    hold("space");
    step(120);
    assert_eq(cell_count(), 4);
}

fn test_endless_turning_and_sliding_still_locks() {
    for keys in [["turn"], ["left", "turn"], ["left", "right"], ["turn", "turn_back"]] {
        reboot();
        start_with("I", []);
        falling = field.dropped(falling);
        for i in 0..400 {
            if field.is_empty() { tap(keys[i % keys.len()]); }
        }
        assert(cell_count() >= 4, `${keys} kept the piece up for ever`);
    }
}

fn test_stacking_to_the_top_ends_the_game() {
    start();
    hold("down");
    step(1500);
    assert_eq(screen, "over");
}

fn test_two_buttons_in_one_frame_turn_once_and_never_lock_in_the_air() {
    let keys = ["left", "right", "down", "space", "up", "x", "z", "y"];
    for a in keys {
        for b in keys {
            reboot();
            start_with("T", []);
            hold(a);
            tap(b);
            assert(falling.rotation != 2, `${a} and ${b} turned twice`);
            assert(field.is_empty() || field.row_count(19) > 0, `${a} and ${b} locked in the air`);
        }
    }
}

fn test_no_cell_is_made_or_lost() {
    start();
    let locked = 0;
    for i in 0..3000 {
        if i % 8 == 0 { falling = field.best_placement(falling); }
        let before = bag;
        tap(["left", "right", "up", "z", "down", "space"][if i % 8 == 0 { 5 } else { random(0, 4) }]);
        if bag != before { locked += 4; }
        assert_eq(cell_count(), locked - lines * WIDTH);
    }
    assert(lines > 100, "the bot should have cleared many rows");
}

fn test_mashed_keys_neither_fill_in_nor_submit_the_name() {
    start();
    lose();
    for i in 0..100 {
        type_text("x");
        tap("enter");
        step(5);
    }
    assert_eq([screen, name, high_scores], ["name", "", []]);
    step(30);
    type_text("Max");
    assert_eq(name, "Max");
}

fn test_a_typed_name_survives_a_restart() {
    reach_name_entry();
    let points = score;
    type_text("Zoëy");
    tap("backspace");
    tap("enter");
    reboot();
    assert_eq(high_scores, [#{ name: "Zoë", score: points }]);
}

fn test_a_score_with_a_fraction_survives_a_restart() {
    reach_name_entry();
    score = 40.5;
    tap("enter");
    reboot();
    assert_eq(high_scores, [#{ name: "Player", score: 40.5 }]);
}

fn test_a_name_has_at_most_14_characters() {
    reach_name_entry();
    type_text("Łukasz Żółćiński");
    assert_eq(name, "Łukasz Żółćińs");
}

fn test_a_name_can_be_entered_with_a_pad() {
    reach_name_entry();
    for button in ["pad_a", "pad_up", "pad_a", "pad_right", "pad_down", "pad_down", "pad_a", "pad_b", "pad_start"] {
        tap(button);
    }
    assert_eq(high_scores[0].name, "BA.");
}

fn test_the_arrow_keys_leave_the_name_alone() {
    reach_name_entry();
    type_text("Max");
    for key in ["right", "up", "down", "left", "left"] { tap(key); }
    assert_eq(name, "Max");
}

fn test_a_pad_or_a_tap_starts_the_game_too() {
    for key in ["pad_start", "pad_a", "mouse_left"] {
        reboot();
        tap(key);
        assert_eq(screen, "play");
    }
}

fn test_the_help_names_the_keys_or_buttons_in_use() {
    start();
    assert_eq(help_rows()[1], ["↑ X", "turn"]);
    tap("pad_left");
    assert_eq(help_rows()[1], ["A", "turn"]);
}

fn test_only_the_ten_best_are_kept() {
    high_scores.pad(10, #{ name: "Old", score: 5000 });
    start();
    lose();
    step(120);
    assert_eq(screen, "over");
    score = 6000;
    step(1);
    tap("enter");
    assert_eq([high_scores.len(), high_scores[0].score, high_scores[9].score], [10, 6000, 5000]);
}

fn test_a_second_game_starts_like_the_first() {
    start();
    let first = [field, score, lines, level, fall_timer, rest_timer, lifts, sparks];
    for i in 0..3 { clear(4); }
    lose();
    step(120);
    tap("enter");
    tap("enter");
    assert_eq([field, score, lines, level, fall_timer, rest_timer, lifts, sparks], first);
}

fn test_scores_that_were_merged_are_sorted() {
    save("high_scores", [#{ name: "Here", score: 36 }, #{ name: "There", score: 1496 }, #{ name: "Tie", score: 36 }]);
    reboot();
    assert_eq(high_scores.map(|row| row.name), ["There", "Here", "Tie"]);
}
