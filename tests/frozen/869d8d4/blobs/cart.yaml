format: 1
id: blobs
title: Blobs
use: [high_scores]

palette:
  red: "#f0505e"
  dark_red: "#a82848"
  green: "#58d068"
  dark_green: "#2a9050"
  blue: "#4c94f8"
  dark_blue: "#3058c0"
  yellow: "#fcd444"
  dark_yellow: "#d09428"
  sea1: "#145068"
  sea2: "#12465e"
  sea3: "#103c54"
  sea4: "#0e324a"
  foam: "#a8ecec"
  navy: "#081826"
  slate: "#2c7088"

standard_pieces: false
pieces:
  # B turns round A. The script paints each pair, so these two colours are only for the editor.
  pair:
    colors: {A: red, B: blue}
    rotations:
      - [.B., .A., ...]
      - [..., .AB, ...]
      - [..., .A., .B.]
      - [..., BA., ...]
    kicks: nudge

# If B has no room, the pair is nudged away from what is in the way.
kicks:
  nudge:
    "0>1": [[0, 0], [-1, 0]]
    "2>1": [[0, 0], [-1, 0]]
    "0>3": [[0, 0], [1, 0]]
    "2>3": [[0, 0], [1, 0]]
    "1>2": [[0, 0], [0, -1]]
    "3>2": [[0, 0], [0, -1]]
    "0>2": [[0, -1]]
    "2>0": [[0, 1]]

controls:
  start: [enter, pad_start, pad_a]
  pause: [p, pad_start]
  left: [left, pad_left]
  right: [right, pad_right]
  soft_drop: [down, pad_down]
  hard_drop: [space, pad_up]
  turn: [up, x, pad_a]
  turn_back: [z, y, pad_b]

# The script swaps b (the body) and s (its shadow) for each blob's own colours.
sprites:
  happy:
    colors: &blob {b: green, s: dark_green, w: white, k: navy}
    rows:
      - .....bbbbbb.....
      - ...bbbbbbbbbb...
      - ..bwwbbbbbbbbb..
      - .bbwbbbbbbbbbbb.
      - .bbbwwbbbbwwbbb.
      - bbbwwwwbbwwwwbbb
      - bbbwwkkbbkkwwbbb
      - bbbbwkkbbkkwbbbb
      - bbbbbbbbbbbbbbbs
      - bbbbbkbbbbkbbbbs
      - bbbbbbkkkkbbbbss
      - .bbbbbbbbbbbbss.
      - .sbbbbbbbbbbsss.
      - ..sssbbbbbssss..
      - ....ssssssss....
      - ................
  cross:
    colors: *blob
    rows:
      - .....bbbbbb.....
      - ...bbbbbbbbbb...
      - ..bwwbbbbbbbbb..
      - .bbwbbbbbbbbbbb.
      - .bbkkbbbbbbkkbb.
      - bbbbkkkbbkkkbbbb
      - bbbbwwkbbkwwbbbb
      - bbbbwkkbbkkwbbbb
      - bbbbbbbbbbbbbbbs
      - bbbbbbbbbbbbbbbs
      - bbbbbbkkkkbbbbss
      - .bbbbkbbbbkbbss.
      - .sbbbbbbbbbbsss.
      - ..sssbbbbbssss..
      - ....ssssssss....
      - ................
  sleepy:
    colors: *blob
    rows:
      - .....bbbbbb.....
      - ...bbbbbbbbbb...
      - ..bwwbbbbbbbbb..
      - .bbwbbbbbbbbbbb.
      - .bbbbbbbbbbbbbb.
      - bbbbbbbbbbbbbbbb
      - bbbkkkkbbkkkkbbb
      - bbbwkkwbbwkkwbbb
      - bbbbwwbbbbwwbbbs
      - bbbbbbbbbbbbbbbs
      - bbbbbbbkkbbbbbss
      - .bbbbbbkkbbbbss.
      - .sbbbbbbbbbbsss.
      - ..sssbbbbbssss..
      - ....ssssssss....
      - ................
  cyclops:
    colors: *blob
    rows:
      - .....bbbbbb.....
      - ...bbbbbbbbbb...
      - ..bwwbbbbbbbbb..
      - .bbwbbkkkkbbbbb.
      - .bbbbkwwwwkbbbb.
      - bbbbkwwkkwwkbbbb
      - bbbbkwwkkwwkbbbb
      - bbbbbkwwwwkbbbbb
      - bbbbbbkkkkbbbbbs
      - bbbbbbbbbbbbbbbs
      - bbbbbbbbkbkbbbss
      - .bbbbbbbbkbbbss.
      - .sbbbbbbbbbbsss.
      - ..sssbbbbbssss..
      - ....ssssssss....
      - ................
  bridge:
    colors: *blob
    rows:
      - ................
      - ................
      - ................
      - ................
      - .............bbb
      - .............bbb
      - .............bbb
      - .............bbb
      - .............bbb
      - .............bbb
      - .............bbb
      - .............bbb
      - ................
      - ................
      - ................
      - ................

# The sounds use the saw, which the tune leaves free.
sounds:
  move:  {step: 2, volume: 20, fade: true, saw: F4}
  turn:  {step: 2, volume: 30, fade: true, saw: A4 F5}
  land:  {step: 2, volume: 45, fade: true, saw: C3 F2 A2}
  pop:   {step: 4, volume: 55, fade: true, saw: F4 A4 C5 F5 . . . C6 F6}
  cheer: {step: 4, volume: 55, fade: true, saw: C5 F5 A5 C6 A5 C6 F6 - - -}
  over:  {step: 10, volume: 55, fade: true, pulse: C5 A4 Bb4 G4 Ab4 E4 F4 - -, triangle: F3 - Eb3 - Db3 C3 F2 - -}

music:
  bubbles:                # a waltz: six steps to the bar
    step: 10
    pulse:
      volume: 36
      fade: true
      notes: |
        A4 - C5 F5 A5 -   | G5 - F5 - C5 -   | D5 - F5 Bb5 D6 -  | C6 - A5 - F5 -
        G5 A5 Bb5 - D5 -  | F5 G5 A5 - C5 -  | B4 D5 G5 - F5 -   | E5 - C5 - . .
        A4 - C5 F5 A5 -   | C6 - A5 - Eb5 -  | D5 - F5 Bb5 D6 -  | Db6 - Bb5 - G5 -
        A5 C6 A5 F5 C5 -  | D5 F5 B5 - G5 -  | C6 Bb5 G5 E5 C5 E5 | F5 - - - . .
    triangle: |
      F2 - A3 . C4 .      | C3 - A3 . C4 .   | Bb2 - F3 . Bb3 .  | F2 - A3 . C4 .
      G2 - Bb3 . D4 .     | F2 - A3 . C4 .   | G2 - G3 . B3 .    | C3 - Bb2 - G2 -
      F2 - A3 . C4 .      | A2 - F3 . C4 .   | Bb2 - F3 . Bb3 .  | Bb2 - F3 . Db4 .
      C3 - A3 . C4 .      | G2 - G3 . B3 .   | C3 - G3 . Bb3 .   | F3 - C3 - F2 -
    noise:
      volume: 10
      fade: true
      notes: C3 . A7 . A7 .
