format: 1
id: workshop
title: Workshop
use: [demo, high_scores, piece_hooks]

palette:
  board: "#b98a56"
  hole: "#7d5632"
  wood: "#5e3b22"
  shadow: "#946a3f"
  blueprint: "#173f7a"
  grid: "#214d8c"
  chalk: "#9cc2f0"
  paper: "#f6ecd2"
  tape: "#e3cd8c"
  ink: "#3a2e2a"
  pencil: "#8a7762"
  stamp: "#c8372d"
  # The high-score screens are drawn in these three.
  navy: "#122f5e"
  slate: "#4f78b5"
  gray: "#9cc2f0"

controls:
  start: [enter, pad_start, pad_a]
  pause: [p, pad_start]
  left: [left, pad_left]
  right: [right, pad_right]
  soft_drop: [down, pad_down]
  hard_drop: [space, pad_up]
  turn: [up, x, pad_a]
  turn_back: [z, y, pad_b]
  use: [v, pad_x]         # for an invented piece that has an action

sprites:
  hammer:
    colors: {s: silver, w: white, h: orange, d: brown}
    rows:
      - ..wwwww.ww
      - .wssssssss
      - ws..ss..ss
      - s...hd....
      - ....hd....
      - ....hd....
      - ....hd....
      - ....hd....
      - ....hd....
      - ....hd....

sounds:
  move:    {step: 1, volume: 22, fade: true, saw: G4 -}
  turn:    {step: 2, volume: 30, fade: true, saw: B4 E5}
  land:    {step: 2, volume: 50, fade: true, noise: G5 -, saw: G2 - -}
  clear:   {step: 3, volume: 50, fade: true, saw: G4 D5 B4 G5 - -}
  big:     {step: 3, volume: 55, fade: true, saw: G4 B4 D5 G5 D5 G5 B5 D6 - - - -}
  level:   {step: 4, volume: 50, fade: true, saw: D5 D5 . E5 . F#5 . G5 - - -}
  over:    {step: 9, volume: 50, fade: true, pulse: D5 B4 C5 A4 F4 G4 - - -, triangle: G3 - F3 - D3 G2 - - -}
  # For any invented piece to play
  boom:    {step: 5, volume: 70, fade: true, noise: C4 G3 C3 - C2 - - -, saw: E2 C2 - -}
  crumble: {step: 3, volume: 35, fade: true, noise: C8 A7 F7 D7 B6 G6 -}
  grow:    {step: 2, volume: 35, fade: true, saw: D5 E5 A5 -}

music:
  theme:
    step: 10              # frames for each note, dash or dot
    pulse:
      volume: 34
      duty: 25
      notes: |
        G4 . B4 D5 . B4 | E5 - D5 B4 - .  | A4 . C5 F5 . C5 | E5 - C5 D5 - .
        G4 . B4 D5 . G5 | F5 - E5 D5 - B4 | C5 E5 C5 A4 - F#4 | G4 - - . . .
        E5 . E5 G5 - E5 | D5 . D5 G5 - D5 | C5 . C5 F5 E5 C5 | D5 - B4 G4 - .
        E5 . E5 A5 - G5 | F5 . F5 A5 - F5 | E5 G5 E5 C5 D5 E5 | D5 - - A4 . F#4
    triangle: |
      G2 - . D3 . D3    | G2 - . D3 . B2  | F2 - . C3 . C3  | C3 - . D3 . D2
      G2 - . D3 . D3    | B2 - . G2 . G2  | A2 - . D3 . D2  | G2 . G2 A2 . B2
      C3 - . G3 . G3    | B2 - . G3 . G3  | A2 - . F3 . F3  | G2 - . D3 . B2
      C3 - . A2 . A2    | F2 - . C3 . C3  | C3 - . A2 . A2  | D3 - . D3 . D2
    noise:                # a hammer and two taps, over and over
      volume: 14
      fade: true
      notes: C3 . C8 G5 . C8

# The plain seven are pale, so that inventions stand out. Add your own at the end.
pieces:
  I: {color: "#a5dfe3"}
  O: {color: "#f2ecd8"}
  T: {color: "#c3aee6"}
  S: {color: "#a9d3a6"}
  Z: {color: "#e6a3a0"}
  J: {color: "#8fabe3"}
  L: {color: "#dfb78f"}
