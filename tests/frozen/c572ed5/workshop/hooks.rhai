// A hook is a function of yours that the game calls when something happens to a piece.
// Name it in the piece's `data`, next to a hint for the player:
//
//   define_piece("coin", #{ shape: ["X"], data: #{ hint: "Worth 50.", on_land: "pay" } });
//   fn pay() { score += 50; }
//
// A hook takes no arguments. It can read and change `falling`, `field`, `score` and the rest.

const HOOKS = [
    "on_spawn",     // it has appeared at the top
    "on_turn",      // it has turned
    "on_fall",      // it has fallen one row (a hard drop is too quick for this)
    "on_land",      // it has become part of the field, and full rows have not cleared yet
    "on_draw",      // it has been drawn, so you can draw on top of it
    "on_level",     // a level is starting; called whichever piece is falling
];

let destroyed = 0;  // cells that `destroy_cell` has taken in this game

fn run_hook(name, hook) {
    let action = piece(name).data.get(hook);
    if action != () && is_def_fn(action, 0) { Fn(action).call(); }
}

// Three tools for hooks. Each gives false, and does nothing, if the job cannot be done.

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

// What is wrong with a piece's hooks, or "" if nothing is.
fn hook_mistake(name) {
    let data = piece(name).data;
    for key in data.keys() {
        if !key.starts_with("on_") { continue; }
        let action = `${data[key]}`;
        if key !in HOOKS { return `${name} has ${key}, which is not one of the HOOKS in hooks.rhai`; }
        if !is_def_fn(action, 0) { return `${name} has ${key}: ${action}, but there is no fn ${action}()`; }
    }
    ""
}

// A misspelt hook would just never run, so complain as soon as the cart loads.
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
