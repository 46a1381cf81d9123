// Run these with: minobox test hopper

// Starts a game on a bare floor, with `row` standing on it from the frog's column on.
fn start_with(row) {
    tap("enter");
    for y in 0..world.height {
        for x in 0..30 { world.set(x, y, if y >= 13 { "D" } else { "" }); }
    }
    for (letter, i) in row {
        if letter != '.' { world.set(2 + i, 12, `${letter}`); }
    }
    beetles = [];
    place_frog();
    step(1);
}

// How many pixels the frog rises in the next second.
fn rise() {
    let start = frog.y;
    let top = start;
    for i in 0..60 {
        step(1);
        top = min(top, frog.y);
    }
    start - top
}

fn test_a_key_a_pad_or_a_tap_starts_the_game() {
    for key in ["enter", "pad_start", "pad_a", "mouse_left"] {
        reboot();
        tap(key);
        step(5);
        assert_eq([screen, lives, score, frog.y], ["play", 5, 0, 208.0]);
    }
}

fn test_a_long_press_clears_three_tiles_and_a_short_one_does_not() {
    start_with("P");
    hold("jump");
    assert(rise() > 3 * TILE, "a full jump is too low");
    assert_eq(frog.y, 208.0);
    release("jump");
    step(1);
    tap("jump");
    assert(rise() < TILE, "a short hop is too high");
}

fn test_there_is_no_second_jump_in_the_air() {
    start_with("P");
    tap("jump");
    step(2);
    tap("jump");
    assert(frog.dy > -3, "it jumped off thin air");
}

fn test_a_jump_may_come_a_little_late() {
    start_with("P");
    frog.y -= 50;
    step(3);
    tap("jump");
    assert(frog.dy < -5, "the jump was lost");
}

fn test_a_wall_and_the_left_edge_stop_the_frog() {
    start_with("P.W");
    hold("right");
    step(40);
    assert(frog.x > 56 && frog.x < 59, "it should stand at the wall");
    release("right");
    hold("left");
    step(60);
    assert_eq(frog.x, 6.0);
}

fn test_a_wall_that_is_built_on_the_frog_lifts_it() {
    start_with("P");
    world.set(2, 12, "W");
    step(1);
    assert_eq([frog.y, frog.air], [192.0, 0]);
}

fn test_a_berry_is_eaten_once_and_thorns_cost_a_life() {
    start_with("Po^");
    hold("right");
    while lives == 5 { step(1); }
    assert_eq([frog.x, score], [40.0, 10]);
    while lives == 4 { step(1); }
    assert_eq(score, 10);
}

fn test_a_toadstool_throws_the_frog_seven_tiles_up() {
    start_with("PS");
    frog.x += TILE;
    assert(rise() > 7 * TILE, "too low");
}

fn test_a_beetle_bites_from_the_side_but_not_from_below() {
    start_with("P");
    frog.x = 100.0;
    beetles = [#{ x: 115.0, y: 208, dx: -0.5 }];
    step(12);
    assert_eq(lives, 4);
    frog.x = beetles[0].x - 6;
    frog.y = 170.0;
    step(20);
    assert_eq([lives, beetles, score], [4, [], 50]);
}

fn test_beetles_stay_on_their_ledges() {
    for number in 0..LEVELS.len() {
        start_level(number);
        for i in 0..beetles.len() {
            step(1);
            for time in 0..400 {
                beetles[i].crawl();
                assert(!is_free(beetles[i].x, beetles[i].y + 1), "a beetle walks on air");
            }
        }
    }
}

fn test_the_screen_follows_the_frog() {
    tap("enter");
    frog.x = 29.0 * TILE;
    frog.y = 100.0;
    step(1);
    assert_eq([pixel_at(140, 230), pixel_at(100, 208)], ["#78a8bc", "#8fdc5a"]);
}

fn test_pause_freezes_everything() {
    tap("enter");
    tap("jump");
    tap("p");
    let before = [frog, beetles];
    step(30);
    assert_eq([frog, beetles], before);
}

// Runs right, and from each place where the frog stands, tries both jumping and going on.
fn find_the_flag(number) {
    let waiting = [frog];
    let seen = #{};
    let tries = 0;
    while !waiting.is_empty() {
        tries += 1;
        if tries % 4 == 0 { step(1); }    // one frame can only do so much work
        let start = waiting.pop();
        for wish in [2, 0] {
            frog = start;
            frog.wish = wish;
            lives = 5;
            beetles = [];
            for i in 0..200 {
                update_play();
                if level != number || screen == "over" { return true; }
                if lives < 5 || (i >= 3 && frog.air == 0) { break; }
            }
            let place = `${round(frog.x / 4)} ${frog.y}`;
            if lives == 5 && place !in seen { waiting.push(frog); }
            seen[place] = true;
        }
    }
    false
}

fn assert_can_be_finished(number) {
    tap("enter");
    start_level(number);
    hold("right");
    step(1);
    assert(find_the_flag(number), `there is no way through ${LEVELS[number]}`);
}

fn test_the_first_level_can_be_finished() { assert_can_be_finished(0); }
fn test_the_second_level_can_be_finished() { assert_can_be_finished(1); }

fn test_finishing_the_last_level_wins_the_game() {
    assert_can_be_finished(LEVELS.len() - 1);
    assert_eq([screen, high_scores_banner()], ["over", "HOME AT LAST!"]);
}

fn test_the_score_is_kept_and_a_second_game_starts_like_the_first() {
    tap("enter");
    let first = [world, frog, beetles, lives, score, level];
    hold("right");
    while score == 0 { step(1); }
    release("right");
    while screen == "play" {
        frog.y = 400.0;
        step(1);
    }
    step(100);
    type_text("Zoë");
    for key in ["right", "enter", "enter", "down", "enter"] { tap(key); }
    assert_eq([world, frog, beetles, lives, score, level], first);
    reboot();
    assert_eq(high_scores_list("hopper"), [#{ name: "Zoë", score: 10 }]);
}
