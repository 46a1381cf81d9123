// Counting words in a map, with `??` for one that is new.

let words = [];
let result = 0;

fn init() {
    for i in 0..3000 { words.push(`word${i * 31 % 400}`); }
}

fn update() {
    let counts = #{};
    for word in words {
        counts[word] = (counts[word] ?? 0) + 1;
    }
    result = counts.len() + counts["word31"];
}
