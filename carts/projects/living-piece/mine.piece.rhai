// Only this file goes into the class's game, so keep all of your piece in it.
// Look for the comments that start with "Step".

// Steps 1 and 2: define your piece, and sign it.

// The game calls this for each settled cell, once your piece names it as a hook.
fn live(x, y) {
    // Step 3: show that the cell is awake.
    // Step 4: count its age.
    // Step 5: act when it is old enough.
}

// Step 6: define its sprite.

// Step 7: define its sound.
