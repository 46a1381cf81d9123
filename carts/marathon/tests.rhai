// Run these with: minobox test marathon

const GAME_KEYS = ["left", "right", "down", "space", "up", "z", "c", "a"];

// A T pointing right, with its box at 3, 37, is one turn from a T-spin double here.
const T_SLOT = ["...O......", "OOO...OOOO", "OOOO.OOOOO"];

const PLAIN_PIECES = #{
    I: #{ shape: ["XXXX"], kicks: "long" },
    O: #{ shape: ["XX", "XX"], kicks: "none" },
    T: #{ shape: [".X.", "XXX"], kicks: "short" },
    S: #{ shape: [".XX", "XX."], kicks: "short" },
    Z: #{ shape: ["XX.", ".XX"], kicks: "short" },
    J: #{ shape: ["X..", "XXX"], kicks: "short" },
    L: #{ shape: ["..X", "XXX"], kicks: "short" },
};

// The rules are tested with the plain seven, so that the pieces you invent cannot upset the counting.
fn start() {
    for name in piece_names() { remove_piece(name); }
    for name in PLAIN_PIECES.keys() { define_piece(name, PLAIN_PIECES[name]); }
    tap("enter");
}

// Puts `rows` on the floor of an otherwise empty field.
fn stack(rows) {
    let all = [];
    all.pad(HEIGHT - rows.len(), "..........");
    field = field_from(all + rows);
}

fn copies(row, count) {
    let rows = [];
    rows.pad(count, row);
    rows
}

// Starts a game if need be, with `rows` on the floor and the piece `name` at the top.
fn start_with(name, rows) {
    if screen == "title" { start(); }
    stack(rows);
    enter(name);
}

fn start_sprint() {
    tap("right");
    start();
    countdown = 0;
    step(1);
}

fn place(name, rotation, x, y) {
    falling = piece(name).rotated(rotation).moved(x, y);
    lowest_row = bottom_row(falling);
}

fn land() {
    move_to(field.dropped(falling));
}

fn cell_count() {
    let count = 0;
    for y in 0..HEIGHT { count += field.row_count(y); }
    count
}

fn points_for_dropping() {
    let before = score;
    tap("space");
    score - before
}

// Locks an upright I at the left wall, to clear this many rows. Gives the points.
fn clear(rows) {
    start_with("I", [".O........"] + copies(".OOOOOOOOO", rows));
    place("I", 1, -2, 36);
    points_for_dropping()
}

fn spin_double() {
    start_with("T", T_SLOT);
    place("T", 1, 3, 37);
    tap("turn");
    points_for_dropping()
}

// The points for one clear on its own.
fn worth(rows, spin) {
    reset_score();
    score_piece(rows, spin);
    score
}

fn shouted() {
    shout.words.map(|words| words.text)
}

// Plays frames without drawing them, which is much quicker.
fn hurry(frames) {
    for i in 0..frames { update(); }
}

fn lose() {
    while screen == "play" { tap("space"); }
}

fn sign_the_board(name) {
    step(1);
    hurry(90);
    type_text(name);
    tap("enter");
    tap("enter");
}

// Starting, and the way pieces enter

fn test_enter_starts_a_marathon_at_once() {
    assert_eq(screen, "title");
    tap("enter");
    assert_eq([screen, mode, score, lines, level], ["play", "marathon", 0, 0, 1]);
    assert_eq([field.width, field.height, cell_count()], [10, 40, 0]);
}

fn test_the_bot_plays_on_the_title_screen() {
    step(100);
    assert(!demo.field.is_empty(), "the bot should have placed a piece");
}

fn test_pieces_come_from_a_bag_as_the_previews_show() {
    start();
    let coming = bag.peek(6);
    let seen = #{};
    seen[falling.name] = true;
    for name in coming {
        tap("space");
        assert_eq(falling.name, name);
        seen[name] = true;
    }
    assert_eq(seen.len(), 7);
}

