// Run these with: minobox test versus

const TWO_PLAYERS = 3;
const GAME_KEYS = ["left", "right", "down", "space", "up", "x", "z"];

// The rules are tested with the plain seven, so that the pieces you invent cannot upset the counting.
fn keep_the_seven() {
    for name in piece_names() {
        if name !in ["I", "O", "T", "S", "Z", "J", "L"] { remove_piece(name); }
    }
}

fn start(number) {
    keep_the_seven();
    chosen = number;
    tap("enter");
    screen_frames = READY_FRAMES;
    step(1);
}

// Gives a player `rows` on the floor, and the piece `name` at the top.
fn deal(who, name, rows) {
    while rows.len() < HEIGHT { rows.insert(0, ".........."); }
    players[who].field = field_from(rows);
    players[who].bag = new_bag([name]);
    players[who].next_piece();
}

// Puts an upright I over a gap that is this many rows deep.
fn prepare_clear(who, count) {
    let rows = [];
    rows.pad(count, ".OOOOOOOOO");
    deal(who, "I", rows);
    players[who].falling = piece("I").rotated(1).moved(-2, 0);
}

fn cell_count(who) {
    let count = 0;
    for y in 0..HEIGHT { count += players[who].field.row_count(y); }
    count
}

fn lose() {
    while screen == "play" { tap("space"); }
}

fn test_the_title_chooses_an_opponent_and_a_key_a_pad_or_a_tap_starts() {
    for key in ["enter", "pad_start", "pad_a", "mouse_left"] {
        reboot();
        tap("down");
        tap(key);
        assert_eq([screen, players[1].name], ["ready", "Fair bot"]);
    }
}

fn test_a_tap_on_an_opponent_plays_against_that_one() {
    move_mouse(60, 160);
    tap("mouse_left");
    assert_eq([screen, players[1].name], ["ready", "Hard bot"]);
}

fn test_both_players_get_the_same_pieces() {
    start(TWO_PLAYERS);
    assert_eq([players[0].falling, players[0].bag.peek(30)], [players[1].falling, players[1].bag.peek(30)]);
}

fn test_each_half_of_the_keyboard_and_each_pad_steers_one_player() {
    start(TWO_PLAYERS);
    for who in 0..2 { deal(who, "T", []); }
    for row in [["a", 2, 3], ["right", 2, 4], ["pad1_left", 1, 4], ["pad2_right", 1, 5]] {
        tap(row[0]);
        assert_eq(players.map(|player| player.falling.x), row.extract(1));
    }
}

fn test_two_three_and_four_rows_send_one_two_and_four() {
    start(TWO_PLAYERS);
    for row in [[1, 0], [2, 1], [3, 2], [4, 4]] {
        players[1].waiting = [];
        prepare_clear(0, row[0]);
        tap("space");
        assert_eq(players[1].waiting.len(), row[1]);
    }
    let gap = players[1].waiting[0];
    tap("enter");
    for y in HEIGHT - 4..HEIGHT { assert_eq([players[1].field.row_count(y), players[1].field.get(gap, y)], [9, ""]); }
    assert_eq([cell_count(1), players[1].waiting], [40, []]);
}

fn test_what_is_sent_first_cancels_what_is_waiting() {
    start(TWO_PLAYERS);
    players[0].receive(5);
    for want in [[3, 0], [1, 0], [0, 1]] {
        prepare_clear(0, 3);
        tap("space");
        assert_eq(players.map(|player| player.waiting.len()), want);
    }
}

fn test_garbage_can_win_the_game() {
    start(TWO_PLAYERS);
    players[1].receive(HEIGHT);
    tap("enter");
    assert_eq([screen, wins], ["over", [1, 0]]);
}

fn test_losing_in_the_same_frame_is_a_draw() {
    start(TWO_PLAYERS);
    while screen == "play" {
        hold("enter");
        tap("space");
        release("enter");
        step(1);
    }
    assert_eq([wins, players[0].lost, players[1].lost], [[0, 0], true, true]);
}

// The bot plays on its own for half a minute. One frame can only do so much work, hence the `step`.
fn bot_after_a_while(number) {
    keep_the_seven();
    let player = new_player("Bot", "", OPPONENTS[number].bot, new_bag());
    let last_key = -99;
    for i in 0..1800 {
        if i % 30 == 0 { step(1); }
        let before = [player.falling.x, player.falling.rotation, player.field];
        player.take_turn();
        if before == [player.falling.x, player.falling.rotation, player.field] { continue; }
        assert(i - last_key >= 7, "nobody presses keys that fast");
        last_key = i;
    }
    player
}

