// Run these with: minobox test pit

fn wait_for(wanted) {
    for i in 0..2000 {
        if state == wanted { return; }
        step(1);
    }
    assert(false, `${wanted} never came; the state is ${state}`);
}

// The rules are tested with the plain seven, so that the blocks you invent cannot upset the counting.
fn keep_the_seven() {
    for name in piece_names() {
        if name !in ["I", "O", "T", "S", "Z", "J", "L"] { remove_piece(name); }
    }
}

fn start() {
    keep_the_seven();
    tap("enter");
    wait_for("advance");
}

// Puts `rows` on the floor and the block `kind` at the top.
fn set_up(kind, rows) {
    while rows.len() < DEPTH { rows.insert(0, "........"); }
    field = field_from(rows);
    block_name = kind;
    move_to_top();
}

fn start_with(kind, rows) {
    start();
    set_up(kind, rows);
}

fn drop_and_wait() {
    tap("space");
    wait_for("advance");
}

// Drops an upright I down the left side, and gives the points for what it cleared.
fn drop_pole(rows) {
    set_up("I", rows);
    rotation = 1;
    centre = #{ x: 0, y: DEPTH - 2 };
    let before = score;
    drop_and_wait();
    score - before
}

fn copies(row, count) {
    let rows = [];
    rows.pad(count, row);
    rows
}

fn cell_count() {
    let count = 0;
    for y in 0..DEPTH { count += field.row_count(y); }
    count
}

fn lose() {
    while state != "game_over" { tap("space"); }
}

// Counts how often each block is dealt.
fn deal(count) {
    let seen = #{};
    for i in 0..count {
        take_next_block();
        seen[block_name] = (seen.get(block_name) ?? 0) + 1;
    }
    seen
}

fn test_the_title_plays_itself_until_enter() {
    step(300);
    assert(!demo.field.is_empty(), "the demo should have landed a block");
    assert_eq(state, "waiting");
    start();
    assert_eq([field, score, lines, level], [new_field(8, 15), 0, 0, 1]);
}

