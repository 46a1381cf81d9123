// Project: A game of your own
// Look for the comments that start with "Step". Change anything else that you like.

// Step 1: name your game, and write your idea here.
const TITLE = "Star snack";
const SPEED = 2;        // pixels in each frame

let hero = #{ x: 160, y: 120 };
let score = 0;

// Step 4: add the variables for your goal.
let star = #{ x: 60, y: 80 };

// Step 5: remember when the player last did well.
let cheer_until = 0;

// Step 6: add what your ending needs.
const GAME_FRAMES = 30 * 60;
let time_left = GAME_FRAMES;

fn start_game() {
    hero = #{ x: 160, y: 120 };
    score = 0;
    time_left = GAME_FRAMES;
}

fn move_hero() {
    // Step 3: let keys move the hero.
    if held("left") { hero.x -= SPEED; }
    if held("right") { hero.x += SPEED; }
    if held("up") { hero.y -= SPEED; }
    if held("down") { hero.y += SPEED; }
    hero.x = clamp(hero.x, 8, 312);
    hero.y = clamp(hero.y, 8, 232);
}

fn check_goal() {
    // Step 4: has the hero reached the goal?
    // Step 5: if so, play your sound.
    let dx = abs(hero.x - star.x);
    let dy = abs(hero.y - star.y);
    if dx < 12 && dy < 12 {
        score += 1;
        star.x = random(20, 300);
        star.y = random(50, 220);
        play("ping");
        cheer_until = frame() + 20;
    }
}

fn update() {
    // Step 6: stop when the game is over.
    if time_left == 0 {
        if pressed("enter") { start_game(); }
        return;
    }
    time_left -= 1;
    move_hero();
    check_goal();
}

fn draw_hero() {
    // Step 2: paint it in the Sprites tab.
    sprite("hero", hero.x - 8, hero.y - 8, 2);
}

fn draw() {
    clear_screen("navy");
    fill_circle(star.x, star.y, 4, "yellow");
    if frame() < cheer_until {
        circle(hero.x, hero.y, 16, "white");
    }
    draw_hero();
    text(TITLE, 8, 8, "yellow");
    text(`Score ${score}`, 8, 20, "white");
    let seconds = (time_left + 59) / 60;
    text(`Time ${seconds}`, 264, 8, "white");
    if time_left == 0 {
        text("Press Enter", 127, 60, "lime");
    }
}
