// Run these with: minobox test snake

fn crawl_steps(count) {
    for i in 0..count {
        step(1);
        while timer != 0 { step(1); }
    }
}

// A snake that winds over the whole lawn, but for `spare` cells in the top-left corner.
fn fill_lawn(spare) {
    snake = [];
    for i in spare..WIDTH * HEIGHT {
        let y = i / WIDTH;
        snake.push([if y % 2 == 0 { i % WIDTH } else { WIDTH - 1 - i % WIDTH }, y]);
    }
    ways = ["west"];
    food = [spare - 1, 0];
}

// Straight on is one apple, and then the hedge.
fn lose() {
    while screen == "play" { step(1); }
}

fn test_enter_starts_a_snake_that_crawls() {
    assert_eq(screen, "title");
    tap("enter");
    step(SLOW_FRAMES);
    assert_eq([screen, snake], ["play", [[4, 6], [3, 6], [2, 6]]]);
}

fn test_arrows_letters_and_the_pad_all_steer() {
    tap("enter");
    for keys in [["up", "left", "down", "right"], ["w", "a", "s", "d"], ["pad_up", "pad_left", "pad_down", "pad_right"]] {
        for (key, i) in keys {
            tap(key);
            crawl_steps(1);
            assert_eq(snake[0], [[3, 5], [2, 5], [2, 6], [3, 6]][i]);
        }
    }
}

fn test_it_cannot_turn_straight_back() {
    tap("enter");
    tap("left");
    crawl_steps(1);
    assert_eq([screen, snake[0]], ["play", [4, 6]]);
}

fn test_two_quick_turns_take_a_step_each() {
    tap("enter");
    tap("up");
    tap("left");
    crawl_steps(2);
    assert_eq([screen, snake], ["play", [[2, 5], [3, 5], [3, 6]]]);
}

fn test_two_buttons_in_one_frame_turn_once() {
    let keys = ["up", "down", "left", "right"];
    for a in keys {
        for b in keys {
            new_game("play");
            hold(a);
            tap(b);
            assert(ways.len() <= 2, `${a} and ${b} turned twice`);
            release(a);
            crawl_steps(2);
            assert_eq(screen, "play");
        }
    }
}

fn test_an_apple_scores_and_adds_a_cell() {
    tap("enter");
    food = [4, 6];
    crawl_steps(1);
    assert_eq([score, snake.len()], [1, 4]);
}

fn test_it_speeds_up_but_not_for_ever() {
    for pair in [[5, SLOW_FRAMES - 1], [200, FAST_FRAMES]] {
        new_game("play");
        score = pair[0];
        step(pair[1] * 6);
        assert_eq(snake[0], [9, 6]);
    }
}

fn test_each_hedge_ends_the_game() {
    for pair in [["north", [5, 0]], ["south", [5, HEIGHT - 1]], ["west", [0, 5]], ["east", [WIDTH - 1, 5]]] {
        new_game("play");
        ways = [pair[0]];
        snake = [pair[1]];
        crawl_steps(1);
        assert_eq([screen, snake], ["over", [pair[1]]]);
    }
}

fn test_its_body_ends_the_game_but_the_tip_of_its_tail_does_not() {
    tap("enter");
    snake = [[3, 6], [3, 7], [4, 7], [4, 6]];
    crawl_steps(1);
    assert_eq(screen, "play");
    snake = [[3, 6], [3, 7], [4, 7], [4, 6], [4, 5]];
    crawl_steps(1);
    assert_eq(screen, "over");
}

fn test_food_never_appears_on_the_snake() {
    for i in 0..10 {
        new_game("play");
        fill_lawn(3);
        crawl_steps(1);
        assert(food in [[0, 0], [1, 0]], `the apple is at ${food}`);
    }
}

fn test_filling_the_lawn_wins() {
    tap("enter");
    fill_lawn(1);
    crawl_steps(1);
    assert_eq([screen, snake.len(), high_scores_banner()], ["over", WIDTH * HEIGHT, "YOU WIN!"]);
    step(120);
    assert_eq(high_scores_stage(), "name");
}

fn test_no_cell_is_made_or_lost() {
    for i in 0..1500 {
        if screen != "play" { new_game("play"); }
        if i % 20 == 0 && [snake[0][0] + 1, snake[0][1]] !in snake { food = [snake[0][0] + 1, snake[0][1]]; }
        tap(["up", "down", "left", "right"][random(0, 3)]);
        assert_eq(snake.len(), 3 + score);
        assert(snake[0] != snake[2] && food !in snake, `tangled: ${snake}`);
    }
}

fn test_pause_freezes_the_game() {
    tap("enter");
    tap("p");
    let before = [snake, ways, timer];
    tap("up");
    step(100);
    assert_eq([snake, ways, timer], before);
    tap("p");
    assert_eq(screen, "play");
}

fn test_mashed_keys_neither_fill_in_nor_submit_the_name() {
    tap("enter");
    lose();
    for i in 0..30 {
        type_text("w");
        tap("enter");
        step(5);
    }
    assert_eq([high_scores_stage(), high_scores_state.name, high_scores_list("snake")], ["name", "", []]);
}

fn test_a_name_with_steering_letters_survives_a_restart() {
    tap("enter");
    lose();
    let apples = score;
    step(120);
    for letter in ["d", "a", "w", "s"] {
        hold(letter);
        type_text(letter);
        release(letter);
    }
    tap("enter");
    reboot();
    assert_eq(high_scores_list("snake"), [#{ name: "daws", score: apples }]);
}

fn test_a_second_game_starts_like_the_first() {
    tap("enter");
    let first = [snake, ways, food, score, timer];
    lose();
    step(120);
    while screen != "play" { tap("enter"); }
    assert_eq([snake, ways, food, score, timer], first);
}
