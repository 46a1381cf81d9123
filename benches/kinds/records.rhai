// Updating an array of maps.

let stars = [];
let result = 0;

fn init() {
    for i in 0..2000 {
        stars.push(#{ x: i % 320, y: i % 240, speed: 1 + i % 3, life: 100, color: "white" });
    }
}

fn update() {
    for i in 0..stars.len() {
        stars[i].y += stars[i].speed;
        if stars[i].y >= 240 {
            stars[i].y = 0;
            stars[i].life -= 1;
        }
    }
    for i in 0..stars.len() {
        let star = stars[i];
        star.x = (star.x + star.speed) % 320;
        stars[i] = star;
    }
    result = 0;
    for star in stars { result += star.x + star.y + star.life; }
}
