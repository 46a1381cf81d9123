// `sort` with closures that have an `if` in them, or call a function.

let players = [];
let result = 0;

fn init() {
    for i in 0..500 {
        players.push(#{ level: i % 13, score: i * 7919 % 1000, x: i * 37 % 320 });
    }
}

fn distance(player) {
    return abs(player.x - 160);
}

fn update() {
    players.sort(|a, b| if a.score > b.score { -1 } else if a.score < b.score { 1 } else { 0 });
    players.sort(|a, b| distance(a) - distance(b));
    players.sort(|a, b| {
        if a.level != b.level { return b.level - a.level; }
        a.x - b.x
    });
    result = players[0].score;
}
