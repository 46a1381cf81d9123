// Hooks know only one `field`, one `falling` and one `score`. So while a piece's hook runs, its player
// lends it theirs, and the other player is out of its reach.

let field = new_field(10, 20);
let falling = ();
let score = 0;
let lines = 0;
let level = 1;
let lender = #{ side: 0, controls: "", lost: false };

fn with_hooks(job) {
    field = this.field;
    falling = this.falling;
    score = this.score;
    lines = this.lines;
    level = this.level;
    lender = #{ side: this.side, controls: this.controls, lost: this.lost };
    let result = job.call();
    this.field = field;
    this.falling = falling;
    this.score = score;
    this.lines = lines;
    this.level = level;
    this.lost = lender.lost;
    result
}

// Runs one hook of this player's falling piece.
fn run_own_hook(hook) {
    if hook == "on_land" || hook in piece(this.falling.name).data { this.with_hooks(|| run_hook(hook)); }
}

// What hooks and the piece_hooks library ask of a game.
fn end_game() { lender.lost = true; }
fn well_x() { SIDES[lender.side].well_x }
fn well_y() { WELL_Y }
fn cell_size() { CELL }
fn use_key() { if lender.controls == "" { "" } else { key_label(lender.action("use")) } }

// The Pieces tab calls these two to start from a well that you have painted. Both players get it.
fn set_scene(rows, legend, queue) {
    start_game();
    for i in 0..2 {
        players[i].field = scene_field(players[i].field, rows, legend);
        players[i].bag.put_first(queue);
        players[i].next_piece();
    }
    show("play");
}

fn scene_outcome() {
    #{ rows: scene_rows(players[0].field), score: players[0].score }
}
