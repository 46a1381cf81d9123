// The sunset behind the game, and the runner who shows how far you have come.

const SKY = ["sky1", "sky2", "sky3", "sky4", "sky5", "sky6", "sky7", "sky8"];
const TRACK_Y = 224;
const FINISH_X = 300;

// The city is two fields, each drawn in one colour.
const FAR_CITY = field_from([
    ".X..................",
    ".X..X..............X",
    "XX.XX..X....X......X",
    "XXXXXX.XX.X.XXX.X.XX",
]);
const NEAR_CITY = field_from([
    "X...............................",
    "X.XX....X.............X......X..",
    "X.XX.X..XX..X....XX..XXX..X..XX.",
    "XXXXXXX.XXXXXX.XXXXX.XXXXXXX.XXX",
]);

fn draw_scenery() {
    let band = TRACK_Y / SKY.len();
    for (color, i) in SKY {
        fill_rect(0, i * band, 320, band, color);
        fill_rect(0, i * band - 3, 320, 1, color);
    }
    fill_circle(274, 190, 30, "sun");
    draw_field(FAR_CITY, 0, TRACK_Y - 64, 16, #{ style: "flat", color: "far_city" });
    draw_field(NEAR_CITY, 0, TRACK_Y - 40, 10, #{ style: "flat", color: "near_city" });
    fill_rect(0, TRACK_Y, 320, 16, "track");
    fill_rect(0, TRACK_Y, 320, 1, "lane");
}

// The flag is the next level, or the end of the sprint.
fn draw_runner() {
    let x = if mode == "sprint" {
        FINISH_X * min(lines, SPRINT_LINES) / SPRINT_LINES
    } else {
        FINISH_X * (lines % LINES_PER_LEVEL) / LINES_PER_LEVEL
    };
    fill_rect(0, TRACK_Y + 14, x + 10, 2, "sun");
    sprite("flag", FINISH_X + 6, TRACK_Y + 3);
    sprite(if play_frames % 22 < 11 { "step" } else { "stride" }, x + 4, TRACK_Y + 3);
}
