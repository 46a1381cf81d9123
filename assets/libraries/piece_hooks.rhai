// Pieces that do something. In cart.yaml: `use: [piece_hooks]`
//
// A hook is a function of yours that the game calls when something happens to a piece.
// Name it in the piece's `data`, next to a hint for the player:
//
//   define_piece("coin", #{ shape: ["X"], data: #{ hint: "Worth 50.", on_land: "pay" } });
//   fn pay() { score += 50; }
//
// A hook takes no arguments. It can read and change the cart's `falling`, `field` and `score`.

const HOOKS = [
    "on_spawn",     // it has appeared at the top
    "on_turn",      // it has turned
    "on_fall",      // it has fallen one row (a hard drop is too quick for this)
    "on_land",      // it has become part of the field, and full rows have not cleared yet
    "on_draw",      // it has been drawn, so you can draw on top of it
    "on_level",     // a level is starting; called whichever piece is falling
];
const HOOK_BLAST_FRAMES = 12;
const HOOK_MOST_BLASTS = 60;

let destroyed = 0;      // cells that `destroy_cell` has taken in this game
let hook_blasts = [];

// Tools for hooks. The first three give false, and do nothing, if the job cannot be done.

fn destroy_cell(x, y) {
    if !is_filled(x, y) { return false; }
    add_spark(x, y);
    field.set(x, y, "");
    destroyed += 1;
    true
}

fn move_cell(x, y, to_x, to_y) {
    if !is_filled(x, y) || !field.inside(to_x, to_y) || is_filled(to_x, to_y) { return false; }
    add_spark(x, y);
    field.set(to_x, to_y, field.get(x, y));
    field.set(x, y, "");
    true
}

fn change_into(name) {
    let changed = falling;
    changed.name = name;
    if field.collides(changed) { return false; }
    falling = changed;
    true
}

fn is_filled(x, y) {
    field.inside(x, y) && field.blocked(x, y)
}

// Where the middle of a cell is on the screen.
fn middle_x(x) { well_x() + (x + 0.5) * cell_size() }
fn middle_y(y) { well_y() + (y - top_row() + 0.5) * cell_size() }

// A ball of fire round a cell, for show. The radius is in cells.
fn add_blast(x, y, radius) {
    if hook_blasts.len() >= HOOK_MOST_BLASTS { hook_blasts.remove(0); }
    hook_blasts.push(#{ x: middle_x(x), y: middle_y(y), radius: radius * cell_size(), frame: frame() });
}

// A game writes its own version of these, to say where its field is and what a spark looks like.

fn well_x() { 110 }
fn well_y() { 20 }
fn cell_size() { 10 }
fn top_row() { 0 }      // the highest row that the player can see
fn add_spark(x, y) { add_blast(x, y, 0.4); }

// What a game calls.

// Runs one hook of the falling piece, if it has that hook.
fn run_hook(hook) {
    if run_hook(falling.name, hook) && hook != "on_land" && hook != "on_draw" { make_room(); }
}

// False if the piece has no such hook.
fn run_hook(name, hook) {
    let action = piece(name).data.get(hook);
    if type_of(action) != "string" || !is_def_fn(action, 0) { return false; }
    Fn(action).call();
    true
}

fn run_level_hooks() {
    for name in piece_names() { run_hook(name, "on_level"); }
}

// Call this as a game starts, with the name of its first piece. That gives `on_level` hooks one to look at.
fn start_hooks(first) {
    falling = field.new_piece(first);
    destroyed = 0;
    hook_blasts = [];
    run_level_hooks();
}

// An edit or a hook can leave the piece inside a wall or the stack. Push it out.
fn make_room() {
    if !field.collides(falling) { return; }
    while falling.cells().some(|cell| cell.x < 0) { falling.x += 1; }
    while falling.cells().some(|cell| cell.x >= field.width) { falling.x -= 1; }
    while field.collides(falling) && falling.y > -falling.size { falling.y -= 1; }
}

// A misspelt hook would just never run. Call this at the end of main.rhai, to hear of it at once.
fn check_hooks() {
    for name in piece_names() {
        if hook_mistake(name) != "" { throw hook_mistake(name); }
    }
}

// A piece that was defined during play outlives its file, but its hooks do not.
fn remove_broken_pieces() {
    for name in piece_names() {
        if hook_mistake(name) == "" { continue; }
        print(`Removed a piece: ${hook_mistake(name)}`);
        remove_piece(name);
    }
}

fn draw_blasts() {
    if hook_blasts.is_empty() { return; }
    hook_blasts = hook_blasts.filter(|blast| frame() - blast.frame < HOOK_BLAST_FRAMES);
    for blast in hook_blasts {
        let fire = blast.radius * (HOOK_BLAST_FRAMES - (frame() - blast.frame)) / HOOK_BLAST_FRAMES;
        fill_circle(blast.x, blast.y, fire, "orange");
        fill_circle(blast.x, blast.y, fire * 0.7, "yellow");
        fill_circle(blast.x, blast.y, fire * 0.4, "white");
        circle(blast.x, blast.y, blast.radius * 1.6 - fire * 0.6, "white");
    }
}

// What is wrong with a piece's hooks, or "" if nothing is.
fn hook_mistake(name) {
    let data = piece(name).data;
    for key in data.keys() {
        if !key.starts_with("on_") { continue; }
        let action = `${data[key]}`;
        if key in HOOKS && is_def_fn(action, 0) { continue; }
        return `the piece "${name}" has ${key}: "${action}" in its data, but ${hook_advice(key, action)}`;
    }
    ""
}

fn hook_advice(key, action) {
    if key !in HOOKS {
        let meant = hook_spellings(key).find(|spelling| spelling in HOOKS);
        if meant != () { return `there is no such hook. Did you mean ${meant}?`; }
        return `there is no such hook. The hooks are ${HOOKS}.`;
    }
    if "(" in action { return `a hook is only a name. Leave the brackets out: "${action.split("(")[0]}"`; }
    if [1, 2, 3].some(|count| is_def_fn(action, count)) { return `a hook takes no arguments. Write fn ${action}()`; }
    let meant = hook_spellings(action).find(|spelling| is_def_fn(spelling, 0));
    `there is no fn ${action}()` + if meant == () { "" } else { `. Did you mean "${meant}"?` }
}

// Every word that is one slip of the finger away.
fn hook_spellings(word) {
    let spellings = [word.to_lower()];
    for i in 0..=min(word.len(), 40) {
        let before = word.sub_string(0, i);
        let after = word.sub_string(i + 1);
        spellings.push(before + after);
        spellings.push(before + after.sub_string(0, 1) + word.sub_string(i, 1) + after.sub_string(1));
        for letter in "abcdefghijklmnopqrstuvwxyz_" {
            spellings.push(before + letter + after);
            spellings.push(before + letter + word.sub_string(i));
        }
    }
    spellings
}
