// `filter`, `map` and `sort` with closures.

let scores = [];
let result = 0;

fn init() {
    for i in 0..1000 {
        scores.push(#{ name: `player ${i}`, points: i * 7919 % 1000 });
    }
}

fn update() {
    let least = 300;
    let good = scores.filter(|score| score.points >= least);
    let points = good.map(|score| score.points * 2);
    let even = points.filter(|n| n % 3 == 0).map(|n| n + 1);
    points.sort(|a, b| b - a);
    good.sort(|a, b| a.points - b.points);
    result = points[0] + good[0].points + even.reduce(|sum, n| sum + n, 0);
}
