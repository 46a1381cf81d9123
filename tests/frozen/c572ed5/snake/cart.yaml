format: 1
id: snake
title: Snake
use: [high_scores]

palette:
  lawn: "#3f8a45"
  mown: "#47954b"
  hedge: "#12301f"
  snake: "#f7c843"
  spot: "#d9772b"
  cream: "#fff6dc"
  navy: "#12301f"         # the high_scores library paints its panels with these three
  slate: "#3a6b48"
  gray: "#8fb890"

controls:
  start: [enter, pad_start]
  pause: [p, pad_start]
  north: [up, w, pad_up]
  south: [down, s, pad_down]
  west: [left, a, pad_left]
  east: [right, d, pad_right]

sprites:
  logo:
    colors: {g: snake, l: spot}
    rows:
      - .gggg.g...g..ggg..g...g.ggggg
      - g.....gg..g.g...g.g..g..g....
      - .ggg..g.g.g.ggggg.ggg...gggg.
      - ....l.l..ll.l...l.l..l..l....
      - llll..l...l.l...l.l...l.lllll
  apple:
    colors: {r: red, d: "#a82438", w: white, s: brown, l: lime}
    rows:
      - ....sll.
      - .rrsrr..
      - rrrrrrr.
      - rwrrrrr.
      - rwrrrrd.
      - rrrrrrd.
      - .rrrdd..
      - ........
  bush:
    colors: {b: "#1f5230", l: "#2e7040"}
    rows:
      - ..llb...
      - .llbbbb.
      - llbbblbb
      - lbbbllbb
      - bbbbbbbb
      - bblbbbb.
      - .bbbbb..
      - ........
  body:
    colors: {g: snake, l: spot}
    rows:
      - .gggggg.
      - gggggggg
      - gggllggg
      - ggllllgg
      - ggllllgg
      - gggllggg
      - gggggggg
      - .gggggg.
  # The head, facing each way
  east:
    colors: {g: snake, l: spot, w: white, k: black, r: red}
    rows:
      - .ggggg..
      - gggwkgg.
      - gggwwgg.
      - gllggggr
      - gllggggr
      - gggwwgg.
      - gggwkgg.
      - .ggggg..
  south:
    colors: {g: snake, l: spot, w: white, k: black, r: red}
    rows:
      - .gggggg.
      - gggllggg
      - gggllggg
      - gwwggwwg
      - gkwggwkg
      - gggggggg
      - .gggggg.
      - ...rr...
  west:
    colors: {g: snake, l: spot, w: white, k: black, r: red}
    rows:
      - ..ggggg.
      - .ggkwggg
      - .ggwwggg
      - rggggllg
      - rggggllg
      - .ggwwggg
      - .ggkwggg
      - ..ggggg.
  north:
    colors: {g: snake, l: spot, w: white, k: black, r: red}
    rows:
      - ...rr...
      - .gggggg.
      - gggggggg
      - gkwggwkg
      - gwwggwwg
      - gggllggg
      - gggllggg
      - .gggggg.

sounds:
  eat:   {step: 2, volume: 45, fade: true, saw: C5 G5 C6 -, noise: A6 -}
  crash: {step: 7, volume: 50, fade: true, noise: E4 - C3 - -, saw: F3 Eb3 C3 F2 - - -}
  win:   {step: 6, volume: 50, fade: true, pulse: F5 A5 C6 F6 . C6 F6 - - -, triangle: F3 - A3 - C4 - F4 - - -}

music:
  garden:
    step: 9
    pulse:
      volume: 34
      duty: 25
      fade: true
      notes: |
        F5 . A5 G#5 A5 . C5 .  | D5 E5 F5 D5 C5 - . .  | Bb4 . D5 C#5 D5 . G5 . | F5 E5 D5 E5 C5 - . .
        F5 . A5 G#5 A5 . C6 .  | D6 C6 Bb5 A5 G5 - D5 . | C5 F5 A5 F5 G5 . E5 .  | F5 - C5 . F5 . . .
        D5 - F5 - A5 G5 F5 .   | C5 - E5 - A5 G5 E5 .  | Bb4 D5 F5 Bb5 A5 . F5 . | G5 F#5 G5 A5 G5 - . .
        D5 - F5 - A5 Bb5 C6 .  | D6 . Bb5 . G5 . D5 .  | E5 F5 G5 Bb5 A5 . G5 .  | F5 - - . . C5 D5 E5
    triangle: |
      F2 . C3 . F3 . C3 .      | Bb2 . F3 . A2 . F3 .  | G2 . D3 . G3 . D3 .     | C3 . G3 . C3 Bb2 A2 G2
      F2 . C3 . F3 . C3 .      | Bb2 . F3 . G2 . D3 .  | A2 . F3 . C3 . G3 .     | F2 . C3 . F3 . E3 .
      D3 . A3 . D3 . A3 .      | A2 . E3 . A2 . E3 .   | Bb2 . F3 . Bb2 . F3 .   | C3 . G3 . C3 . C#3 .
      D3 . A3 . D3 . A3 .      | G2 . D3 . G2 . Bb2 .  | C3 . G3 . C3 . E3 .     | F3 . C3 . F2 . . .
    noise:
      volume: 12
      fade: true
      notes: . . A7 . . . A7 A7