fn test_five_previews_and_the_ghost_are_drawn() {
    start_with("O", []);
    bag = new_bag(["O"]);
    step(1);
    let yellow = pixel_at(WELL_X + 44, WELL_Y + 4);
    for i in 0..5 { assert_eq(pixel_at(RIGHT_PANEL + 32, WELL_Y + 22 + i * PREVIEW_HEIGHT), yellow); }
    assert_eq(pixel_at(WELL_X + 40, WELL_Y + 185), yellow);
}

fn test_a_piece_enters_in_row_21_and_falls_one_row_if_it_can() {
    for name in PLAIN_PIECES.keys() {
        start_with(name, []);
        assert_eq([bottom_row(falling), falling.x], [20, if name == "O" { 4 } else { 3 }]);
        start_with(name, copies("....OO....", 20));
        assert_eq([bottom_row(falling), screen], [19, "play"]);
    }
}

fn test_the_game_ends_when_a_new_piece_overlaps() {
    start_with("T", copies("....O.....", 21));
    assert_eq(screen, "over");
}

fn test_the_game_ends_when_a_piece_locks_wholly_out_of_sight() {
    start_with("O", copies("OO........", 19));
    place("O", 0, 0, 19);
    tap("space");
    assert_eq(screen, "play");
    start_with("O", copies("OO........", 20));
    place("O", 0, 0, 18);
    tap("space");
    assert_eq(screen, "over");
}

// Moving and falling

fn test_gravity_follows_the_formula() {
    // The level, frames to wait, and rows fallen.
    for row in [[1, 59, 0], [1, 60, 1], [2, 47, 0], [2, 48, 1], [10, 39, 10], [15, 4, 9], [19, 1, 20], [500, 1, 20]] {
        start_with("T", []);
        level = row[0];
        place("T", 0, 3, 0);
        hurry(row[1]);
        assert_eq([level, falling.y], [level, row[2]]);
    }
}

fn test_a_soft_drop_is_20_times_as_fast_and_scores_one_a_row() {
    start_with("T", []);
    hold("down");
    step(15);
    assert_eq([bottom_row(falling), score], [25, 5]);
    level = 20;
    place("T", 0, 3, 0);
    step(1);
    assert_eq([falling.y, score], [20, 25]);
}

fn test_a_hard_drop_scores_two_a_row() {
    start_with("T", []);
    level = 3;
    assert_eq([points_for_dropping(), field.rows()[39]], [38, "...TTT...."]);
}

fn test_a_held_key_repeats_after_10_frames_then_every_2() {
    start_with("T", []);
    hold("right");
    let path = [];
    for i in 0..18 {
        step(1);
        path.push(falling.x);
    }
    assert_eq(path, [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7]);
}

fn test_each_turning_key() {
    start_with("T", []);
    for pair in [["up", 1], ["x", 2], ["z", 1], ["y", 0], ["pad_b", 3], ["pad_a", 0]] {
        tap(pair[0]);
        assert_eq(falling.rotation, pair[1]);
    }
}

fn test_turns_use_srs_kicks() {
    start_with("T", []);
    land();
    tap("turn");
    assert_eq([falling.kick, falling.x, falling.y], [2, 2, 37]);
    place("I", 0, 3, 38);
    tap("turn");
    assert_eq([falling.kick, falling.x, falling.y], [4, 4, 36]);
}

fn assert_locks_in(frames) {
    hurry(frames - 1);
    assert(field.is_empty(), "it locked too soon");
    hurry(1);
    assert(!field.is_empty(), "it should have locked");
}

fn test_a_landed_piece_locks_after_30_frames_even_with_down_held() {
    start_with("T", []);
    land();
    hold("down");
    step(1);
    assert_locks_in(29);
}

fn test_15_moves_restart_the_lock_delay_and_the_16th_does_not() {
    start_with("O", []);
    land();
    for i in 0..16 {
        step(1);
        hurry(20);
        tap(["left", "turn", "right"][i % 3]);
    }
    step(1);
    assert_locks_in(30 - 24);
}

fn test_pushing_against_a_wall_buys_no_time() {
    start_with("O", []);
    place("O", 0, 0, 38);
    for i in 0..30 { tap("left"); }
    assert_eq(cell_count(), 4);
}

