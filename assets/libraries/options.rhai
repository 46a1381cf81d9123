// A settings screen whose choices are saved. In cart.yaml: `use: [options]`
//
//   fn options_list() {
//       [
//           #{ name: "lives", label: "Lives", from: 1, to: 9, usual: 3 },
//           #{ name: "speed", label: "Speed", values: ["slow", "fast"], usual: "slow" },
//           #{ action: "jump", label: "Jump" },
//       ]
//   }
//   fn init() { options_load(); }
//   fn update() {
//       if options_open() { return options_update(); }
//       if pressed("o") { options_show(); }
//   }
//   fn draw() { draw_my_game(option("speed")); options_draw(); }
//
// The screen itself always uses the arrows, Enter and Escape, or a pad, so no choice can lock a player out.

const OPTIONS_SHOWN_ROWS = 18;
const OPTIONS_WAIT_FRAMES = 300;    // for a new key. A pad has no Escape, so waiting gives up too.

let options_chosen = #{ values: #{}, keys: #{} };       // only what the player has changed
let options_state = #{ open: false, row: 0, waiting: 0 };

// Write your own version of these two.
fn options_list() { [] }
fn options_color() { "yellow" }

// What the player has chosen, or else the usual value.
fn option(name) {
    if name in options_chosen.values { return options_chosen.values[name]; }
    for row in options_list() {
        if row.get("name") == name { return row.usual; }
    }
    throw `options_list() has no option called ${name}`;
}

