// A counting loop. Each file here has a twin in benches/kinds.py, which must get the same result.

let result = 0;

fn update() {
    let total = 0;
    for i in 0..20000 {
        if i % 3 == 0 { continue; }
        total += i % 7;
    }
    let n = 0;
    while true {
        n += 1;
        if n >= 10000 { break; }
        total = total + n * 2 - 1;
    }
    result = total;
}
