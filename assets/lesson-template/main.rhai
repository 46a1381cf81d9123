// Look for the comments that start with "Step".

const JUMP = 60;    // pixels

let height = 0;     // above the ground

fn jump() {
    // Step 1: make Space add JUMP to height.
}

fn fall() {
    // Step 2: come down, as far as the ground.
}

fn update() {
    fall();
    jump();
}

fn draw() {
    clear_screen("navy");
    fill_rect(0, 210, 320, 30, "green");
    fill_rect(155, 200 - height, 10, 10, "lime");
}
