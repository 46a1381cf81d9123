// Project: A game of your own
// Look for the comments that start with "Step". Change anything else that you like.

// Step 1: name your game, and write your idea here.
const TITLE = "My game";
const SPEED = 2;        // pixels in each frame

let hero = #{ x: 160, y: 120 };
let score = 0;

// Step 4: add the variables for your goal.

// Step 5: remember when the player last did well.

// Step 6: add what your ending needs.

fn move_hero() {
    // Step 3: let keys move the hero.
}

fn check_goal() {
    // Step 4: has the hero reached the goal?
    // Step 5: if so, play your sound.
}

fn update() {
    // Step 6: stop when the game is over.
    move_hero();
    check_goal();
}

fn draw_hero() {
    // Step 2: paint it in the Sprites tab.
    sprite("hero", hero.x - 8, hero.y - 8, 2);
}

fn draw() {
    clear_screen("navy");
    draw_hero();
    text(TITLE, 8, 8, "yellow");
    text(`Score ${score}`, 8, 20, "white");
}