fn test_a_new_lowest_row_refills_the_resets() {
    start_with("O", ["....O....."]);
    land();
    resets = 15;
    hurry(20);
    tap("right");
    hold("down");
    step(3);
    assert_eq([bottom_row(falling), resets, lock_timer], [39, 0, 1]);
}

fn test_hold_works_once_a_piece_and_gives_it_back_unturned() {
    start_with("T", []);
    let fresh = falling;
    let coming = bag.peek(1)[0];
    tap("turn");
    tap("left");
    tap("c");
    tap("c");
    assert_eq([on_hold, falling.name], ["T", coming]);
    tap("space");
    let before = bag;
    tap("shift");
    assert_eq([falling, bag], [fresh, before]);
}

// Scoring

fn test_the_table_of_points() {
    start_with("T", ["O........."]);
    assert_eq([0, 1, 2, 3, 4].map(|rows| worth(rows, "none")), [0, 100, 300, 500, 800]);
    assert_eq([0, 1, 2].map(|rows| worth(rows, "mini")), [100, 200, 400]);
    assert_eq([0, 1, 2, 3].map(|rows| worth(rows, "full")), [400, 800, 1200, 1600]);
    stack([]);
    assert_eq([1, 2, 3, 4].map(|rows| worth(rows, "none")), [900, 1500, 2300, 2800]);
}

fn test_emptying_the_field_earns_a_bonus() {
    start_with("I", ["OOO....OOO"]);
    level = 2;
    land();
    assert_eq([points_for_dropping(), cheer.words], [1800, "ALL\nCLEAR"]);
}

fn test_points_use_the_level_before_the_clear() {
    start();
    lines = 19;
    level = 2;
    assert_eq([clear(2), lines, level], [600, 21, 3]);
}

fn test_a_combo_adds_50_a_step_until_a_piece_clears_nothing() {
    assert_eq([clear(1), clear(1), clear(1)], [100, 150, 200]);
    assert_eq(shouted(), ["SINGLE", "COMBO 2", "+200"]);
    assert_eq([clear(0), clear(1)], [0, 100]);
}

fn test_only_an_easy_clear_ends_a_back_to_back_chain() {
    assert_eq([clear(4), clear(0), spin_double()], [800, 0, 1800]);
    assert_eq(shouted(), ["BACK-TO-BACK", "T-SPIN", "DOUBLE", "+1800"]);
    lines = 0;
    assert_eq([clear(0), clear(4), clear(0), clear(1), clear(0), clear(4)], [0, 1200, 0, 100, 0, 800]);
}

fn test_a_spin_without_rows_neither_starts_nor_ends_a_chain() {
    start_with("T", ["O........."]);
    score_piece(0, "full");
    assert_eq([clear(4), clear(0)], [800, 0]);
    score_piece(0, "full");
    assert_eq([score, clear(4)], [1600, 1200]);
}

fn test_a_spin_must_end_with_a_turn() {
    start_with("T", T_SLOT);
    place("T", 2, 3, 37);
    assert_eq(points_for_dropping(), 300);
    // This T turns in the air, and then drops into a spot with three corners filled.
    start_with("T", [".O........"]);
    place("T", 0, -1, 30);
    falling = field.kicked(falling, 1);
    assert_eq(points_for_dropping(), 7 * 2);
}

fn test_a_spin_with_an_open_corner_by_the_stem_is_a_mini() {
    start_with("T", [".OOOOOOOOO"]);
    place("T", 0, 0, 37);
    tap("turn");
    assert_eq([points_for_dropping(), shouted()], [200, ["MINI T-SPIN", "SINGLE", "+200"]]);
}

fn test_the_fifth_kick_makes_a_mini_full() {
    start_with("T", ["OO........", "O.........", "O.OOOOOOOO", "O..OOOOOOO", "O..OOOOOOO"]);
    place("T", 0, 1, 35);
    tap("turn");
    assert_eq([falling.kick, spin_kind(field, falling)], [4, "full"]);
    assert_eq(spin_kind(field, field.kicked(falling.rotated(-1), 1)), "mini");
    assert_eq(points_for_dropping(), 1200);
}

