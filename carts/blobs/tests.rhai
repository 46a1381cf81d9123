// Run these with: minobox test blobs

const LETTERS = #{ r: "red", g: "green", b: "blue", y: "yellow" };
const GAME_KEYS = ["left", "right", "down", "space", "up", "x", "z"];

// Starts a game if need be, with `rows` on the floor and an upright pair over the third column.
fn start_with(top, bottom, rows) {
    if screen == "title" { tap("enter"); }
    while rows.len() < HEIGHT { rows.insert(0, "......"); }
    field = field_from(rows, LETTERS);
    coming[0] = new_pair().painted([top, bottom]);
    next_pair();
}

// Plays frames without drawing them, which is much quicker.
fn come_to_rest() {
    while screen == "play" && phase != "steer" { update_well(); }
}

// Gives the points, without those for the drop.
fn drop() {
    let before = score;
    falling = field.dropped(falling);
    tap("space");
    step(1);
    come_to_rest();
    score - before
}

fn bottom_rows(count) { field.rows().extract(HEIGHT - count) }

fn cell_count() {
    let count = 0;
    for y in 0..HEIGHT { count += field.row_count(y); }
    count
}

fn lose() {
    while screen == "play" { tap("space"); }
}

fn test_a_key_a_pad_or_a_tap_starts_the_game() {
    for key in ["enter", "pad_start", "pad_a", "mouse_left"] {
        reboot();
        tap(key);
        assert_eq([screen, score, cell_count(), falling.rotation], ["play", 0, 0, 0]);
    }
}

fn test_the_top_blob_turns_round_the_bottom_one() {
    start_with("red", "blue", []);
    for rows in [["......", "..br.."], ["..b...", "..r..."], ["......", ".rb..."], ["..r...", "..b..."]] {
        tap("turn");
        let trial = field;
        trial.lock(field.dropped(falling));
        assert_eq(trial.rows().extract(HEIGHT - 2), rows);
    }
}

fn test_a_pair_flips_over_in_a_shaft() {
    start_with("red", "blue", [".g.g..", ".y.y..", ".g.g..", ".y.y.."]);
    falling = field.dropped(falling);
    tap("turn");
    drop();
    assert_eq(bottom_rows(2), [".gbg..", ".yry.."]);
}

fn test_a_pair_falls_apart_over_a_step() {
    start_with("red", "blue", ["..g...", "..y..."]);
    tap("turn");
    drop();
    assert_eq(bottom_rows(3), ["..b...", "..g...", "..yr.."]);
}

fn test_four_pop_if_their_sides_touch_but_not_their_corners() {
    start_with("blue", "red", ["g..r..", "rr.gr."]);
    assert_eq([drop(), popped], [0, 0]);
    start_with("blue", "red", ["rr.r.."]);
    assert_eq([drop(), bottom_rows(1)], [40, ["..b..."]]);
}

fn test_a_chain_multiplies_the_score() {
    start_with("green", "red", ["rg....", "rr.ggy"]);
    assert_eq([drop(), best_chain, bottom_rows(1)], [40 + 40 * 4, 2, [".....y"]]);
}

fn test_an_empty_well_earns_a_bonus_and_forty_blobs_a_level() {
    start_with("red", "red", ["rr...."]);
    popped = 36;
    assert_eq([drop(), level], [1040, 2]);
}

fn test_pause_freezes_the_pair() {
    start_with("red", "blue", []);
    let before = falling;
    tap("p");
    tap("space");
    step(60);
    tap("p");
    assert_eq([screen, falling], ["play", before]);
}

// Things that players do

fn test_right_resumes_after_a_tap_of_left_and_turning_never_stops_a_slide() {
    start_with("red", "blue", []);
    falling.x = -1;
    hold("right");
    step(11);
    hold("left");
    step(2);
    assert_eq(falling.x, 0);
    release("left");
    step(1);
    tap("turn");
    step(2);
    assert_eq([falling.x, falling.rotation], [2, 1]);
}

fn test_a_held_hard_drop_drops_once() {
    tap("enter");
    hold("space");
    step(60);
    assert_eq(cell_count(), 2);
}

fn test_endless_turning_and_sliding_still_locks() {
    for keys in [["turn"], ["left", "turn"], ["left", "right"], ["turn", "turn_back"]] {
        start_with("red", "blue", []);
        falling = field.dropped(falling);
        let frames = 0;
        while field.is_empty() {
            tap(keys[frames % keys.len()]);
            frames += 1;
            assert(frames < 400, `${keys} kept the pair up for ever`);
        }
    }
}

fn test_stacking_to_the_top_ends_the_game() {
    tap("enter");
    hold("down");
    step(1);
    for i in 0..3000 {
        if screen != "play" { break; }
        if i % 30 == 0 { step(1); } else { update(); }
    }
    assert_eq(screen, "over");
}

fn test_a_pair_that_sticks_out_at_the_top_can_still_pop() {
    let rows = ["r.....", "r.....", "r....."];
    while rows.len() < HEIGHT - 1 { rows.push(if rows.len() % 2 == 0 { "b....." } else { "y....." }); }
    start_with("green", "red", rows);
    let lowest = falling.cells()[-1];
    falling = falling.moved(-lowest.x, -lowest.y);
    drop();
    assert_eq([screen, field.get(0, 3)], ["play", "green"]);
}

fn test_two_buttons_in_one_frame_turn_once_and_never_lock_in_the_air() {
    for a in GAME_KEYS {
        for b in GAME_KEYS {
            start_with("red", "blue", []);
            hold(a);
            tap(b);
            release(a);
            assert(falling == () || falling.rotation != 2, `${a} and ${b} turned twice`);
            assert(field.is_empty() || field.row_count(HEIGHT - 1) > 0, `${a} and ${b} locked in the air`);
        }
    }
}

fn test_mashed_keys_neither_fill_in_nor_submit_the_name() {
    tap("enter");
    lose();
    for i in 0..50 {
        type_text("x");
        tap("enter");
        tap("right");
    }
    assert_eq([high_scores_stage(), high_scores_state.name, high_scores_list("blobs")], ["name", "", []]);
}

fn game_state() {
    [field, score, popped, level, best_chain, phase, timer, rest_timer, lifts, chain, falling.y]
}

fn test_the_score_is_kept_and_a_second_game_starts_like_the_first() {
    tap("enter");
    let first = game_state();
    start_with("red", "red", ["rr...."]);
    lose();
    let points = score;
    step(100);
    type_text("Zoë");
    for key in ["up", "enter", "pad_a", "down", "enter"] { tap(key); }
    assert_eq(game_state(), first);
    reboot();
    assert_eq(high_scores_list("blobs"), [#{ name: "Zoë", score: points }]);
}

fn test_no_blob_is_made_or_lost() {
    tap("enter");
    let locked = 0;
    while screen == "play" && locked < 100 {
        assert_eq(cell_count(), locked - popped);
        for i in 0..4 { tap(["left", "right", "up", "z", "down"][random(0, 4)]); }
        falling = field.best_placement(falling);
        drop();
        locked += 2;
    }
    assert(popped > 0, "something should have popped");
}
