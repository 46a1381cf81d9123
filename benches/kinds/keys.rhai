// Texts as the keys of a map.

const NAMES = ["I", "O", "T", "S", "Z", "J", "L"];

let visits = #{};
let result = 0;

fn update() {
    visits = #{};
    let dealt = #{};
    for i in 0..4000 {
        let key = `${i % 40},${i % 25}`;
        if key in visits { visits[key] += 1; } else { visits[key] = 1; }
        let name = NAMES[i % 7];
        if name in dealt { dealt[name] += 1; } else { dealt[name] = 1; }
    }
    result = dealt["T"];
    for key in visits.keys() { result += visits[key] * key.len(); }
}
