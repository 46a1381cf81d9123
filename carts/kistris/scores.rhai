// The ten best scores, and entering a name for one.

const MAX_SCORES = 10;
const MAX_NAME = 14;
const QUIET_FRAMES = 20;    // how long the keys must rest before a name can be entered
const GAME_KEYS = ["start", "left", "right", "soft_drop", "hard_drop", "turn", "turn_back"];
const PAD_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ";

// Best first. Each is a map like #{ name: "Zoë", score: 1200 }.
let high_scores = load_high_scores();
let newest_score = -1;      // the row to light up on the title screen
let name = "";
let quiet_frames = 0;
let listening = false;

// The save file is plain text that anyone can edit, so keep only what makes sense.
fn load_high_scores() {
    let saved = load("high_scores", []);
    if type_of(saved) != "array" { return []; }
    let rows = saved.filter(|row| type_of(row) == "map" && "name" in row && type_of(row.get("score")) in ["i64", "f64"]);
    // Scores from another computer join the table in any order.
    rows.sort(|a, b| b.score - a.score);
    rows
}

// The row that this game's score would take. On a tie the older score stays ahead.
fn rank() {
    high_scores.filter(|row| row.score >= score).len()
}

fn is_high_score() {
    score > 0 && rank() < MAX_SCORES
}

fn count_quiet_frames() {
    let busy = typed() != "" || GAME_KEYS.some(|key| held(key));
    quiet_frames = if busy { 0 } else { quiet_frames + 1 };
    if quiet_frames >= QUIET_FRAMES { listening = true; }
}

// Players go on hammering the keys after they lose. That must not become their name.
fn start_name_entry() {
    name = "";
    listening = quiet_frames >= QUIET_FRAMES;
    show("name");
}

fn update_name_entry() {
    ask_before_leaving();
    if !listening { return; }
    if repeated("delete_letter", 20, 4) { name.pop(); }
    for letter in typed() { add_letter(letter); }
    if pressed("add_letter") { add_letter('A'); }
    if repeated("next_letter", 15, 5) { change_last_letter(1); }
    if repeated("previous_letter", 15, 5) { change_last_letter(-1); }
    if pressed("save_name") { save_score(); }
}

fn add_letter(letter) {
    if name.len() >= MAX_NAME || (name == "" && letter == ' ') { return; }
    name += letter;
    play("letter");
}

// A pad has no letters, so up and down roll through them instead.
fn change_last_letter(step) {
    if name == "" { return add_letter('A'); }
    let count = PAD_LETTERS.len();
    let index = PAD_LETTERS.index_of(name.pop().to_upper());
    name += PAD_LETTERS[(index + step + count) % count];
    play("letter");
}

fn save_score() {
    name.trim();
    if name == "" { name = "Player"; }
    newest_score = rank();
    high_scores.insert(newest_score, #{ name: name, score: score });
    high_scores.truncate(MAX_SCORES);
    save("high_scores", high_scores);
    play("saved");
    show("title");
}