// Call this in `init`. The save file is plain text that anyone can edit, so only what makes sense is kept.
fn options_load() {
    let saved = load("options", #{});
    options_chosen = #{ values: #{}, keys: #{} };
    for row in options_list() {
        if "action" in row {
            let keys = options_part(options_part(saved, "keys"), row.action);
            if type_of(keys) != "array" || keys.is_empty() { continue; }
            try { options_bind(row.action, keys); } catch { bind(row.action, ()); }
        } else {
            let values = options_values(row);
            let index = options_index(values, options_part(options_part(saved, "values"), row.name));
            if index >= 0 { options_chosen.values[row.name] = values[index]; }
        }
    }
}

fn options_show() {
    options_state = #{ open: true, row: 0, waiting: 0 };
}

// True from `options_show` until the player has closed the screen.
fn options_open() {
    options_state.open
}

fn options_update() {
    let rows = options_rows();
    options_state.row = min(options_state.row, rows.len() - 1);
    let row = rows[options_state.row];
    if options_state.waiting > 0 {
        options_wait_for_key(row);
    } else if options_pressed(["escape", "backspace", "pad_b"]) {
        options_state.open = false;
    } else if options_pressed(["enter", "pad_a", "pad_start"]) {
        options_use(row);
    } else if options_arrow("up") {
        options_state.row = (options_state.row + rows.len() - 1) % rows.len();
    } else if options_arrow("down") {
        options_state.row = (options_state.row + 1) % rows.len();
    } else if "name" in row {
        if options_arrow("left") { options_change(row, -1); }
        if options_arrow("right") { options_change(row, 1); }
    }
}

// Draws nothing unless it is open.
fn options_draw() {
    if !options_state.open { return; }
    let rows = options_rows();
    let first = max(0, options_state.row + 1 - OPTIONS_SHOWN_ROWS);
    fill_rect(30, 2, 260, 236, "navy");
    rect(30, 2, 260, 236, options_color());
    text("OPTIONS", 160, 7, options_color(), #{ align: "center" });
    for (row, i) in rows.extract(first, OPTIONS_SHOWN_ROWS) {
        let y = 21 + i * 11;
        let is_chosen = first + i == options_state.row;
        if is_chosen { fill_rect(34, y - 1, 252, 11, options_color()); }
        text(row.label, 40, y, if is_chosen { "navy" } else { "white" });
        text(options_words(row), 280, y, if is_chosen { "navy" } else { options_color() }, #{ align: "right" });
    }
    text(options_advice(rows[min(options_state.row, rows.len() - 1)]), 160, 224, "silver", #{ align: "center" });
}

// The rest is the library's own business.

fn options_rows() {
    options_list() + [#{ label: "Reset everything", job: "reset" }, #{ label: "Done", job: "close" }]
}

fn options_part(saved, key) {
    if type_of(saved) == "map" { saved.get(key) }
}

fn options_values(row) {
    if "values" in row { return row.values; }
    let values = [];
    for value in row.from..=row.to { values.push(value); }
    values
}

fn options_index(values, wanted) {
    values.index_of(|value| type_of(value) == type_of(wanted) && value == wanted)
}

fn options_pressed(keys) {
    keys.some(|key| pressed("key:" + key))
}

fn options_arrow(way) {
    repeated("key:" + way, 18, 5) || repeated("key:pad_" + way, 18, 5)
}

fn options_use(row) {
    if "action" in row {
        options_state.waiting = OPTIONS_WAIT_FRAMES;
    } else if row.get("job") == "close" {
        options_state.open = false;
    } else if row.get("job") == "reset" {
        for action in options_chosen.keys.keys() { bind(action, ()); }
        options_chosen = #{ values: #{}, keys: #{} };
        save("options", options_chosen);
    }
}

fn options_change(row, step) {
    let values = options_values(row);
    let index = options_index(values, option(row.name)) + step;
    options_chosen.values[row.name] = values[clamp(index, 0, values.len() - 1)];
    save("options", options_chosen);
}

fn options_wait_for_key(row) {
    options_state.waiting -= 1;
    let key = last_key();
    if key == "" || !pressed("key:" + key) { return; }
    options_state.waiting = 0;
    if key == "escape" || key.starts_with("mouse") || "action" !in row { return; }
    // A button works on every pad, unless the action belongs to one of them.
    let is_for_one_pad = keys_of(row.action).some(|old| options_is_button(old) && !old.starts_with("pad_"));
    if options_is_button(key) && !is_for_one_pad { key = "pad_" + key.split("_")[1]; }
    options_give_key(row.action, options_set_apart(row.action, key));
    save("options", options_chosen);
}

// Both 8s press "8", and both Shifts press "shift". If this action takes one of such a pair while
// another has the other, each gets the name of its own key. Gives the name for this one.
fn options_set_apart(action, key) {
    let pairs = [["shift", "left_shift", "right_shift"], ["shift", "right_shift", "left_shift"]];
    for digit in 0..10 { pairs.push([`${digit}`, `numpad_${digit}`, `row_${digit}`]); }
    for row in options_list() {
        if "action" !in row || row.action == action { continue; }
        let keys = keys_of(row.action);
        for pair in pairs {
            let both = pair[0];
            if key == both && pair[1] in keys { key = pair[2]; }
            if key == pair[1] && both in keys {
                keys[keys.index_of(both)] = pair[2];
                options_bind(row.action, keys);
            }
        }
    }
    key
}

// A new key replaces the action's keys and a new button its buttons. If another action had it, the two swap.
fn options_give_key(action, key) {
    let is_button = options_is_button(key);
    let spare = keys_of(action).filter(|old| options_is_button(old) == is_button && !pressed("key:" + old));
    for row in options_list() {
        if "action" !in row || row.action == action || !pressed(row.action) { continue; }
        let kept = keys_of(row.action).filter(|old| !pressed("key:" + old));
        let has_another = kept.some(|old| options_is_button(old) == is_button);
        options_bind(row.action, if has_another { kept } else { spare + kept });
    }
    options_bind(action, [key] + keys_of(action).filter(|old| options_is_button(old) != is_button));
}

fn options_bind(action, keys) {
    bind(action, keys);
    options_chosen.keys[action] = keys;
}

fn options_is_button(key) {
    key.starts_with("pad") || key.starts_with("touch")
}

fn options_words(row) {
    if "action" in row { return key_label(row.action, 3); }
    if "name" !in row { return ""; }
    let value = option(row.name);
    if type_of(value) != "bool" { return `${value}`; }
    if value { "on" } else { "off" }
}

fn options_advice(row) {
    if options_state.waiting > 0 { return `Press the new key or button (${options_state.waiting / 60 + 1})`; }
    let keys = if options_is_button(last_key()) { ["A", "B"] } else { ["Enter", "Backspace"] };
    let job = if "name" in row { "← → change" } else if "action" in row { `${keys[0]} change` } else { `${keys[0]} do it` };
    `↑ ↓ row   ${job}   ${keys[1]} close`
}