fn test_each_bot_keeps_a_human_pace_and_clears_more_than_the_one_before() {
    let bots = [0, 1, 2].map(|number| bot_after_a_while(number));
    assert(bots.all(|bot| !bot.lost), "every bot should last that long");
    assert(0 < bots[0].lines && bots[0].lines < bots[1].lines && bots[1].lines < bots[2].lines, "stronger should clear more");
    assert(bots[2].sent >= 4, "the hard bot should attack");
}

fn test_pause_freezes_both_wells() {
    start(2);
    tap("p");
    let before = players;
    tap("space");
    step(60);
    assert_eq(players, before);
}

// Things that players do

fn test_right_resumes_after_a_tap_of_left_and_turning_never_stops_a_slide() {
    start(0);
    deal(0, "T", []);
    players[0].falling.x = 0;
    hold("right");
    step(11);
    hold("left");
    step(4);
    assert_eq(players[0].falling.x, 1);
    release("left");
    step(1);
    tap("up");
    step(2);
    assert_eq([players[0].falling.x, players[0].falling.rotation], [3, 1]);
}

fn test_a_held_hard_drop_drops_once() {
    start(0);
    hold("space");
    step(60);
    assert_eq(cell_count(0), 4);
}

fn test_endless_turning_and_sliding_still_locks() {
    start(0);
    for keys in [["up"], ["left", "up"], ["left", "right"], ["up", "z"]] {
        deal(0, "I", []);
        players[0].falling.y = HEIGHT - 2;
        let frames = 0;
        while players[0].field.is_empty() {
            tap(keys[frames % keys.len()]);
            frames += 1;
            assert(frames < 900, `${keys} kept the piece up for ever`);
        }
    }
}

fn test_stacking_to_the_top_ends_the_game() {
    start(0);
    hold("down");
    step(1);
    for i in 0..1500 {
        if screen != "play" { break; }
        if i % 30 == 0 { step(1); } else { update(); }
    }
    assert_eq([screen, wins], ["over", [0, 1]]);
}

fn test_two_buttons_in_one_frame_turn_once_and_never_lock_in_the_air() {
    start(0);
    for a in GAME_KEYS {
        for b in GAME_KEYS {
            deal(0, "T", []);
            hold(a);
            tap(b);
            release(a);
            let field = players[0].field;
            assert(players[0].falling.rotation != 2, `${a} and ${b} turned twice`);
            assert(field.is_empty() || field.row_count(HEIGHT - 1) > 0, `${a} and ${b} locked in the air`);
        }
    }
}

fn test_mashed_keys_neither_fill_in_nor_submit_the_name() {
    start(0);
    players[0].score = 300;
    lose();
    for i in 0..50 {
        type_text("x");
        tap("enter");
        tap("right");
    }
    assert_eq([high_scores_stage(), high_scores_state.name, high_scores_list("Easy bot")], ["name", "", []]);
}

fn game_state() {
    [play_frames, players.map(|p| [p.field, p.waiting, p.sending, p.score, p.lines, p.sent, p.lost, p.age, p.flash])]
}

fn test_a_win_is_kept_and_a_second_game_starts_like_the_first() {
    start(0);
    let first = game_state();
    prepare_clear(0, 4);
    tap("space");
    players[1].receive(HEIGHT);
    step(400);
    type_text("Zoë");
    tap("enter");
    tap("enter");
    start(0);
    assert_eq([game_state(), wins], [first, [1, 0]]);
    reboot();
    assert_eq(high_scores_list("Easy bot"), [#{ name: "Zoë", score: 11200 }]);
}

fn test_no_cell_is_made_or_lost() {
    start(TWO_PLAYERS);
    let added = 0;
    for i in 0..60 {
        for j in 0..4 { tap(["a", "d", "w", "q", "s"][random(0, 4)]); }
        if i % 10 == 0 { players[0].receive(1); }
        let lines = players[0].lines;
        let waiting = players[0].waiting.len();
        players[0].falling = players[0].field.best_placement(players[0].falling);
        tap("space");
        added += if players[0].lines == lines { 4 + waiting * 9 } else { 4 };
        assert_eq(cell_count(0), added - players[0].lines * WIDTH);
    }
    assert(players[0].lines > 15, "many rows should have cleared");
}
