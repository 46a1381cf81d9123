NAMES = ["ada", "bruno", "chiyo", "dara"]
SCRIPT = [
    "guard: Halt, NAME! Nobody crosses the old bridge after dark without a lantern.",
    "witch:   I have waited a hundred years for you, NAME, and you are late again.  ",
    "smith: Bring me COUNT lumps of iron and I will make you a sword that sings!",
    "child: Have you seen my cat? She is small and grey and answers to NAME.",
]

result = 0


def capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]


def wrap(sentence: str, width: int) -> list[str]:
    lines = []
    line = ""
    for word in sentence.split(" "):
        if len(line) + len(word) >= width:
            lines.append(line)
            line = ""
        if line != "":
            line += " "
        line += word
    lines.append(line)
    return lines


def bubble(entry: str, name: str, count: int) -> list[str]:
    colon = entry.find(":")
    speaker = capitalised(entry[:colon])
    speech = entry[colon + 1 :].strip()
    speech = speech.replace("NAME", capitalised(name))
    speech = speech.replace("COUNT", str(count))
    if speech.endswith("!"):
        speech = speech.upper()
    return wrap(f"{speaker} says: {speech}", 24)


def update() -> None:
    global result
    for count in range(40):
        for line in bubble(SCRIPT[count % 4], NAMES[count // 4 % 4], count):
            for shown in range(1, len(line) + 1):
                typed = line[:shown]
                if typed.endswith(" "):
                    continue
                if typed[shown - 1 : shown].lower() in "aeiou":
                    result += 1
            if line.startswith("Witch"):
                result += len(line)
