// The sky, the earth and the miner. They are only for show.

const GROUND_Y = 22;
const STONES = [[3, 48], [12, 101], [2, 139], [11, 178], [4, 221], [164, 61], [163, 152], [232, 68], [296, 231]];
const GEMS = [[13, 70], [3, 198], [165, 113], [164, 203]];

fn draw_scenery() {
    clear_screen("dusk");
    fill_rect(0, GROUND_Y - 9, 320, 1, "sunset");
    fill_rect(0, GROUND_Y - 6, 320, 6, "sunset");
    draw_layer(GROUND_Y, "grass");
    draw_layer(GROUND_Y + 5, "soil");
    draw_layer(90, "clay");
    draw_layer(165, "rock");
    for x in [2, 150, 162, 314] { sprite("tuft", x, GROUND_Y - 5); }
    for spot in STONES { sprite("stone", spot[0], spot[1]); }
    for spot in GEMS { sprite("gem", spot[0], spot[1]); }
}

// Everything from y down, with a ragged top edge.
fn draw_layer(y, color) {
    fill_rect(0, y, 320, 240 - y, color);
    for x in range(y % 23 - 23, 320, 23) { fill_rect(x, y - 2, 11, 2, color); }
}

fn draw_timbers(width, height) {
    fill_rect(PIT_X - 3, PIT_Y - 16, 3, height + 19, "timber");
    fill_rect(PIT_X + width, PIT_Y - 16, 3, height + 19, "timber");
    fill_rect(PIT_X, PIT_Y + height, width, 3, "timber");
    fill_rect(PIT_X - 20, PIT_Y - 18, width + 28, 3, "timber");
}

// The miner is the player's marker. The rope keeps him level with the block's centre.
fn draw_miner(row) {
    let y = PIT_Y + row * cell_size();
    line(PIT_X - 12, PIT_Y - 15, PIT_X - 12, y, "sand");
    sprite("miner", PIT_X - 17, y);
}

fn draw_sign(y, height) {
    fill_rect(SIGN_X, y, SIGN_WIDTH, height, "timber");
    fill_rect(SIGN_X + 2, y + 2, SIGN_WIDTH - 4, height - 4, "board");
    fill_rect(SIGN_X + 1, y + height, SIGN_WIDTH, 1, "shaft");
}
