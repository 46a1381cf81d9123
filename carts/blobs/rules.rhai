// The rules. The well goes round three phases: you steer a pair, loose blobs settle, and groups pop.

let phase = "steer";    // or "settle", "pop"
let timer = 0;          // frames since the phase began, or since the pair last fell a row
let rest_timer = 0;     // frames that the pair has lain on something
let lifts = 0;          // turns that have pushed it up
let sliding = "left";   // the direction that was pressed last
let popping = [];       // the cells that are about to go
let overhang = [];      // the blobs of the last pair that are still above the top
let chain = 0;          // how many pops this pair has set off
let chain_points = 0;

fn update_well() {
    timer += 1;
    choose_direction();
    switch phase {
        "steer" => steer(),
        "settle" => if timer % SETTLE_FRAMES == 0 { let_blobs_fall(); },
        "pop" => if timer >= POP_FRAMES { pop(); },
    }
}

fn begin(next_phase) {
    phase = next_phase;
    timer = 0;
}

fn any_color() {
    COLORS[random(0, COLORS.len() - 1)]
}

// A pair starts with its top blob above the well.
fn new_pair() {
    field.new_piece("pair").moved(0, -1).painted([any_color(), any_color()])
}

fn next_pair() {
    falling = coming.shift();
    coming.push(new_pair());
    rest_timer = 0;
    lifts = 0;
    chain = 0;
    chain_points = 0;
    begin("steer");
    if field.collides(falling) { end_game(); }
}

// With both keys down the newer one wins. When it is let go, the other takes over.
fn choose_direction() {
    if pressed("left") || !held("right") { sliding = "left"; }
    if pressed("right") || !held("left") { sliding = "right"; }
}

fn steer() {
    let dx = if sliding == "left" { -1 } else { 1 };
    if repeated(sliding, SLIDE_DELAY, SLIDE_FRAMES) && try_move(dx, 0) { play("move"); }
    if pressed("turn") {
        turn(1);
    } else if pressed("turn_back") {
        turn(-1);
    }
    if pressed("hard_drop") { hard_drop(); } else { fall(); }
}

// One question decides everything: does the pair fit there?
fn try_move(dx, dy) {
    let moved = falling.moved(dx, dy);
    if field.collides(moved) { return false; }
    falling = moved;
    true
}

fn turn(turns) {
    let turned = field.kicked(falling, turns);
    // In a shaft there is no room to lie down, so the pair flips over instead.
    if turned.kick == -1 { turned = field.kicked(falling, 2); }
    if turned.kick == -1 { return; }
    if turned.y < falling.y {
        if lifts >= MAX_LIFTS { return; }
        lifts += 1;
    }
    falling = turned;
    play("turn");
}

fn fall() {
    if timer >= frames_per_row() && try_move(0, 1) {
        timer = 0;
        rest_timer = 0;
    }
    if field.collides(falling.moved(0, 1)) {
        rest_timer += 1;
        if rest_timer >= LOCK_FRAMES { land(); }
    }
}

fn frames_per_row() {
    if held("soft_drop") { return SOFT_DROP_FRAMES; }
    FALL_FRAMES[min(level, FALL_FRAMES.len()) - 1]
}

fn hard_drop() {
    while try_move(0, 1) { score += DROP_POINTS; }
    land();
}

// `lock` names each cell after its colour, and that is what `groups` compares.
fn land() {
    field.lock(falling);
    overhang = falling.cells().filter(|cell| cell.y < 0);
    overhang.reverse();     // the lowest come in first
    falling = ();
    play("land");
    begin("settle");
}

// Groups count only when everything has come to rest.
fn let_blobs_fall() {
    if field.settle(1) > 0 || let_overhang_in() { return; }
    popping = [];
    for group in field.groups(GROUP_SIZE) { popping += group; }
    if popping.is_empty() { return if overhang.is_empty() { next_pair() } else { end_game() }; }

    chain += 1;
    best_chain = max(best_chain, chain);
    add_points(popping.len() * BLOB_POINTS * CHAIN_BONUS[min(chain, CHAIN_BONUS.len()) - 1]);
    play("pop", #{ pitch: 2 * min(chain - 1, 9) });
    begin("pop");
}

// A blob that is above the top comes in as soon as there is room. True if one did.
fn let_overhang_in() {
    let first = overhang.index_of(|cell| !field.blocked(cell.x, 0));
    if first < 0 { return false; }
    let blob = overhang.remove(first);
    field.set(blob.x, 0, blob.color);
    true
}

fn pop() {
    for cell in popping { field.set(cell.x, cell.y, ""); }
    if field.is_empty() {
        add_points(EMPTY_WELL_POINTS);
        play("cheer");
    }
    count_blobs(popping.len());
    begin("settle");
}

fn add_points(points) {
    chain_points += points * level;
    score += points * level;
}

fn count_blobs(count) {
    popped += count;
    if popped < level * BLOBS_PER_LEVEL { return; }
    level += 1;
    play("cheer");
    resume();
}
