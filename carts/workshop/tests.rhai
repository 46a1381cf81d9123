// Run these with: minobox test workshop
// The tests of an invention step aside if you delete its file.

// The rules are tested with these shapes, whatever you have drawn over them since.
const PLAIN_SHAPES = #{ I: ["XXXX"], O: ["XX", "XX"], T: [".X.", "XXX"] };

// Starts a game with `rows` on the floor, the piece `name` at the top, and only O to follow.
fn start_with(name, rows) {
    if screen != "play" { tap("enter"); }
    for plain in PLAIN_SHAPES.keys() { define_piece(plain, #{ shape: PLAIN_SHAPES[plain] }); }
    while rows.len() < HEIGHT { rows.insert(0, ".........."); }
    field = field_from(rows);
    bag = new_bag([name]);
    next_piece();
    bag = new_bag(["O"]);
}

fn bottom_rows(count) {
    field.rows().extract(HEIGHT - count)
}

fn cell_count() {
    let count = 0;
    for y in 0..HEIGHT { count += field.row_count(y); }
    count
}

fn repeat(row, count) {
    let rows = [];
    rows.pad(count, row);
    rows
}

// Drops a pole into a gap, to clear this many rows. Gives the points for the rows.
fn clear(rows) {
    define_piece("test pole", #{ shape: repeat("X", rows), copies: 0 });
    start_with("test pole", repeat("OOOO.OOOOO", rows));
    falling = field.dropped(falling);
    let before = score;
    tap("space");
    score - before
}

fn lose() {
    start_with("O", []);
    while screen == "play" { tap("space"); }
}

// The inventions

fn test_a_bomb_blows_a_round_hole() {
    if "bomb" !in piece_names() { return; }
    start_with("bomb", repeat("OOOOOOOOO.", 3));
    tap("space");
    assert_eq(bottom_rows(4), ["..........", "OO.....OO.", "OOO...OOO.", "OOOOOOOOO."]);
    assert_eq([destroyed, score], [9, 9 * 10 + 16 * DROP_POINTS]);
}

fn test_a_bomb_is_safe_in_a_corner() {
    if "bomb" !in piece_names() { return; }
    start_with("bomb", []);
    falling.x = 0;
    tap("space");
    assert_eq([cell_count(), destroyed], [0, 1]);
}

fn test_sand_crumbles_into_gaps_before_rows_clear() {
    if "sand" !in piece_names() { return; }
    start_with("sand", ["...O......", "...O.O....", "OOOO.OOOOO"]);
    tap("space");
    assert_eq(bottom_rows(4), ["...s......", "...s.s....", "...O.s....", "...OsO...."]);
    assert_eq(lines, 1);
}

fn test_a_sprout_grows_as_it_falls_but_not_in_a_hard_drop() {
    if "sprout" !in piece_names() { return; }
    start_with("sprout", []);
    tap("space");
    assert_eq(cell_count(), 1);
    start_with("sprout", []);
    hold("down");
    step(80);
    assert_eq(cell_count(), 5);
}

fn test_a_sprout_does_not_grow_into_the_stack() {
    if "sprout" !in piece_names() { return; }
    start_with("sprout", repeat("OOOO.OOOO.", 16));
    hold("down");
    step(80);
    assert_eq(bottom_rows(3), ["OOOO.OOOO.", "OOOOsOOOO.", "OOOOsOOOO."]);
}

fn test_every_level_has_a_new_stranger() {
    let name = "stranger";
    if name !in piece_names() { return; }
    tap("enter");
    let seen = [];
    for i in 1..=4 {
        let cells = piece(name).cells();
        assert_eq([level, cells.len(), cells in seen], [i, 5, false]);
        seen.push(cells);
        clear(5);
        clear(5);
    }
}

// Hooks, and pieces that nobody has invented yet

fn test_each_hook_runs() {
    for hook in HOOKS {
        reboot();
        let data = #{};
        data[hook] = "end_game";    // easy to notice
        define_piece("test", #{ shape: ["XX"], data: data, copies: 0 });
        start_with("test", []);
        tap("turn");
        hold("down");
        step(80);
        release("down");
        assert(screen == "over", `${hook} never ran`);
    }
}

fn test_a_misspelt_hook_is_named() {
    define_piece("test", #{ shape: ["X"], data: #{ on_land: "explod" } });
    assert("there is no fn explod()" in hook_mistake("test"), "the function should be named");
    define_piece("test", #{ data: #{ on_lnad: "end_game" } });
    assert("on_lnad" in hook_mistake("test"), "the hook should be named");
}

fn test_a_slip_in_a_hook_gets_advice() {
    for pair in [
        [#{ on_land: "end_gme" }, `Did you mean "end_game"?`],
        [#{ on_land: "end_gmae" }, `Did you mean "end_game"?`],
        [#{ on_land: "end_game()" }, `Leave the brackets out: "end_game"`],
        [#{ on_land: "turn" }, "takes no arguments"],
        [#{ on_lnad: "end_game" }, "Did you mean on_land?"],
        [#{ on_explode: "end_game" }, "The hooks are"],
        [#{ on_land: "" }, "there is no fn"],
        [#{ on_land: 7 }, "there is no fn"],
    ] {
        define_piece("test", #{ shape: ["X"], data: pair[0] });
        assert(pair[1] in hook_mistake("test"), hook_mistake("test"));
    }
}

fn test_the_biggest_piece_joins_the_bag_and_plays() {
    tap("enter");
    define_piece("slab", #{ shape: repeat("XXXXXXXX", 7) + ["X......."] });
    assert("slab" in bag.peek(500), "it should be dealt");
    start_with("slab", []);
    assert_eq(falling.x, 1);
    tap("turn");
    assert_eq([falling.rotation, pixel_at(CARD_X + 54, 96)], [1, "#f6ecd2"]);
    tap("space");
    assert_eq(cell_count(), 57);
}

fn test_a_long_piece_kicks_off_the_wall() {
    define_piece("plank", #{ shape: ["XXXXXXXX"] });
    start_with("plank", []);
    tap("turn");
    while try_move(-1, 0) {}
    tap("turn");
    assert_eq([falling.rotation, falling.cells()[0].x], [2, 0]);
}

fn test_a_piece_that_climbs_still_lands() {
    define_piece("climber", #{ shape: ["XX"], kicks: [[0, -1]] });
    start_with("climber", []);
    for i in 0..STALL_FRAMES { tap("turn"); }
    assert(field.row_count(HEIGHT - 1) > 0, "it should be on the floor");
}

fn test_a_piece_that_is_left_in_a_wall_comes_out() {
    start_with("O", []);
    falling.x = -5;
    tap("space");
    assert_eq(bottom_rows(1), ["OO........"]);
}

fn test_a_piece_can_be_reshaped_as_it_falls() {
    start_with("T", ["OOOOOOOOO."]);
    falling = field.dropped(falling.moved(4, 0));
    define_piece("T", #{ shape: repeat("XXXXX", 5) });
    tap("space");
    assert_eq([cell_count(), screen], [9 + 25, "play"]);
}

fn test_a_piece_can_be_removed_as_it_falls() {
    start_with("T", []);
    bag = new_bag();
    remove_piece("T");
    tap("space");
    assert_eq([cell_count(), screen, "T" in bag.peek(50)], [4, "play", false]);
}

fn test_hints_wrap_between_words() {
    assert_eq(wrapped("one two three four five", 9, 2), "one two\nthree\n");
}

fn test_a_piece_goes_when_the_function_of_its_hook_has_gone() {
    start_with("T", []);
    define_piece("T", #{ data: #{ on_land: "deleted_with_its_file" } });
    tap("space");
    assert_eq([cell_count(), "T" in piece_names()], [4, false]);
}

// The rules

fn test_the_bot_plays_until_enter_starts_an_empty_game() {
    step(200);
    assert(!demo.field.is_empty(), "the bot should have landed a piece");
    assert_eq([screen, score, cell_count()], ["title", 0, 0]);
    tap("enter");
    assert_eq([screen, lines, level], ["play", 0, 1]);
}

fn test_pieces_fall_by_themselves_and_faster_with_down() {
    start_with("T", []);
    step(FALL_FRAMES[0]);
    assert_eq(falling.y, 1);
    hold("down");
    step(5 * SOFT_DROP_FRAMES);
    assert_eq(falling.y, 6);
}

fn test_each_turning_key() {
    start_with("T", []);
    for pair in [["up", 1], ["x", 2], ["z", 1], ["y", 0], ["pad_b", 3], ["pad_a", 0]] {
        tap(pair[0]);
        assert_eq(falling.rotation, pair[1]);
    }
}

fn test_rows_score_more_together() {
    tap("enter");
    assert_eq([clear(1), clear(2), clear(3), clear(4)], [100, 300, 500, 800]);
    assert_eq([lines, level, clear(8)], [10, 2, 1600 * 2]);
}

fn test_pause_freezes_the_game() {
    tap("enter");
    tap("p");
    let before = falling;
    tap("space");
    step(60);
    assert_eq([screen, falling], ["paused", before]);
    tap("p");
    assert_eq(screen, "play");
}

fn test_right_resumes_after_a_tap_of_left() {
    start_with("T", []);
    falling.x = 0;
    hold("right");
    step(11);
    tap("left");
    assert_eq(falling.x, 1);
    tap("turn");
    step(6);
    assert_eq([falling.x, falling.rotation], [3, 1]);
}

fn test_a_held_hard_drop_drops_once() {
    start_with("T", []);
    hold("space");
    step(60);
    assert_eq([cell_count(), score], [4, 18 * DROP_POINTS]);
}

fn test_endless_turning_and_sliding_still_locks() {
    for keys in [["left", "turn"], ["left", "right"], ["turn", "turn_back"]] {
        start_with("I", []);
        falling = field.dropped(falling);
        for i in 0..400 {
            if field.is_empty() { tap(keys[i % 2]); }
        }
        assert(!field.is_empty(), `${keys} kept the piece up for ever`);
    }
}

fn test_stacking_to_the_top_ends_the_game() {
    start_with("O", repeat("...OOOO...", 14));
    hold("down");
    step(150);
    assert_eq(screen, "over");
}

fn test_two_buttons_in_one_frame_turn_once_and_never_lock_in_the_air() {
    let keys = ["left", "right", "down", "space", "up", "x", "z", "y"];
    for (a, i) in keys {
        for b in keys.extract(i + 1) {
            start_with("T", []);
            hold(a);
            tap(b);
            release(a);
            assert(falling.rotation != 2, `${a} and ${b} turned twice`);
            assert(field.is_empty() || field.row_count(HEIGHT - 1) > 0, `${a} and ${b} locked in the air`);
            step(1);
        }
    }
}

fn test_cells_on_the_field_are_those_locked_less_those_cleared_and_blown_up() {
    tap("enter");
    // Only the pieces that came with the cart: yours may make cells out of nothing.
    let names = piece_names();
    bag = new_bag(["I", "O", "T", "S", "Z", "J", "L", "bomb", "sand", "sprout", "stranger"].filter(|name| name in names));
    next_piece();
    let locked = 0;
    for i in 0..80 {
        for j in 0..4 { tap(["left", "right", "up", "z", "down"][random(0, 4)]); }
        falling = field.best_placement(falling);
        locked += falling.cells().len();
        tap("space");
        assert_eq(cell_count(), locked - lines * WIDTH - destroyed);
    }
    assert(lines > 15, "the bot should have cleared many rows");
}

fn test_mashed_keys_neither_fill_in_nor_submit_the_name() {
    lose();
    for i in 0..20 {
        type_text("x");
        tap("enter");
        step(5);
    }
    assert_eq([screen, high_scores_list(BOARD)], ["over", []]);
    step(30);
    type_text("Zoë");
    tap("enter");
    let points = score;
    reboot();
    assert_eq(high_scores_list(BOARD), [#{ name: "Zoë", score: points }]);
}

fn test_a_second_game_starts_like_the_first() {
    start_with("T", []);
    let first = [field, score, lines, level, destroyed, fall_timer, rest_timer, stall_timer, sparks];
    clear(8);
    clear(8);
    destroyed = 5;
    lose();
    step(100);
    tap("enter");
    tap("enter");
    assert_eq(screen, "title");
    start_with("T", []);
    assert_eq([field, score, lines, level, destroyed, fall_timer, rest_timer, stall_timer, sparks], first);
    assert(best > 0, "the first game's score should be the one to beat");
}
