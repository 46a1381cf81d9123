// One function for each state. It ends with the name of an event, or with () to stay.

let bag = new_bag();

fn clean_up() {
    field = new_field(WIDTH, DEPTH);
    score = 0;
    lines = 0;
    level = 1;
    full_rows = [];
    news.frames_left = 0;
    "clean"
}

fn wait_for_player() {
    demo.update_demo();
    if !pressed("start") && !pressed("mouse_left") { return; }
    music("work_song");
    "start"
}

// Each block comes out of a new, full bag. So it is pure luck, and the same one can come again.
fn take_next_block() {
    block_name = bag.next();
    bag = new_bag();
    move_to_top();
    "taken"
}

fn place_block() {
    move_to_top();
    fall_timer = 0;
    lifts = 0;
    if field.collides(block()) { "overlaps" } else { "fits" }
}

fn advance_block() {
    // Only an edit to its shape can leave the block inside something. It gets a fresh start.
    if field.collides(block()) { return "reshaped"; }

    steer();
    if pressed("hard_drop") {
        while try_move(0, 1) { score += DROP_POINTS; }
        return lock_block();
    }
    fall_timer += 1;
    if fall_timer < frames_per_row() { return; }
    fall_timer = 0;
    if !try_move(0, 1) { return lock_block(); }
}

fn lock_block() {
    let inside = field.lock(block());
    play("land");
    if !inside { return "too_high"; }
    full_rows = full_rows_touched_by(block());
    if full_rows.is_empty() { "landed" } else { "full_row" }
}

fn clear_lines() {
    if state_frames == 0 {
        for y in full_rows { empty_row(y); }
        score_rows(full_rows.len());
    }
    if state_frames >= VANISH_FRAMES { return "vanished"; }
}

fn drop_rows() {
    if drop_one_notch() { return play("notch"); }
    // Everything has settled, so if the bottom row is empty, they all are.
    if field.row_count(field.height - 1) == 0 { score_empty_pit(); }
    level_up();
    "settled"
}

fn show_score() {
    if state_frames == 0 {
        stop_music();
        play("over");
        high_scores_submit("pit", score);
    }
    high_scores_update();
    if !high_scores_open() { return "done"; }
}
