// A player is one value. Call these with a dot, as in `players[0].take_turn()`, and `this` is that player.

fn new_player(name, controls, bot, bag) {
    let player = #{
        name: name,
        controls: controls,     // how a person's actions in cart.yaml begin
        bot: bot,               // () for a person
        side: if controls in ["solo", "left"] { 0 } else { 1 },
        field: new_field(WIDTH, HEIGHT),
        falling: (),
        bag: bag,
        waiting: [],            // the garbage that is on its way: for each row, the column of its gap
        sending: 0,             // rows for the other player
        sliding: "left",        // the direction that was pressed last
        flash: #{ rows: [], frames: 0 },
        score: 0,
        lines: 0,
        level: 1,
        sent: 0,
        lost: false,
    };
    player.with_hooks(|| start_hooks(bag.peek(1)[0]));
    player.next_piece();
    player
}

fn next_piece() {
    remove_broken_pieces();
    this.falling = this.field.new_piece(this.bag.next());
    this.goal = ();             // where the bot wants it
    this.sink_to = -HEIGHT;     // the bot holds soft drop until it is in this row
    this.age = 0;               // frames since it appeared
    this.fall_timer = 0;        // frames since it last fell a row
    this.lock_timer = 0;        // frames that it has lain on something
    this.resets = 0;            // times that a move has restarted the lock timer
    this.lifts = 0;             // turns that have kicked it upwards
    if this.field.collides(this.falling) { this.lost = true; } else { this.run_own_hook("on_spawn"); }
}

fn level_up() {
    this.level += 1;
    this.with_hooks(|| run_level_hooks());
}

// One frame. The rules are the same for a person and the bot, because both only press keys.
fn take_turn() {
    this.age += 1;
    if this.flash.frames > 0 { this.flash.frames -= 1; }
    let keys = if this.bot == () { this.person_keys() } else { this.bot_keys() };
    this.run_own_hook("on_frame");
    if keys.use_it { this.run_own_hook("on_action"); }
    if keys.dx != 0 && this.try_move(keys.dx, 0) { this.moved_by_key("move"); }
    if keys.turns != 0 { this.turn(keys.turns); }
    if keys.hard_drop {
        this.falling = this.field.dropped(this.falling);
        this.land();
    } else {
        this.fall(keys.soft_drop);
    }
}

// One question decides everything: does the piece fit there?
fn try_move(dx, dy) {
    let moved = this.falling.moved(dx, dy);
    if this.field.collides(moved) { return false; }
    this.falling = moved;
    true
}

fn turn(turns) {
    let turned = this.field.kicked(this.falling, turns);
    if turned.kick == -1 { return; }
    if turned.y < this.falling.y {
        if this.lifts >= MAX_LIFTS { return; }
        this.lifts += 1;
    }
    this.falling = turned;
    this.moved_by_key("turn");
    this.run_own_hook("on_turn");
}

// Moving on the ground buys more time, but only so often.
fn moved_by_key(sound) {
    if this.bot == () { play(sound); }
    if this.lock_timer > 0 && this.resets < MAX_RESETS {
        this.resets += 1;
        this.lock_timer = 0;
    }
}

fn fall(soft_drop) {
    let speed = min(this.level, FALL_FRAMES.len()) - 1;
    let frames = if soft_drop { SOFT_DROP_FRAMES } else { FALL_FRAMES[speed] };
    this.fall_timer += 1;
    if this.fall_timer >= frames && this.try_move(0, 1) {
        this.fall_timer = 0;
        this.lock_timer = 0;
        this.run_own_hook("on_fall");
    }
    if this.field.collides(this.falling.moved(0, 1)) {
        this.lock_timer += 1;
        if this.lock_timer >= LOCK_FRAMES { this.land(); }
    }
}

// Garbage rises only after a piece that clears nothing.
fn land() {
    let inside = this.field.lock(this.falling);
    play("land");
    this.run_own_hook("on_land");
    let rows = this.field.full_rows();
    this.clear_rows(rows);
    let filled = this.with_hooks(|| run_tick_hooks());      // settled cells may act, and fill more rows
    this.clear_rows(filled);
    if !inside && !this.with_hooks(|| bring_in_overhang(rows.len())) { this.lost = true; }
    if rows.is_empty() && filled.is_empty() { this.raise_garbage(); }
    this.next_piece();
}

// What you would send first cancels what is waiting for you.
fn clear_rows(rows) {
    if rows.is_empty() { return; }
    this.with_hooks(|| run_clear_hooks(rows));
    this.with_hooks(|| remove_cleared_rows(rows));
    let count = rows.len();
    let attack = GARBAGE_ROWS[min(count, GARBAGE_ROWS.len() - 1)];
    let cancelled = min(attack, this.waiting.len());
    this.waiting = this.waiting.extract(cancelled);
    this.sending += attack - cancelled;
    this.sent += attack - cancelled;
    this.lines += count;
    this.score += multiplied_points(count * ROW_POINTS + attack * SENT_POINTS);
    this.flash = #{ rows: rows, frames: 12 };
    play("clear", #{ pitch: 2 * attack });
}

// The rows of one attack have their gap in the same column.
fn receive(rows) {
    if rows == 0 { return; }
    this.waiting.pad(this.waiting.len() + rows, random(0, WIDTH - 1));
}

fn raise_garbage() {
    for gap in this.waiting {
        let row = "";
        for x in 0..WIDTH { row += if x == gap { "." } else { "g" }; }
        if !this.field.push_row(row, #{ g: "gray" }) { this.lost = true; }
        play("rise");
    }
    this.waiting = [];
}