fn test_only_a_t_with_three_corners_spins() {
    start_with("T", ["OOO...OOOO", "OOOO.OOOOO"]);
    assert_eq(spin_kind(field, field.kicked(piece("T").rotated(1).moved(3, 37), 1)), "none");
    stack(["...O.O....", "..........", "...O......"]);
    assert_eq(spin_kind(field, field.kicked(piece("J").rotated(1).moved(3, 37), 1)), "none");
}

// Sprint, pause and high scores

fn test_a_sprint_counts_down_before_the_clock_starts() {
    tap("right");
    start();
    hurry(90);
    assert_eq([mode, screen], ["sprint", "ready"]);
    step(6);
    assert_eq([screen, play_frames], ["play", 5]);
}

fn test_a_sprint_ends_at_40_lines_and_the_lower_time_wins() {
    save("high_scores_sprint", [#{ name: "Hare", score: 3000 }, #{ name: "Snail", score: 9000 }]);
    start_sprint();
    play_frames = 4519;
    for i in 0..9 { clear(4); }
    clear(3);
    assert_eq([screen, level], ["play", 1]);
    clear(2);
    sign_the_board("Zoë");
    reboot();
    assert_eq(high_scores_list("sprint")[1], #{ name: "Zoë", score: 4530 });
    assert_eq([high_scores_text("sprint", 4530), high_scores_list("marathon")], ["1:15.50", []]);
}

fn test_scores_that_were_merged_are_sorted_in_each_boards_own_way() {
    let merged = [#{ name: "Here", score: 36 }, #{ name: "There", score: 1496 }, #{ name: "Tie", score: 36 }];
    save("high_scores_marathon", merged);
    save("high_scores_sprint", merged);
    assert_eq(high_scores_list("marathon").map(|row| row.name), ["There", "Here", "Tie"]);
    assert_eq(high_scores_list("sprint").map(|row| row.name), ["Here", "Tie", "There"]);
}

fn test_an_unfinished_sprint_sets_no_time() {
    start_sprint();
    lose();
    sign_the_board("Max");
    assert_eq(high_scores_list("sprint"), []);
}

fn test_a_marathon_score_survives_a_restart() {
    start();
    lose();
    let points = score;
    sign_the_board("Max");
    assert_eq(screen, "title");
    reboot();
    assert_eq(high_scores_list("marathon"), [#{ name: "Max", score: points }]);
}

fn test_pause_freezes_the_piece_and_the_clock() {
    start();
    tap("p");
    let before = [falling, play_frames];
    tap("space");
    hurry(100);
    assert_eq([falling, play_frames], before);
    tap("p");
    assert_eq(screen, "play");
}

fn test_one_key_retries_but_quit_works_only_while_paused() {
    clear(1);
    tap("q");
    assert_eq([screen, lines], ["play", 1]);
    tap("r");
    assert_eq([screen, lines], ["play", 0]);
    clear(1);
    tap("p");
    tap("r");
    assert_eq([screen, lines], ["play", 0]);
    tap("p");
    tap("q");
    assert_eq(screen, "title");
}

// What practised players expect

fn choose(settings) {
    save("options", settings);
    reboot();
}

fn test_a_slide_rate_of_0_goes_to_the_wall_and_an_instant_soft_drop_to_the_floor() {
    choose(#{ values: #{ slide_delay: 4, slide_frames: 0, soft_drop: "instant", first_level: 3 } });
    start_with("T", []);
    hold("left");
    step(4);
    assert_eq([falling.x, level], [2, 3]);
    tap("down");
    assert_eq([falling.x, bottom_row(falling), cell_count()], [0, 39, 0]);
}

fn test_the_options_screen_saves_a_value_and_swaps_a_key_that_is_taken() {
    for key in ["o", "left", "down", "down", "down", "down", "down", "enter", "space", "escape"] { tap(key); }
    reboot();
    assert_eq([option("slide_delay"), keys_of("left"), keys_of("hard_drop")], [9, ["space", "pad_left"], ["left", "pad_up"]]);
    for key in ["pad_x", "pad_up", "pad_up", "pad_a", "pad_b"] { tap(key); }
    reboot();
    assert_eq([option("slide_delay"), keys_of("left")], [10, ["left", "pad_left"]]);
}

fn test_nonsense_in_the_saved_options_is_ignored() {
    for saved in [7, #{ values: 1, keys: [] }, #{ values: #{ slide_delay: -4 }, keys: #{ left: ["nokey"], right: [] } }] {
        choose(saved);
        assert_eq([option("slide_delay"), keys_of("left")[0], keys_of("right")[0]], [10, "left", "right"]);
    }
}

fn test_a_half_turn_kicks_off_the_floor() {
    for name in ["T", "I"] {
        start_with(name, []);
        land();
        tap("a");
        assert_eq([falling.rotation, falling.kick, bottom_row(falling)], [2, 1, 39]);
    }
}

fn test_a_turn_and_a_hold_that_are_down_work_as_the_piece_appears() {
    start_with("T", []);
    let coming = bag.peek(3);
    hold("z");
    hold("c");
    step(1);
    tap("space");
    assert_eq([falling.name, falling.rotation, on_hold, can_hold], ["T", 3, coming[1], false]);
}

fn test_a_hard_drop_just_after_an_automatic_lock_is_ignored() {
    start_with("T", []);
    land();
    step(LOCK_FRAMES + GUARD_FRAMES - 1);
    tap("space");
    assert_eq(cell_count(), 4);
    tap("space");
    assert_eq(cell_count(), 8);
}

fn test_pieces_and_key_presses_are_counted() {
    start();
    for key in ["left", "left", "up", "space", "space"] { tap(key); }
    step(75);
    assert_eq([ratio_text(pieces * 60, play_frames), ratio_text(key_presses, pieces)], ["1.50", "2.50"]);
}

fn test_neither_retry_nor_the_arrow_keys_spoil_a_name() {
    start();
    lose();
    tap("r");
    step(120);
    type_text("Max");
    for key in ["right", "up", "down", "left", "left", "r", "enter", "mouse_left"] { tap(key); }
    assert_eq([screen, high_scores_list("marathon")[0].name], ["title", "Max"]);
}

// Invented pieces

fn test_the_biggest_piece_enters_centred_turns_and_fits_its_boxes() {
    start();
    define_piece("slab", #{ shape: copies("XXXXXXXX", 8), color: "#123456" });
    start_with("slab", []);
    bag = new_bag(["slab"]);
    tap("c");
    tap("turn");
    assert_eq([falling.x, bottom_row(falling), falling.rotation], [1, 20, 1]);
    can_hold = true;
    step(1);
    for x in [LEFT_PANEL + 36, RIGHT_PANEL + 36] {
        assert_eq(pixel_at(x, WELL_Y + 18), "#123456");
        assert(pixel_at(x, WELL_Y + 12) != "#123456", "it sticks out of its box");
    }
}

fn test_an_invented_piece_can_clear_eight_rows() {
    define_piece("pole", #{ shape: copies("X", 8) });
    start_with("pole", ["O........."] + copies("OOOO.OOOOO", 8));
    land();
    assert_eq([points_for_dropping(), lines, shouted()[0]], [1600, 8, "8 ROWS"]);
}

fn test_spins_of_unusual_sizes_score() {
    start_with("T", ["O........."]);
    assert_eq([worth(3, "mini"), worth(5, "full")], [600, 2000]);
    stack([]);
    assert_eq(worth(6, "none"), 1200 + 2400);
}

fn test_a_climbing_kick_table_cannot_keep_a_piece_up() {
    define_piece("ape", #{ shape: ["XX", "X."], kicks: [[0, -2]] });
    start_with("ape", []);
    level = 10;
    for i in 0..250 {
        turn(1);
        hurry(1);
    }
    assert(!field.is_empty(), "it never locked");
}

fn test_a_piece_reshaped_into_the_floor_starts_again() {
    start_with("T", []);
    land();
    define_piece("T", #{ shape: copies("XXXXX", 5) });
    tap("space");
    assert_eq([screen, cell_count()], ["play", 25]);
}

fn test_a_removed_piece_can_still_be_held_and_played() {
    start_with("T", []);
    remove_piece("T");
    for key in ["c", "space", "c", "space"] { tap(key); }
    assert_eq([cell_count(), "T" in bag.peek(20)], [8, false]);
}

// Things that players do

fn test_right_resumes_after_a_tap_of_left_and_turning_never_stops_a_slide() {
    start_with("T", []);
    falling.x = 0;
    hold("right");
    step(11);
    assert_eq(falling.x, 2);
    hold("left");
    step(4);
    assert_eq(falling.x, 1);
    release("left");
    step(1);
    tap("turn");
    step(2);
    assert_eq([falling.x, falling.rotation], [3, 1]);
}

fn test_a_held_hard_drop_drops_once() {
    start();
    hold("space");
    step(60);
    assert_eq(cell_count(), 4);
}

fn test_endless_turning_and_sliding_still_locks() {
    for keys in [["turn"], ["left", "turn"], ["left", "right"], ["turn", "turn_back"]] {
        start_with("I", []);
        land();
        let frames = 0;
        while field.is_empty() {
            tap(keys[frames % keys.len()]);
            frames += 1;
            assert(frames < 400, `${keys} kept the piece up for ever`);
        }
    }
}

fn test_stacking_to_the_top_ends_the_game() {
    start();
    level = 10;
    hold("down");
    step(1);
    for i in 0..20 {
        if screen == "play" { hurry(35); }
        step(1);
    }
    assert_eq(screen, "over");
}

fn test_two_buttons_in_one_frame_turn_once_and_never_lock_in_the_air() {
    for a in GAME_KEYS + ["x"] {
        for b in GAME_KEYS {
            start_with("T", []);
            can_hold = true;
            hold(a);
            tap(b);
            release(a);
            assert(falling.rotation != 2 || "a" in [a, b], `${a} and ${b} turned twice`);
            assert(field.is_empty() || field.row_count(39) > 0, `${a} and ${b} locked in the air`);
        }
    }
}

fn test_mashed_keys_neither_fill_in_nor_submit_the_name() {
    start();
    lose();
    for i in 0..40 {
        type_text("x");
        tap("enter");
        step(1);
    }
    assert_eq([screen, high_scores_state.name, high_scores_list("marathon")], ["over", "", []]);
}

fn game_state() {
    [field, score, lines, level, play_frames, combo, in_chain, on_hold, can_hold,
     fall_timer, lock_timer, resets, lifts, lowest_row, guard_timer, pieces, key_presses, shout.frames, sweep.frames]
}

fn test_a_second_game_starts_like_the_first() {
    start();
    let first = game_state();
    for i in 0..3 { clear(4); }
    tap("c");
    lose();
    sign_the_board("Max");
    tap("enter");
    assert_eq(game_state(), first);
}

fn test_no_cell_is_made_or_lost() {
    start();
    let cells_locked = 0;
    for i in 0..80 {
        for j in 0..4 { tap(["left", "right", "up", "z", "down", "c"][random(0, 5)]); }
        falling = field.best_placement(falling);
        tap("space");
        cells_locked += 4;
        assert_eq(cell_count(), cells_locked - lines * WIDTH);
    }
    assert(lines > 20, "the bot should have cleared many rows");
}

// On the options screen.
fn give_key(action, key) {
    options_show();
    for i in 0..options_list().index_of(|row| row.get("action") == action) { tap("down"); }
    for next in ["enter", key, "escape"] { tap(next); }
}

fn test_the_two_eights_can_do_two_things_whichever_is_given_first() {
    let turn = ["turn", "numpad_8"];
    let drop = ["hard_drop", "8"];
    for order in [[turn, drop], [drop, turn]] {
        choose(#{});
        for pair in order { give_key(pair[0], pair[1]); }
        reboot();
        tap("numpad_8");
        assert_eq([pressed("turn"), pressed("hard_drop")], [true, false]);
        tap("8");
        assert_eq([pressed("turn"), pressed("hard_drop")], [false, true]);
    }
}

fn test_an_action_that_takes_one_shift_leaves_the_other() {
    give_key("turn", "left_shift");
    assert_eq([keys_of("turn")[0], keys_of("hold")[1]], ["left_shift", "right_shift"]);
}

fn test_a_tap_on_a_mode_chooses_it() {
    move_mouse(250, 52);
    tap("mouse_left");
    assert_eq([screen, mode], ["title", "sprint"]);
}
