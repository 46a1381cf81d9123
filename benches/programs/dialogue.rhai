// A game's speech bubbles: fills in names, wraps lines, and types them out a letter at a time.

const NAMES = ["ada", "bruno", "chiyo", "dara"];
const SCRIPT = [
    "guard: Halt, NAME! Nobody crosses the old bridge after dark without a lantern.",
    "witch:   I have waited a hundred years for you, NAME, and you are late again.  ",
    "smith: Bring me COUNT lumps of iron and I will make you a sword that sings!",
    "child: Have you seen my cat? She is small and grey and answers to NAME.",
];

let result = 0;

fn capitalised(word) {
    word.sub_string(0, 1).to_upper() + word.sub_string(1)
}

fn wrap(sentence, width) {
    let lines = [];
    let line = "";
    for word in sentence.split(" ") {
        if line.len() + word.len() >= width {
            lines.push(line);
            line = "";
        }
        if line != "" { line += " "; }
        line += word;
    }
    lines.push(line);
    lines
}

fn bubble(entry, name, count) {
    let colon = entry.index_of(":");
    let speaker = capitalised(entry.sub_string(0, colon));
    let speech = entry.sub_string(colon + 1);
    speech.trim();
    speech.replace("NAME", capitalised(name));
    speech.replace("COUNT", count.to_string());
    if speech.ends_with("!") { speech = speech.to_upper(); }
    wrap(`${speaker} says: ${speech}`, 24)
}

fn update() {
    for count in 0..40 {
        for line in bubble(SCRIPT[count % 4], NAMES[count / 4 % 4], count) {
            for shown in 1..=line.len() {
                let typed = line.sub_string(0, shown);
                if typed.ends_with(" ") { continue; }
                if "aeiou".contains(typed.sub_string(shown - 1, 1).to_lower()) { result += 1; }
            }
            if line.starts_with("Witch") { result += line.len(); }
        }
    }
}
