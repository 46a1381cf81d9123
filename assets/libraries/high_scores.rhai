// The end of a game: a banner, name entry and the ten best scores. In cart.yaml: `use: [high_scores]`
//
//   fn update() {
//       if high_scores_open() { return high_scores_update(); }
//       if lost { high_scores_submit("normal", score); }
//   }
//   fn draw() { draw_my_game(); high_scores_draw(); }
//
// A board is the name of one table, so each mode of a game can have its own.

let high_scores_state = #{ stage: "closed", board: "", score: 0, name: "", row: -1, frames: 0, quiet: 0, listening: false };

// Write your own version of any of these four to change how it looks and sorts.
fn high_scores_banner() { "GAME OVER" }
fn high_scores_color() { "yellow" }
fn high_scores_text(board, score) { `${score}` }
fn high_scores_beats(board, score, other) { score > other }

// Write your own version of this too, giving the action that starts your game, such as "start".
// Then that action or a tap closes the table, the panels name its key or button,
// and only a pad's arrows change the name. With "", Enter and Start close it, and all arrows do.
fn high_scores_action() { "" }

// Best first. Each is a map like #{ name: "Zoë", score: 1200 }.
fn high_scores_list(board) {
    let saved = load(`high_scores_${board}`, []);
    if type_of(saved) != "array" { return []; }
    // The save file is plain text that anyone can edit.
    let rows = saved.filter(|row| type_of(row) == "map" && "name" in row && type_of(row.get("score")) in ["i64", "f64"]);
    // Scores from another computer join the table in any order.
    rows.sort(|a, b| high_scores_order(board, a.score, b.score));
    rows
}

// Call this once, when the game ends. A score of 0 shows the table without asking for a name.
fn high_scores_submit(board, score) {
    let row = high_scores_list(board).filter(|old| !high_scores_beats(board, score, old.score)).len();
    if score == 0 || row >= 10 { row = -1; }
    high_scores_state = #{ stage: "banner", board: board, score: score, name: "", row: row, frames: 0, quiet: 0, listening: false };
}

// True from `high_scores_submit` until the player has closed the table.
fn high_scores_open() {
    high_scores_state.stage != "closed"
}

// "closed", "banner", "name" or "table".
fn high_scores_stage() {
    high_scores_state.stage
}

// True while a score that made the table has not been saved yet.
fn high_scores_wants_name() {
    high_scores_state.row >= 0 && high_scores_state.stage in ["banner", "name"]
}

fn high_scores_update() {
    high_scores_state.high_scores_advance();
    if high_scores_wants_name() { ask_before_leaving(); }
}

