// One function for each state. It ends with the name of an event, or with () to stay.

let bag = new_bag();
let sticks_out = false;     // part of the last block was above the top

fn clean_up() {
    field = new_field(WIDTH, DEPTH);
    score = 0;
    lines = 0;
    level = 1;
    full_rows = [];
    given_up = false;
    news.frames_left = 0;
    "clean"
}

fn wait_for_player() {
    demo.update_demo();
    if !pressed("start") && !pressed("mouse_left") { return; }
    start_digging();
    "start"
}

fn start_digging() {
    music("work_song");
    start_hooks(bag.peek(1)[0]);
}

// Each block comes out of a new, full bag. So it is pure luck, and the same one can come again.
fn take_next_block() {
    remove_broken_pieces();
    block_name = bag.next();
    if bag.queued == 0 { bag = new_bag(); }
    move_to_top();
    "taken"
}

fn place_block() {
    move_to_top();
    fall_timer = 0;
    lifts = 0;
    if field.collides(block()) { return "overlaps"; }
    run_block_hook("on_spawn");
    "fits"
}

fn advance_block() {
    // Only an edit to its shape can leave the block inside something. It gets a fresh start.
    if field.collides(block()) { return "reshaped"; }

    run_block_hook("on_frame");
    if pressed("use") { run_block_hook("on_action"); }
    if given_up { return "too_high"; }
    steer();
    if pressed("hard_drop") {
        while try_move(0, 1) { score += DROP_POINTS; }
        return lock_block();
    }
    fall_timer += 1;
    if fall_timer < frames_per_row() { return; }
    fall_timer = 0;
    if !try_move(0, 1) { return lock_block(); }
    run_block_hook("on_fall");
}

fn lock_block() {
    sticks_out = !field.lock(block());
    play("land");
    run_block_hook("on_land");
    // With invented blocks about, any row may have become full.
    full_rows = if any_hooks() { field.full_rows() } else { full_rows_touched_by(block()) };
    if !full_rows.is_empty() { return "full_row"; }
    if sticks_out { "too_high" } else if settled_cells_fill_rows() { "full_row" } else { "landed" }
}

fn clear_lines() {
    if state_frames == 0 {
        run_clear_hooks(full_rows);
        for y in full_rows { empty_row(y); }
        score_rows(full_rows.len());
    }
    if state_frames >= VANISH_FRAMES { return "vanished"; }
}

fn drop_rows() {
    if drop_one_notch() { return play("notch"); }
    if sticks_out && !bring_in_overhang(full_rows.len()) { return "too_high"; }
    sticks_out = false;
    // Everything has settled, so if the bottom row is empty, they all are.
    if field.row_count(field.height - 1) == 0 { score_empty_pit(); }
    level_up();
    if settled_cells_fill_rows() { "full_row" } else { "settled" }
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
