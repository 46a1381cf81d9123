// The game that the lab plays. It comes after the cart's files, so its functions replace the cart's.

const __ROW_POINTS = 100;
const __LINES_PER_LEVEL = 10;

fn end_game() { __is_over = true; }
fn top_row() { __top_row }

// Nothing is drawn here, so effects would only cost time.
fn add_spark(x, y) {}
fn add_blast(x, y, radius) {}

fn __start(width, height, top, first) {
    field = new_field(width, height);
    score = 0;
    lines = 0;
    level = 1;
    __top_row = top;
    __is_over = false;
    __is_counting = true;
    start_hooks(first);
}

fn __has_hook(name, hook) {
    type_of(find_hook(name, hook, hook_values(hook))) == "Fn"
}

fn __take(name) {
    falling = piece(name);
}

fn __put(x, y, rotation) {
    falling.x = x;
    falling.y = y;
    falling.rotation = rotation;
}

fn __run(x, y, rotation, hook, times) {
    __put(x, y, rotation);
    for i in 0..times { run_hook(hook); }
}

// The bot's move. The piece is dropped from there, after so many presses of `use`.
fn __play(x, y, rotation, presses) {
    let inside = __land(x, y, rotation, presses);
    __clear_rows(run_tick_hooks());
    [inside && !__is_over, score]
}

// The same move, to see what comes of it. The piece's cells then get the ticks of so many more landings.
fn __try(x, y, rotation, presses, landings) {
    __is_counting = false;
    let inside = __land(x, y, rotation, presses);
    for i in 0..landings {
        hook_mark_cells(field.cells_of(falling.name), true);
        __clear_rows(run_tick_hooks());
    }
    [inside && !__is_over, score]
}

fn __land(x, y, rotation, presses) {
    __run(x, y, rotation, "on_action", presses);
    falling = field.dropped(falling);
    let inside = field.lock(falling);
    run_hook("on_land");
    __clear_rows(field.full_rows());
    inside
}

fn __clear_rows(rows) {
    if rows.is_empty() { return; }
    run_clear_hooks(rows);
    remove_cleared_rows(rows);
    score += multiplied_points(rows.len() * __ROW_POINTS);
    lines += rows.len();
    if lines >= level * __LINES_PER_LEVEL {
        level += 1;
        run_level_hooks();
    }
}

// A hook has acted if anything in this list is different afterwards.
fn __sight(name) {
    [field, falling, score, lines, level, __clear, __is_over, piece(name).cells()]
}

fn hook_call(name, hook, action) {
    if !__is_counting { return hook_call_checked(name, hook, action); }
    let before = __sight(name);
    hook_call_checked(name, hook, action);
    let key = `${hook} ${name}`;
    let count = __counts.get(key) ?? [0, 0];
    __counts[key] = [count[0] + 1, count[1] + if __sight(name) == before { 0 } else { 1 }];
}

fn __counted() {
    __counts
}

// The lab deals the pieces, and names a hook that is missing.
fn remove_broken_pieces() {}
