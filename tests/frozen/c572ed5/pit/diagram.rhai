// The picture behind Tab. Its arrows come from TRANSITIONS.
// Yellow ones lead out of the current state, and blue ones have just been taken.

const STATE_ORDER = ["cleanup", "waiting", "take_next", "place", "advance", "clear_lines", "drop_rows", "game_over"];
const GLOW_FRAMES = 30;     // some states last one frame, so an arrow stays lit for longer
const BOX_X = 207;
const BOX_WIDTH = 72;
const BOX_STEP = 14;

let show_states = false;
let lit_until = #{};        // for each arrow, the frame in which it goes dark

fn light_arrow(from, to) {
    lit_until[`${from} ${to}`] = frame() + GLOW_FRAMES;
}

fn is_lit(from, to) {
    frame() < (lit_until.get(`${from} ${to}`) ?? 0)
}

fn box_y(name) {
    73 + STATE_ORDER.index_of(|other| other == name) * BOX_STEP
}

fn draw_diagram() {
    for name in STATE_ORDER { draw_box(name); }
    // Bright arrows go on last, because arrows into the same state share their ends.
    for name in STATE_ORDER {
        for to in TRANSITIONS[name].values() { draw_arrow(name, to, "slate"); }
    }
    for to in TRANSITIONS[state].values() { draw_arrow(state, to, "lamp"); }
    for name in STATE_ORDER {
        for to in TRANSITIONS[name].values() {
            if is_lit(name, to) { draw_arrow(name, to, "cyan"); }
        }
    }
    draw_ways_out();
}

fn draw_box(name) {
    let is_current = name == state;
    fill_rect(BOX_X, box_y(name), BOX_WIDTH, 10, if is_current { "lamp" } else { "rock" });
    text(name, SIGN_MIDDLE, box_y(name), if is_current { "shaft" } else { "sand" }, CENTER);
}

fn draw_arrow(from, to, color) {
    let boxes = (box_y(to) - box_y(from)) / BOX_STEP;
    if boxes == 1 {
        for i in 0..3 { fill_rect(SIGN_MIDDLE - 3 + i, box_y(to) - 3 + i, 5 - 2 * i, 1, color); }
    } else {
        draw_detour(box_y(from) + 7, box_y(to) + 3, boxes, color);
    }
}

// Forwards goes round the right and backwards round the left. Longer arrows swing out further.
fn draw_detour(from_y, to_y, boxes, color) {
    let side = sign(boxes);
    let edge = if side > 0 { BOX_X + BOX_WIDTH } else { BOX_X - 1 };
    let lane = edge + side * (3 + 4 * abs(boxes));
    line(edge, from_y, lane, from_y, color);
    line(lane, from_y, lane, to_y, color);
    line(lane, to_y, edge, to_y, color);
    for i in 1..3 { fill_rect(edge + side * i, to_y - i, 1, 2 * i + 1, color); }
}

// The events that can end the current state, and where each one leads.
fn draw_ways_out() {
    for (event, i) in TRANSITIONS[state].keys() {
        let y = 184 + i * 9;
        text(event, SIGN_LEFT, y, "sand");
        text(`→ ${TRANSITIONS[state][event]}`, SIGN_LEFT + 54, y, "white");
    }
}