// Draws nothing unless it is open.
fn high_scores_draw() {
    let state = high_scores_state;
    if state.stage == "banner" {
        high_scores_panel(high_scores_banner(), 92, 36);
    } else if state.stage == "name" {
        high_scores_draw_name(state);
    } else if state.stage == "table" {
        high_scores_panel("HIGH SCORES", 30, 178);
        high_scores_draw_table(state.board, 72, 64);
        text(`Press ${high_scores_key()}`, 160, 191, "silver", #{ align: "center" });
    }
}

// The table is 176 pixels wide and 120 high.
fn high_scores_draw_table(board, x, y) {
    let rows = high_scores_list(board);
    for i in 0..10 {
        let top = y + i * 12;
        text(i + 1, x + 12, top, "gray", #{ align: "right" });
        if i >= rows.len() {
            text("-", x + 22, top, "slate");
            continue;
        }
        let is_newest = board == high_scores_state.board && i == high_scores_state.row;
        let color = if is_newest { high_scores_color() } else { "white" };
        text(rows[i].name, x + 22, top, color);
        text(high_scores_text(board, rows[i].score), x + 176, top, color, #{ align: "right" });
    }
}

// The rest is the library's own business.

// Below 0 if `score` goes first, above 0 if `other` does, and 0 for a tie.
fn high_scores_order(board, score, other) {
    let wins = high_scores_beats(board, score, other);
    if wins == high_scores_beats(board, other, score) { 0 } else if wins { -1 } else { 1 }
}

fn high_scores_advance() {
    this.frames += 1;
    // Players go on hammering the keys after they lose, so wait until the keys have had a rest.
    let keys = ["enter", "space", "left", "right", "up", "down", "backspace", "pad_start", "pad_a", "pad_b", "pad_left", "pad_right", "pad_up", "pad_down"];
    this.quiet = if typed() != "" || keys.some(|key| held("key:" + key)) { 0 } else { this.quiet + 1 };
    if this.stage == "banner" {
        if this.frames < 90 { return; }
        this.stage = if this.row >= 0 { "name" } else { "table" };
    }
    if this.quiet >= 20 { this.listening = true; }
    if !this.listening { return; }

    if this.stage == "name" { this.name = high_scores_edit(this.name); }
    if !high_scores_confirmed(this.stage) { return; }
    if this.stage == "name" {
        high_scores_store(this.board, this.row, this.name, this.score);
        this.stage = "table";
    } else {
        this.stage = "closed";
    }
}

// The cart's own action cannot end a name, since its keys may be ones that spell it.
fn high_scores_confirmed(stage) {
    if pressed("key:enter") || pressed("key:pad_start") { return true; }
    let action = high_scores_action();
    stage == "table" && action != "" && (pressed(action) || pressed("key:mouse_left"))
}

fn high_scores_key() {
    key_label(if high_scores_action() == "" { "key:enter" } else { high_scores_action() })
}

// The keys that stand for an arrow in name entry.
fn high_scores_arrows(way) {
    if high_scores_action() == "" { [way, "pad_" + way] } else { ["pad_" + way] }
}

fn high_scores_edit(name) {
    let fires = |keys| keys.some(|key| repeated("key:" + key, 18, 5));
    if fires.call(high_scores_arrows("left") + ["backspace", "pad_b"]) { name.pop(); }
    for letter in typed() {
        if name != "" || letter != ' ' { name += letter; }
    }
    if (high_scores_arrows("right") + ["pad_a"]).some(|key| pressed("key:" + key)) { name += "A"; }
    if fires.call(high_scores_arrows("up")) { name = high_scores_roll(name, 1); }
    if fires.call(high_scores_arrows("down")) { name = high_scores_roll(name, -1); }
    name.sub_string(0, 14)
}

// A pad has no letters, so up and down roll the last one instead.
fn high_scores_roll(name, step) {
    if name == "" { return "A"; }
    let letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ";
    let index = letters.index_of(name.pop().to_upper());
    name + letters[(index + step + letters.len()) % letters.len()]
}

fn high_scores_store(board, row, name, score) {
    name.trim();
    let rows = high_scores_list(board);
    rows.insert(row, #{ name: if name == "" { "Player" } else { name }, score: score });
    rows.truncate(10);
    save(`high_scores_${board}`, rows);
}

fn high_scores_panel(heading, y, height) {
    fill_rect(57, y + 2, 210, height, "black");
    fill_rect(55, y, 210, height, "navy");
    rect(55, y, 210, height, high_scores_color());
    text(heading, 160, y + 8, high_scores_color(), #{ size: 2, align: "center" });
}

fn high_scores_draw_name(state) {
    let center = #{ align: "center" };
    high_scores_panel("HIGH SCORE!", 58, 120);
    text(`${high_scores_text(state.board, state.score)}, number ${state.row + 1}`, 160, 90, "white", center);
    text(state.name, 76, 110, "white", #{ size: 2 });
    for i in 0..14 {
        let is_cursor = i == state.name.len() && state.listening && state.frames % 60 < 40;
        fill_rect(76 + i * 12, 131, 10, 2, if is_cursor { high_scores_color() } else { "slate" });
    }
    if high_scores_key() == "Start" {
        text("↑ ↓ letter   → add   ← delete", 160, 146, "white", center);
        text("Then press Start", 160, 160, "white", center);
    } else {
        text("Type your name, then press Enter", 160, 146, "white", center);
        text("Pad: ↑ ↓ letter, → add, Start", 160, 160, "gray", center);
    }
}