fn test_there_are_19_orientations() {
    keep_the_seven();
    let counts = #{};
    for name in piece_names() {
        let seen = #{};
        for turns in 0..4 { seen[`${piece(name).rotated(turns).cells()}`] = true; }
        counts[name] = seen.len();
    }
    assert_eq(counts, #{ I: 2, S: 2, Z: 2, O: 1, T: 4, J: 4, L: 4 });
}

fn test_every_orientation_covers_the_centre() {
    start();
    for name in piece_names() {
        set_up(name, []);
        let before = centre;
        for i in 0..4 {
            tap("turn");
            fall_timer = 0;
            assert(centre == before && centre in block().cells(), `${name} left its centre`);
        }
    }
}

fn test_there_are_no_kicks() {
    start_with("I", []);
    rotation = 1;
    centre = #{ x: 0, y: 5 };
    tap("turn");
    assert_eq([rotation, centre], [1, #{ x: 0, y: 5 }]);
}

fn test_the_state_changes_once_a_frame() {
    let seen = [];
    for key in ["enter", "space", "space", "space", "space", "space"] {
        tap(key);
        seen.push(state);
    }
    assert_eq(seen, ["take_next", "place", "advance", "take_next", "place", "advance"]);
}

fn test_the_diagram_has_every_state() {
    assert_eq(STATE_ORDER.len(), TRANSITIONS.len());
    for name in STATE_ORDER {
        for to in TRANSITIONS[name].values() { assert(to in STATE_ORDER, `${to} is missing`); }
    }
}

fn test_tab_shows_the_state_and_leaves_the_pit_alone() {
    start_with("T", ["OOOOOOO."]);
    step(1);
    let right_column = || [0, 7, 14].map(|y| pixel_at(PIT_X + 105, PIT_Y + y * 14 + 7));
    let before = right_column.call();
    tap("tab");
    assert_eq(pixel_at(BOX_X, box_y("advance")), "#ffd166");
    assert_eq([right_column.call(), news.frames_left], [before, 0]);
    tap("pad_select");
    assert(!show_states, "Select should hide it again");
}

fn test_the_miner_stays_level_with_the_centre() {
    start_with("T", []);
    for row in [0, 6, 11] {
        centre.y = row;
        step(1);
        assert_eq(pixel_at(PIT_X - 11, PIT_Y + row * 14), "#ffd166");   // his helmet
    }
}

fn test_a_counter_lights_up_when_its_row_is_nearly_full() {
    start_with("T", ["OOO.....", "OOOOOOO."]);
    step(1);
    let lit = [];
    for row in [13, 14] {
        let pixels = [];
        for x in 145..160 { pixels.push(pixel_at(x, PIT_Y + row * 14 + 6)); }
        lit.push("#ffd166" in pixels);
    }
    assert_eq(lit, [false, true]);
}

fn test_each_turning_key() {
    start_with("T", []);
    for pair in [["up", 1], ["x", 2], ["z", 1], ["y", 0], ["pad_b", 3], ["pad_a", 0]] {
        tap(pair[0]);
        assert_eq(rotation, pair[1]);
    }
}

fn test_a_block_falls_and_locks_as_soon_as_it_cannot() {
    start_with("T", []);
    step(FALL_FRAMES[0]);
    assert_eq(centre.y, 1);
    hold("down");
    step(12 * SOFT_DROP_FRAMES);
    assert_eq([centre.y, cell_count()], [13, 0]);
    step(SOFT_DROP_FRAMES);
    assert_eq([state, cell_count()], ["take_next", 4]);
}

fn test_a_hard_drop_scores_two_a_row() {
    start_with("T", []);
    tap("space");
    assert_eq([score, field.rows()[13]], [26, "..TTT..."]);
}

fn test_only_touched_rows_are_checked() {
    start_with("O", ["IIIIIIII"]);
    drop_and_wait();
    assert_eq([lines, cell_count()], [0, 12]);
}

fn test_rows_vanish_and_then_settle_a_notch_a_frame() {
    start_with("I", [".JJ.....", ".OOOOOOO", ".SSS....", ".OOOOOOO"]);
    rotation = 1;
    centre.x = 0;
    tap("space");
    assert_eq([state, field.row_count(14)], ["clear_lines", 8]);
    wait_for("drop_rows");
    assert_eq(field.rows().extract(11), ["IJJ.....", "........", "ISSS....", "........"]);
    step(1);
    assert_eq(field.rows().extract(11), ["........", "IJJ.....", "........", "ISSS...."]);
    step(1);
    assert_eq(field.rows().extract(11), ["........", "........", "IJJ.....", "ISSS...."]);
    step(1);
    assert_eq([state, lines], ["take_next", 2]);
}

fn test_points_levels_and_the_pit_bonus() {
    start();
    assert_eq([1, 2, 3].map(|count| drop_pole(copies(".OOOOOOO", count))), [50, 200, 450]);
    assert_eq(drop_pole(copies(".OOOOOOO", 4)), 800 + PIT_BONUS);
    assert_eq([lines, level], [10, 2]);
    assert_eq(drop_pole([".OOOOOOO"]), 100);
}

fn test_blocks_are_equally_likely_and_can_repeat() {
    keep_the_seven();
    let seen = deal(2100);
    assert(seen.len() == 7 && seen.values().all(|count| abs(count - 300) < 60), `uneven: ${seen}`);
    assert([1, 2, 3].some(|attempt| deal(7).len() < 7), "they should not come in sevens");
}

fn test_the_preview_is_what_comes_next() {
    start();
    for i in 0..20 {
        let shown = bag.peek(1)[0];
        set_up("O", []);
        drop_and_wait();
        assert_eq(block_name, shown);
    }
}

fn test_invented_blocks_are_dealt_unless_they_have_no_copies() {
    start();
    define_piece("dot", #{ shape: ["X"] });
    define_piece("never", #{ shape: ["XX"], copies: 0 });
    let seen = deal(200);
    assert("dot" in seen && "never" !in seen, `dealt: ${seen}`);
}

fn test_invented_blocks_of_every_size_start_centred_and_turn() {
    start();
    for size in 1..=8 {
        define_piece("bar", #{ shape: ["XXXXXXXX".sub_string(0, size)] });
        set_up("bar", []);
        assert_eq(block().cells()[0], #{ x: (WIDTH - size) / 2, y: 0 });
        tap("turn");
        assert_eq(rotation, 1);
    }
}

fn test_the_biggest_block_fits_the_preview_and_clears_eight_rows() {
    start();
    for name in piece_names() { remove_piece(name); }
    define_piece("slab", #{ shape: copies("XXXXXXXX", 8), color: "white" });
    set_up("slab", []);
    step(1);
    assert_eq([pixel_at(SIGN_X + 7, 40), pixel_at(SIGN_X + 48, 40)], ["#120c10", "#120c10"]);
    drop_and_wait();
    assert_eq([lines, score, cell_count()], [8, 14 + 3200 + PIT_BONUS, 0]);
}

fn test_an_invented_block_uses_its_own_kicks() {
    start();
    define_piece("bar", #{ shape: ["XXXXX"] });
    set_up("bar", []);
    rotation = 1;
    centre = #{ x: 0, y: 5 };
    tap("turn");
    assert_eq([rotation, centre.x], [2, 2]);
}

fn test_a_removed_block_lands_and_is_dealt_no_more() {
    start();
    let gone = [block_name, bag.peek(1)[0]];
    for name in gone { remove_piece(name); }
    drop_and_wait();
    assert_eq(cell_count(), 4);
    assert(block_name !in gone && deal(100).keys().all(|name| name !in gone), "it came back");
}

fn test_a_block_reshaped_into_the_wall_starts_again() {
    start_with("O", []);
    centre = #{ x: 1, y: 9 };
    define_piece("O", #{ shape: ["XXXXXX"] });
    step(1);
    assert_eq(state, "place");
    step(1);
    drop_and_wait();
    assert_eq(field.rows()[14], ".OOOOOO.");
}

fn test_pause_stops_the_machine() {
    start();
    tap("p");
    let before = [state, state_frames, centre, field];
    tap("space");
    step(100);
    assert_eq([state, state_frames, centre, field], before);
    tap("p");
    assert(!paused, "P should go on");
}

fn test_right_resumes_after_a_tap_of_left() {
    start_with("T", []);
    centre.x = 1;
    hold("right");
    step(11);
    assert_eq(centre.x, 3);
    tap("left");
    assert_eq(centre.x, 2);
    tap("turn");
    step(6);
    assert_eq([centre.x, rotation], [4, 1]);
}

fn test_a_held_hard_drop_drops_once() {
    start();
    hold("space");
    step(120);
    assert_eq(cell_count(), 4);
}

fn test_endless_turning_and_sliding_still_locks() {
    start();
    define_piece("hopper", #{ shape: ["XXXXX"] });
    for kind in ["I", "hopper"] {
        for keys in [["turn"], ["left", "turn"], ["left", "right"], ["turn", "turn_back"]] {
            set_up(kind, []);
            centre = centre_of(field.dropped(block()));
            let frames = 0;
            while state == "advance" {
                tap(keys[frames % keys.len()]);
                frames += 1;
                assert(frames < 600, `${keys} kept ${kind} up for ever`);
            }
            wait_for("advance");
        }
    }
}

fn test_stacking_to_the_top_ends_the_game() {
    start();
    hold("down");
    wait_for("game_over");
}

fn test_locking_above_the_top_ends_the_game() {
    start_with("I", copies("....O...", 13));
    tap("turn");
    tap("space");
    assert_eq(state, "game_over");
}

fn test_two_buttons_in_one_frame_turn_once_and_never_lock_in_the_air() {
    let keys = ["left", "right", "down", "space", "up", "x", "z", "y"];
    start();
    for a in keys {
        for b in keys {
            set_up("T", []);
            hold(a);
            tap(b);
            assert(rotation != 2, `${a} and ${b} turned twice`);
            assert(field.is_empty() || field.row_count(14) > 0, `${a} and ${b} locked in the air`);
            release(a);
            step(3);
        }
    }
}

fn test_no_cell_is_made_or_lost() {
    start();
    let locked = 0;
    for i in 0..60 {
        if field.row_count(5) > 0 {     // the bot has been unlucky, so it gets an empty pit
            locked -= cell_count();
            set_up(block_name, []);
        }
        for j in 0..4 { tap(["left", "right", "up", "z", "down"][random(0, 4)]); }
        let best = field.best_placement(block());
        centre = centre_of(best);
        rotation = best.rotation;
        drop_and_wait();
        locked += 4;
        assert_eq(cell_count(), locked - lines * WIDTH);
    }
    assert(lines > 15, "the bot should have cleared many rows");
}

fn test_mashed_keys_neither_fill_in_nor_submit_the_name() {
    start();
    lose();
    for i in 0..30 {
        type_text("x");
        tap("enter");
        step(5);
    }
    assert_eq([high_scores_stage(), high_scores_state.name, high_scores_list("pit")], ["name", "", []]);
}

fn test_a_typed_name_survives_a_restart() {
    start();
    lose();
    let points = score;
    step(120);
    type_text("Zoë");
    tap("enter");
    reboot();
    assert_eq(high_scores_list("pit"), [#{ name: "Zoë", score: points }]);
}

fn test_a_second_game_starts_like_the_first() {
    start();
    let first = [field, score, lines, level, rotation, fall_timer, lifts, full_rows, news.frames_left];
    for i in 0..2 { drop_pole(copies(".OOOOOOO", 4)); }
    lose();
    step(120);
    while state == "game_over" { tap("enter"); }
    assert_eq(state, "cleanup");
    wait_for("waiting");
    start();
    assert_eq([field, score, lines, level, rotation, fall_timer, lifts, full_rows, news.frames_left], first);
}
