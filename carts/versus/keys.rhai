// What a player presses in one frame. A person and the bot both answer with a map like this one.
const NO_KEYS = #{ dx: 0, turns: 0, soft_drop: false, hard_drop: false, use_it: false };

// The name in cart.yaml of one of this player's actions, such as "solo_turn".
fn action(what) {
    `${this.controls}_${what}`
}

fn person_keys() {
    let keys = NO_KEYS;
    let left = this.action("left");
    let right = this.action("right");
    // With both keys down the newer one wins. When it is let go, the other takes over.
    if pressed(left) || !held(right) { this.sliding = "left"; }
    if pressed(right) || !held(left) { this.sliding = "right"; }
    if repeated(this.action(this.sliding), SLIDE_DELAY, SLIDE_FRAMES) {
        keys.dx = if this.sliding == "left" { -1 } else { 1 };
    }
    if pressed(this.action("turn_back")) { keys.turns = -1; }
    if pressed(this.action("turn")) { keys.turns = 1; }
    keys.soft_drop = held(this.action("soft_drop"));
    keys.hard_drop = pressed(this.action("hard_drop"));
    keys.use_it = pressed(this.action("use"));
    keys
}

// The bot asks the way again before each key, because the piece falls while it waits.
fn bot_keys() {
    let keys = NO_KEYS;
    keys.soft_drop = this.falling.y < this.sink_to;
    if this.age < this.bot.thinks || (this.age - this.bot.thinks) % this.bot.pace != 0 { return keys; }
    if this.goal == () { this.goal = this.choose_goal(); }
    let path = this.field.path(this.falling, this.goal);
    if path == () {
        this.goal = this.field.best_placement(this.falling);
    } else if path.all(|move| move == "down") {
        keys.hard_drop = true;
    } else {
        switch path[0] {
            "left" => keys.dx = -1,
            "right" => keys.dx = 1,
            "turn" => keys.turns = 1,
            "turn_back" => keys.turns = -1,
            "down" => this.sink_to = this.falling.y + path.index_of(|move| move != "down"),
        }
    }
    keys
}

// Single rows send nothing. So while it dares, the bot keeps the last column free for a long piece.
fn choose_goal() {
    let skill = #{ strength: this.bot.strength };
    let safe = this.field.best_placement(this.falling, skill);
    let top = this.field.heights().reduce(|most, height| max(most, height), 0);
    if top + this.waiting.len() >= this.bot.dares { return safe; }

    for place in this.field.placements(this.falling) {
        if with_piece(this.field, place).full_rows().len() >= 4 { return place; }
    }
    let narrow = field_from(this.field.rows().map(|row| row.sub_string(0, WIDTH - 1)));
    let bold = narrow.best_placement(this.falling, skill);
    if holes(with_piece(this.field, bold)) == 0 { bold } else { safe }
}

// A function gets a copy of the field, so the real one stays as it is.
fn with_piece(field, place) {
    field.lock(place);
    field
}

// Empty cells that have something above them.
fn holes(field) {
    let count = 0;
    for height in field.heights() { count += height; }
    for y in 0..HEIGHT { count -= field.row_count(y); }
    count
}
