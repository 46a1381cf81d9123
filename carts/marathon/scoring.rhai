// What a locked piece is worth. The points themselves are in main.rhai.

const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];   // clockwise from the top left
const FIFTH_KICK = 4;   // kicks count from 0

let combo = -1;         // 0 after a clear, 1 after two in a row, ...
let in_chain = false;   // was the last clear a hard one?

fn reset_score() {
    score = 0;
    lines = 0;
    level = if mode == "sprint" { 1 } else { option("first_level") };
    combo = -1;
    in_chain = false;
}

// A T-spin is a T that was turned into a spot with three of its four corners filled.
// Gives "none", "mini" or "full". `p.kick` is -1 unless the last thing it did was turn.
fn spin_kind(field, p) {
    if p.name != "T" || p.kick == -1 { return "none"; }
    let filled = [];
    for corner in CORNERS {
        filled.push(field.blocked(p.x + p.size / 2 + corner[0], p.y + p.size / 2 + corner[1]));
    }
    if filled.filter(|is_filled| is_filled).len() < 3 { return "none"; }

    // The stem starts between corners 0 and 1, and each turn moves it on by one.
    let stem_is_wedged = filled[p.rotation] && filled[(p.rotation + 1) % 4];
    if stem_is_wedged || p.kick == FIFTH_KICK { "full" } else { "mini" }
}

// Call this after the full rows have gone.
fn score_piece(rows, spin) {
    let is_hard = rows >= 4 || (rows > 0 && spin != "none");
    let clear = #{
        rows: rows,
        spin: spin,
        is_hard: is_hard,
        back_to_back: is_hard && in_chain,
        combo: if rows > 0 { combo + 1 } else { -1 },
        emptied: rows > 0 && field.is_empty(),
    };
    let points = multiplied_points(points_for(clear) * level);
    score += points;
    combo = clear.combo;
    if rows > 0 { in_chain = is_hard; }
    if points > 0 { call_out(clear, points); }
    add_lines(rows);
}

fn points_for(clear) {
    let points = look_up(CLEAR_POINTS[clear.spin], clear.rows);
    if clear.back_to_back { points = points * BACK_TO_BACK_PERCENT / 100; }
    if clear.combo > 0 { points += clear.combo * COMBO_POINTS; }
    if clear.emptied { points += look_up(EMPTY_FIELD_POINTS, clear.rows); }
    points
}

// A piece that you invent can clear more rows than a list has points for.
fn look_up(points, rows) {
    let listed = min(rows, points.len() - 1);
    points[listed] + (rows - listed) * EXTRA_ROW_POINTS
}

// A sprint stays at level 1: the hurry is all the player's own.
fn add_lines(rows) {
    let levels_gained = (lines + rows) / LINES_PER_LEVEL - lines / LINES_PER_LEVEL;
    lines += rows;
    if levels_gained > 0 && mode == "marathon" {
        level += levels_gained;
        call_out_level();
        run_level_hooks();
    }
}
