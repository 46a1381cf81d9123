// Flashes and call-outs. They are only for show: no rule looks at them.

const FLASH_FRAMES = 4;
const SWEEP_FRAMES = 14;
const CALL_OUT_FRAMES = 100;
const CLEAR_NAMES = ["", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"];

// Each effect remembers the frames that it has left.
let locked = #{ piece: (), frames: 0 };
let sweep = #{ rows: [], frames: 0 };
let shout = #{ words: [], frames: 0 };      // beside the well
let cheer = #{ words: "", frames: 0 };      // across the well

fn clear_effects() {
    locked.frames = 0;
    sweep.frames = 0;
    shout.frames = 0;
    cheer.frames = 0;
}

fn update_effects() {
    if locked.frames > 0 { locked.frames -= 1; }
    if sweep.frames > 0 { sweep.frames -= 1; }
    if shout.frames > 0 { shout.frames -= 1; }
    if cheer.frames > 0 { cheer.frames -= 1; }
}

fn flash(landed, full_rows) {
    if full_rows.is_empty() {
        locked = #{ piece: landed, frames: FLASH_FRAMES };
    } else {
        sweep = #{ rows: full_rows, frames: SWEEP_FRAMES };
    }
}

fn call_out(clear, points) {
    shout = #{ words: [], frames: CALL_OUT_FRAMES };
    if clear.back_to_back { add_words("BACK-TO-BACK", "yellow", 1); }
    if clear.spin == "mini" { add_words("MINI T-SPIN", "pink", 1); }
    if clear.spin == "full" { add_words("T-SPIN", "pink", 2); }
    if clear.rows > 0 { add_words(clear_name(clear.rows), "white", 2); }
    if clear.combo > 0 { add_words(`COMBO ${clear.combo}`, "cyan", 1); }
    add_words(`+${points}`, "sun", 1);
    if clear.emptied { cheer = #{ words: "ALL\nCLEAR", frames: CALL_OUT_FRAMES }; }
    play(clear_sound(clear));
}

fn add_words(words, color, size) {
    shout.words.push(#{ text: words, color: color, size: size });
}

fn clear_name(rows) {
    if rows < CLEAR_NAMES.len() { CLEAR_NAMES[rows] } else { `${rows} ROWS` }
}

fn clear_sound(clear) {
    if clear.emptied { return "all_clear"; }
    if clear.is_hard { return "big_clear"; }
    if clear.combo > 0 { "combo" } else { "clear" }
}

fn call_out_level() {
    play("level");
    if !field.is_empty() { cheer = #{ words: `LEVEL ${level}`, frames: CALL_OUT_FRAMES }; }
}

fn draw_effects() {
    if locked.frames > 0 { draw_in_well(locked.piece, #{ color: "white", style: BLOCK_STYLE }); }
    if sweep.frames > 0 { draw_sweep(); }
    if shout.frames > 0 { draw_shout(); }
    if cheer.frames > 0 { shadow_text(cheer.words, MIDDLE, WELL_Y + 50, "sun", 2); }
}

// Each cleared row turns to light, splits in the middle and races off to the walls.
fn draw_sweep() {
    let width = WELL_WIDTH / 2 * sweep.frames / SWEEP_FRAMES;
    let height = 1 + (CELL - 2) * sweep.frames / SWEEP_FRAMES;
    let color = if sweep.frames > SWEEP_FRAMES / 2 { "white" } else { "sun" };
    for row in sweep.rows {
        let y = WELL_Y + (row - TOP_ROW) * CELL + (CELL - height) / 2;
        fill_rect(WELL_X, y, width, height, color);
        fill_rect(WELL_X + WELL_WIDTH - width, y, width, height, color);
    }
}

// The words run in from the left edge of the screen.
fn draw_shout() {
    let age = CALL_OUT_FRAMES - shout.frames;
    let x = LEFT_PANEL + PANEL_WIDTH / 2 - max(0, 5 - age) * 12;
    let y = WELL_Y + 52;
    for words in shout.words {
        shadow_text(words.text, x, y, words.color, words.size);
        y += 2 + words.size * 8;
    }
}
