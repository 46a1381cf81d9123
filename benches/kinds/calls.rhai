// Calls of small functions.

const WIDTH = 10;

let result = 0;

fn fib(n) {
    if n < 2 { return n; }
    return fib(n - 1) + fib(n - 2);
}

fn index(x, y) {
    return y * WIDTH + x;
}

fn add_score(points) {
    result += points;
}

fn update() {
    result = fib(18);
    for y in 0..500 {
        for x in 0..WIDTH { add_score(index(x, y)); }
    }
}
