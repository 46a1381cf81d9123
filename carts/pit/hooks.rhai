// What pit tells the piece_hooks library, so that invented blocks work here as in every other game.

let falling = ();       // hooks know the block by this name
let given_up = false;   // a hook has ended the game

// The hook gets the block as `falling`, and what it does to that goes back into the block's variables.
fn run_block_hook(hook) {
    falling = block();
    run_hook(hook);
    block_name = falling.name;
    rotation = falling.rotation;
    centre = centre_of(falling);
    block_data = falling.data;
}

fn end_game() { given_up = true; }
fn well_x() { PIT_X }
fn well_y() { PIT_Y }

// The Pieces tab calls this to start from a pit that you have painted.
fn set_scene(rows, legend, queue) {
    clean_up();
    start_digging();
    field = scene_field(field, rows, legend);
    bag.put_first(queue);
    state = TRANSITIONS.waiting.start;
    while state in ["take_next", "place"] { run_machine(); }
}
