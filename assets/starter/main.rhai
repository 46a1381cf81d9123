// Change something and save: the game goes on with your change. Ctrl+R restarts it.

const FALL_FRAMES = 30;   // smaller is faster

let field = new_field(10, 20);
let bag = new_bag();
let falling = field.new_piece(bag.next());
let score = 0;

// One question decides everything: does the piece fit there?
fn try_move(dx, dy) {
    let moved = falling.moved(dx, dy);
    if field.collides(moved) { return false; }
    falling = moved;
    true
}

fn land() {
    field.lock(falling);
    let rows = field.clear_full_rows();
    score += rows * 100;
    play(if rows > 0 { "clear" } else { "land" });

    falling = field.new_piece(bag.next());
    if field.collides(falling) { start_again(); }
}

fn start_again() {
    field = new_field(field.width, field.height);
    score = 0;
}

// The console calls update() and then draw(), 60 times a second.
fn update() {
    if repeated("left", 10, 3) { try_move(-1, 0); }
    if repeated("right", 10, 3) { try_move(1, 0); }
    if repeated("down", 2, 2) { try_move(0, 1); }
    if pressed("turn") { falling = field.kicked(falling, 1); }

    if pressed("drop") {
        falling = field.dropped(falling);
        land();
    } else if frame() % FALL_FRAMES == 0 && !try_move(0, 1) {
        land();
    }
}

fn draw() {
    clear_screen("sky");
    fill_rect(110, 20, field.width * 10, field.height * 10, "black");
    draw_field(field, 110, 20, 10);
    draw_piece(falling, 110, 20, 10);
    text(`Score ${score}`, 20, 20, "white");
    text("← → move\n↑   turn\nSpace drop", 20, 50, "silver");
}
