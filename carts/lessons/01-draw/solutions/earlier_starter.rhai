// Lesson 1: Draw
// Look for the comments that start with "Step".

// The console follows the lines between { and }, from the top down.
fn draw() {
    // Step 1: choose another colour.
    clear_screen("black");

    // Step 3: draw the well.

    // Step 4: draw the red block.

    // Step 5: draw the yellow block.

    // Step 6: write the name of your game.

}
