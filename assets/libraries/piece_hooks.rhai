// Pieces that do something. In cart.yaml: `use: [piece_hooks]`
//
// A hook is a function of yours that the game calls when something happens to a piece.
// Name it in the piece's `data`, next to a hint for the player:
//
//   define_piece("coin", #{ shape: ["X"], data: #{ hint: "Worth 50.", on_land: "pay" } });
//   fn pay() { score += 50; }
//
// A hook can read and change the player's `falling`, `field`, `score`, `lines` and `level`.

// These tell what has happened to a piece. They take no arguments.
const HOOKS = [
    "on_spawn",     // it has appeared at the top
    "on_turn",      // it has turned
    "on_fall",      // it has fallen one row (a hard drop is too quick for this)
    "on_land",      // it has become part of the field, and full rows have not cleared yet
    "on_draw",      // it has been drawn, so you can draw on top of it
    "on_level",     // a level is starting; called whichever piece is falling
];
const __PLAY_HOOKS = [
    "on_frame",     // a frame of play has passed while it falls
    "on_action",    // its player has pressed the action `use`
];
// These are called for a settled cell, with its x and y.
const __CELL_HOOKS = [
    "on_tick",      // a later piece has landed, and its rows have cleared
    "on_clear",     // its row is about to clear
    "on_draw_cell", // the field has been drawn
];
const HOOK_BLAST_FRAMES = 12;
const HOOK_MOST_BLASTS = 60;

let destroyed = 0;      // cells that `destroy_cell` has taken in this game
let hook_blasts = [];
let __clear = #{ kept: [], times: () };      // what hooks have asked of the last clear

// Tools for hooks. The first four give false, and do nothing, if the job cannot be done.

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
    field.swap_cells(x, y, to_x, to_y);
    true
}

