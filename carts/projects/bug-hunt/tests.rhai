// The checks for this project. Each one starts with a fresh game.

// Step 1
fn test_a_shadow_lies_below_its_apple() {
    for apple in [#{ kind: "apple", x: 60, y: 130 }, #{ kind: "gold", x: 250, y: 50 }] {
        let columns = shaded_columns(apple);
        assert(!columns.is_empty(), "Expected a shadow on the grass, but there is none.");
        let middle = (columns[0] + columns[-1] + 1) / 2;
        assert(abs(middle - apple.x) <= 3,
            `Expected the shadow of an apple at x = ${apple.x} to lie below it, but it is at x = ${middle}.`);
    }
}

// Step 2
fn test_a_miss_ends_only_the_streak() {
    score = 12;
    streak = 3;
    drop_one("apple", basket_x + 100);
    assert(score == 12, `After a miss, expected the score to stay 12, but it is ${score}.`);
    assert(streak == 0, `After a miss, expected a streak of 0, but it is ${streak}.`);
}

// Step 3
fn test_a_golden_apple_gives_a_life() {
    // The game makes the apples itself, so their kinds may have any names.
    things = [];
    for i in 0..200 { add_apple(); }
    let rare = things.find(|thing| thing.kind != "apple");
    assert(rare != (), "Expected some golden apples among 200, but all were red.");
    lives = 2;
    drop_one(rare.kind, basket_x);
    assert(lives == 3, `After a golden apple, expected 2 lives to become 3, but lives is ${lives}.`);
    drop_one("apple", basket_x);
    assert(lives == 3, `After a red apple, expected lives to stay 3, but it is ${lives}.`);
}

// Step 4
fn test_one_clap_scares_every_low_wasp() {
    things = [#{ kind: "apple", x: 20, y: CLAP_Y + 20 }];
    for i in 0..4 { things.push(#{ kind: "wasp", x: 40 + i * 18, y: CLAP_Y + 20 }); }
    things.push(#{ kind: "wasp", x: 200, y: CLAP_Y - 40 });
    tap("space");
    let low = things.filter(|thing| thing.kind == "wasp" && thing.y > CLAP_Y).len();
    assert(low == 0, `Expected one clap to scare all 4 low wasps, but it left ${low}.`);
    assert(things.some(|thing| thing.kind == "wasp"), "Expected a wasp above the line to stay, but the clap scared it too.");
    assert(things.some(|thing| thing.x == 20), "Expected an apple to stay, but the clap took it away.");
}

// Step 5
fn test_more_points_never_make_it_slower() {
    let before = 0;
    for hundreds in 0..=20 {
        score = hundreds * 100;
        let speed = fall_speed();
        assert(speed >= before, `At ${score} points, expected a speed of at least ${before}, but it is ${speed}.`);
        assert(speed <= TOP_SPEED, `At ${score} points, expected a speed of at most ${TOP_SPEED}, but it is ${speed}.`);
        before = speed;
    }
    assert(before == TOP_SPEED, `At ${score} points, expected the top speed of ${TOP_SPEED}, but it is ${before}.`);
    play_for_a_while();
}

// The columns of the grass that look different when this apple is in the air.
fn shaded_columns(apple) {
    let bare = grass_with([]);
    let shaded = grass_with([apple]);
    let columns = [];
    for x in 0..320 {
        if bare[x] != shaded[x] { columns.push(x); }
    }
    columns
}

fn grass_with(apples) {
    things = apples;
    draw();
    let columns = [];
    for x in 0..320 {
        let column = "";
        for y in GRASS_Y..240 { column += pixel_at(x, y); }
        columns.push(column);
    }
    columns
}

fn drop_one(kind, x) {
    things = [#{ kind: kind, x: x, y: BASKET_Y - 1 }];
    step(3);
}

// A game that stops with an error is not finished.
fn play_for_a_while() {
    reboot();
    for round in 0..60 {
        let key = if round % 4 < 2 { "left" } else { "right" };
        hold(key);
        step(25);
        release(key);
        tap(if round % 7 == 0 { "space" } else { "enter" });
    }
}
