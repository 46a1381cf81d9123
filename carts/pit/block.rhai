// The block: a name, a rotation, and the one variable that says where it is.

let centre = #{ x: 0, y: 0 };
let block_name = "";    // there is no block until a game starts
let rotation = 0;
let block_data = #{};   // what an invented block has noted since it appeared

let fall_timer = 0;     // frames since the block last fell a row
let lifts = 0;          // kicks that have pushed it up
let sliding = "left";   // the direction that was pressed last

// The console places a piece by the corner of its box, which is half a box from the centre.
fn block() {
    let shape = piece(block_name).rotated(rotation);
    shape.data += block_data;
    shape.moved(centre.x - shape.size / 2, centre.y - shape.size / 2)
}

fn centre_of(shape) {
    #{ x: shape.x + shape.size / 2, y: shape.y + shape.size / 2 }
}

fn move_to_top() {
    centre = centre_of(field.new_piece(block_name));
    rotation = 0;
    block_data = #{};
}

fn try_move(dx, dy) {
    if field.collides(block().moved(dx, dy)) { return false; }
    centre.x += dx;
    centre.y += dy;
    true
}

// With both keys down the newer one wins. When it is let go, the other takes over.
fn choose_direction() {
    if pressed("left") || !held("right") { sliding = "left"; }
    if pressed("right") || !held("left") && !pressed("left") { sliding = "right"; }
}

fn steer() {
    let dx = if sliding == "left" { -1 } else { 1 };
    if repeated(sliding, SLIDE_DELAY, SLIDE_FRAMES) && try_move(dx, 0) { play("move"); }
    if pressed("turn") {
        turn(1);
    } else if pressed("turn_back") {
        turn(-1);
    }
}

// The seven blocks have no kicks, but one that you invent may have.
fn turn(turns) {
    let turned = field.kicked(block(), turns);
    if turned == block() { return; }
    if turned.y < block().y {
        if lifts >= MAX_LIFTS { return; }
        lifts += 1;
    }
    centre = centre_of(turned);
    rotation = turned.rotation;
    play("turn");
    run_block_hook("on_turn");
}

fn frames_per_row() {
    if held("soft_drop") { return SOFT_DROP_FRAMES; }
    FALL_FRAMES[min(level, FALL_FRAMES.len()) - 1]
}