fn fill_cell(x, y, name) {
    if !field.inside(x, y) || is_filled(x, y) { return false; }
    field.set_piece(x, y, name);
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

// In `on_clear`: this cell stays. Its row scores and the other cells go, but the row is not cut out.
fn keep_cell(x, y) {
    __clear.kept.push([x, y]);
}

// In `on_clear`: this clear's points are multiplied. Of several calls the largest counts.
fn multiply_points(times) {
    __clear.times = max(__clear.times ?? 0, clamp(times, 0, 1000000));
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
fn use_key() { key_label("use") }

// What a game calls.

// Runs one hook of the falling piece, if it has that hook.
fn run_hook(hook) {
    if hook == "on_land" { hook_mark_older_cells(); }
    if run_hook(falling.name, hook) && hook != "on_land" && hook != "on_draw" { make_room(); }
}

// False if the piece has no such hook.
fn run_hook(name, hook) {
    let action = find_hook(name, hook, 0);
    if type_of(action) != "Fn" { return false; }
    hook_call(name, hook, action);
    true
}

// Call this when rows are full, before they go.
fn run_clear_hooks(rows) {
    __clear = #{ kept: [], times: () };
    let cells = [];
    for name in pieces_with("on_clear") {
        for cell in hook_cells_of(name) {
            if cell.y in rows { cells.push(#{ x: cell.x, y: cell.y, name: name }); }
        }
    }
    cells.sort(|a, b| (a.y - b.y) * field.width + a.x - b.x);
    for cell in cells {
        // An earlier hook may have taken this cell away.
        if field.piece_at(cell.x, cell.y) == cell.name { hook_call_cell("on_clear", cell); }
    }
}

// A clear's points, as its hooks have multiplied them.
fn multiplied_points(points) {
    if __clear.times == () { points } else { (points * __clear.times).to_int() }
}

fn is_kept(x, y) { [x, y] in __clear.kept && is_filled(x, y) }

// Then call this. The rows must come top first, as `full_rows` gives them.
fn remove_cleared_rows(rows) {
    for y in rows {
        if __clear.kept.some(|cell| cell[1] == y && is_filled(cell[0], y)) {
            for x in 0..field.width {
                if !is_kept(x, y) { field.set(x, y, ""); }
            }
        } else {
            field.clear_row(y);
        }
    }
}

// Call this after each landing, once its rows have cleared. Gives the rows that are full now.
fn run_tick_hooks() {
    // A row whose cells have all stayed is still full. It has had its turn.
    let stayed = field.full_rows().filter(|y| hook_row_can_stay(y));
    loop {
        let cell = field.take_marked_cell();
        if cell == () { break; }
        hook_call_cell("on_tick", cell);
    }
    field.full_rows().filter(|y| y !in stayed)
}

// Call this in `draw`, after the field.
fn run_draw_cell_hooks() {
    for name in pieces_with("on_draw_cell") {
        let cells = hook_cells_of(name);
        if cells.is_empty() { continue; }
        let action = find_hook(name, "on_draw_cell", 2);
        if type_of(action) != "Fn" { continue; }
        let top = top_row();
        hook_call(name, "on_draw_cell", || {
            for cell in cells {
                if cell.y >= top { action.call(cell.x, cell.y); }
            }
        });
    }
}

// The cells of a landed piece that stuck out above the top come down by so many cleared rows.
// False if one is still outside.
fn bring_in_overhang(rows) {
    falling.cells().all(|cell| cell.y >= 0 || fill_cell(cell.x, cell.y + rows, falling.name))
}

fn run_level_hooks() {
    for name in piece_names() { run_hook(name, "on_level"); }
}

// Call this as a game starts, with the name of its first piece. That gives `on_level` hooks one to look at.
fn start_hooks(first) {
    falling = field.new_piece(first);
    destroyed = 0;
    hook_blasts = [];
    __clear = #{ kept: [], times: () };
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
        if piece(name).data.is_empty() || hook_mistake(name) == "" { continue; }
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

// Legends show the action `use` only if this is true.
fn use_is_needed() {
    hook_is_in_play("on_action")
}

fn has_hooks(name) {
    piece(name).data.keys().some(|key| key.starts_with("on_"))
}

fn any_hooks() {
    hook_names().some(|hook| hook_is_in_play(hook))
}

// Whether there is something to tell the player about this piece.
fn has_hint(name) {
    let known = piece(name);
    known.by != "" || "hint" in known.data || "on_action" in known.data
}

// A piece's name, its inventor and its hint, as far as they fit into this box.
fn draw_hint(name, x, y, width, height) {
    let known = piece(name);
    let letters = width / 6;
    let rows = hook_wrapped(name.to_upper(), letters, "yellow");
    if known.by != "" { rows += hook_wrapped(`by ${known.by}`, letters, "silver"); }
    if "on_action" in known.data && use_key() != "" { rows += hook_wrapped(`${use_key()} use`, letters, "lime"); }
    rows += hook_wrapped(`${known.data?.hint ?? ""}`, letters, "white");
    for (row, i) in rows.extract(0, height / 10) { text(row.words, x, y + i * 10, row.color); }
}

// Trying pieces out. The Pieces tab calls these, and so can a test.

// Starts a game with `rows` on the floor, and the pieces of `queue` to come. In the rows, a letter is
// the piece that `legend` gives it, or else the piece of that name, or else a gray cell.
fn set_scene(rows, legend, queue) {
    start_game();
    field = scene_field(field, rows, legend);
    bag.put_first(queue);
    next_piece();
}

fn scene_outcome() {
    #{ rows: scene_rows(field), score: score }
}

fn scene_field(like, rows, legend) {
    let painted = new_field(like.width, like.height);
    for (row, i) in rows {
        let y = painted.height - rows.len() + i;
        for (letter, x) in row {
            let name = legend.get(`${letter}`) ?? `${letter}`;
            if letter == '.' || !painted.inside(x, y) { continue; }
            if name in piece_names() { painted.set_piece(x, y, name); } else { painted.set(x, y, "gray"); }
        }
    }
    painted
}

// Without the empty ones at the top.
fn scene_rows(stack) {
    stack.rows().extract(stack.height - stack.heights().reduce(|most, height| max(most, height), 0))
}

// The library's own helpers.

fn hook_names() { HOOKS + __PLAY_HOOKS + __CELL_HOOKS }
fn hook_values(key) { if key in __CELL_HOOKS { 2 } else { 0 } }

fn hook_is_in_play(hook) {
    for name in pieces_with(hook) {
        if name in piece_names() { return true; }
    }
    false
}

// A hook counts on its cells' data, even if other code has made one with `field.set`.
fn hook_cells_of(name) {
    let cells = field.cells_of(name);
    if !cells.is_empty() { field.give_cell_data(name); }
    cells
}

// Each cell that is marked now gets one `on_tick`, wherever it has moved to by then.
fn hook_mark_older_cells() {
    let names = pieces_with("on_tick");
    if names.is_empty() { return; }
    for name in names { hook_mark_cells(hook_cells_of(name), true); }
    hook_mark_cells(falling.cells(), false);
}

fn hook_mark_cells(cells, on) {
    for cell in cells { field.mark_cell(cell.x, cell.y, on); }
}

fn hook_row_can_stay(y) {
    let names = pieces_with("on_clear");
    for x in 0..field.width {
        if field.piece_at(x, y) !in names { return false; }
    }
    true
}

fn hook_call_cell(hook, cell) {
    let name = field.piece_at(cell.x, cell.y);
    let action = if name == "" { () } else { find_hook(name, hook, 2) };
    if type_of(action) == "Fn" { hook_call(name, hook, || action.call(cell.x, cell.y)); }
}

// Every hook is called through this, so a game that replaces it can watch them all.
fn hook_call(name, hook, action) {
    hook_call_checked(name, hook, action);
}

// A piece file works in many games, so it must leave their variables fit for use.
fn hook_call_checked(name, hook, action) {
    if piece(name).file == "" { return action.call(); }
    let width = field.width;
    let height = field.height;
    action.call();
    let fault = hook_fault(width, height);
    if fault != "" { throw `after ${hook} of the piece "${name}" in ${piece(name).file}, ${fault}`; }
}

fn hook_fault(width, height) {
    if type_of(field) != "field" || field.width != width || field.height != height {
        `"field" must still be a field of ${width} by ${height}`
    } else if type_of(falling) != "piece" {
        `"falling" must still be a piece`
    } else if is_def_var("score") && type_of(score) != "i64" && type_of(score) != "f64" {
        `"score" must still be a number`
    } else if is_def_var("lines") && (type_of(lines) != "i64" || lines < 0) {
        `"lines" must still be a whole number, 0 or more`
    } else if is_def_var("level") && (type_of(level) != "i64" || level < 1) {
        `"level" must still be a whole number, 1 or more`
    } else {
        ""
    }
}

fn hook_wrapped(words, letters, color) {
    let rows = [];
    for word in words.sub_string(0, 300).split() {
        if !rows.is_empty() && rows[-1].words.len() + word.len() < letters {
            rows[-1].words += " " + word;
        } else {
            rows.push(#{ words: word.sub_string(0, letters), color: color });
        }
    }
    rows
}

// What is wrong with a piece's hooks, or "" if nothing is.
fn hook_mistake(name) {
    let data = piece(name).data;
    for key in data.keys() {
        if !key.starts_with("on_") { continue; }
        if key in hook_names() && type_of(find_hook(name, key, hook_values(key))) == "Fn" { continue; }
        return `the piece "${name}" has ${key}: "${data[key]}" in its data, but ${hook_advice(name, key, `${data[key]}`)}`;
    }
    ""
}

fn hook_advice(name, key, action) {
    if key !in hook_names() {
        let meant = hook_spellings(key).find(|spelling| spelling in hook_names());
        if meant != () { return `there is no such hook. Did you mean ${meant}?`; }
        return `there is no such hook. The hooks are ${hook_names()}.`;
    }
    if "(" in action { return `a hook is only a name. Leave the brackets out: "${action.split("(")[0]}"`; }
    let heading = if key in __CELL_HOOKS { `fn ${action}(x, y)` } else { `fn ${action}()` };
    if [0, 1, 2, 3].some(|count| type_of(find_hook(name, key, count)) == "Fn") {
        return `this hook takes ${if key in __CELL_HOOKS { "x and y" } else { "no arguments" }}. Write ${heading}`;
    }
    let meant = hook_spellings(action).find(|spelling| is_def_fn(spelling, hook_values(key)));
    `there is no ${heading}` + if meant == () { "" } else { `. Did you mean "${meant}"?` }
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
