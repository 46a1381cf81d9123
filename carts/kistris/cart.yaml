format: 1
id: kistris
title: Kistris
use: [demo, piece_hooks]  # the game that plays itself on the title screen, and pieces that do something

# Change a colour or a shape and save: the running game takes it at once.
palette:
  wall: "#161b38"
  wall_pattern: "#1b2144"
  well: "#090b1a"
  grid: "#141832"
  edge: "#4a5690"
  label: "#8f9bd0"

standard_pieces: false    # all seven are written out here instead
pieces:
  I:
    color: "#3ccfe0"
    shape:
      - XXXX
  O:
    color: "#f8d33f"
    shape:
      - XX
      - XX
  T:
    color: "#a357e0"
    shape:
      - .X.
      - XXX
  S:
    color: "#45bf55"
    shape:
      - .XX
      - XX.
  Z:
    color: "#e8424f"
    shape:
      - XX.
      - .XX
  J:
    color: "#3c6ee8"
    shape:
      - X..
      - XXX
  L:
    color: "#f58b2e"
    shape:
      - ..X
      - XXX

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
  # For entering a name, which a pad has to do without typing
  add_letter: [pad_right, pad_a]
  delete_letter: [backspace, pad_left, pad_b]
  next_letter: [pad_up]
  previous_letter: [pad_down]
  save_name: [enter, pad_start]

sounds:
  move:   {step: 2, volume: 25, fade: true, saw: A4}
  turn:   {step: 2, volume: 35, fade: true, saw: D5 A5}
  land:   {step: 3, volume: 55, fade: true, noise: C4 -, saw: D2 -}
  clear:  {step: 3, volume: 55, fade: true, saw: D5 F5 A5 D6 - -, noise: C7 - - -}
  four:   {step: 3, volume: 60, fade: true, saw: D5 A5 D6 A5 D6 F6 A6 - - - - -, noise: C8 - - - - - - -}
  level:  {step: 5, volume: 55, fade: true, saw: A4 D5 F#5 A5 . F#5 A5 - - -}
  letter: {step: 2, volume: 35, fade: true, pulse: E6 -}
  saved:  {step: 5, volume: 50, fade: true, pulse: D5 F#5 A5 D6 - - -}
  over:   {step: 10, volume: 55, fade: true, pulse: A4 G4 F4 E4 D4 - - -, triangle: D3 - A2 - D2 - - -}
  # For any invented piece to play
  boom:    {step: 5, volume: 70, fade: true, noise: C4 G3 C3 - C2 - - -, saw: E2 C2 - -}
  crumble: {step: 3, volume: 35, fade: true, noise: C8 A7 F7 D7 B6 G6 -}
  grow:    {step: 2, volume: 35, fade: true, saw: D5 E5 A5 -}

music:
  theme:
    step: 12              # frames for each note, dash or dot
    pulse:
      volume: 40
      duty: 25
      notes: |
        D5 - F5 A5 G5 - F5 E5   | F5 - D5 - A4 - . A4   | Bb4 - D5 F5 E5 - D5 C5  | E5 - C5 - G4 - . .
        D5 - F5 A5 C6 - Bb5 A5  | G5 - Bb5 G5 F5 - E5 D5 | E5 G5 F5 E5 C#5 - E5 - | D5 - - - . . . .
        Bb5 - - A5 G5 - F5 -    | A5 - - G5 F5 - C5 -   | G5 - - F5 E5 - D5 E5    | F5 G5 A5 - - - . .
        Bb5 - - C6 D6 - Bb5 -   | A5 - F5 - C6 - A5 -   | G5 F5 E5 G5 F5 E5 D5 F5 | E5 - - - C#5 - A4 -
    triangle: |
      D3 . A3 D3 . D3 A3 .      | D3 . A3 D3 . D3 C3 .  | Bb2 . F3 Bb2 . Bb2 F3 . | C3 . G3 C3 . C3 E3 .
      D3 . A3 D3 . D3 A3 .      | G2 . D3 G2 . G2 D3 .  | A2 . E3 A2 . A2 C#3 .   | D3 . A2 . D3 E3 F3 A3
      Bb2 . F3 Bb2 . Bb2 F3 .   | F2 . C3 F2 . F2 A2 .  | C3 . G3 C3 . C3 G3 .    | F2 . C3 F2 . F2 A2 .
      Bb2 . F3 Bb2 . Bb2 F3 .   | F2 . C3 F2 . F2 A2 .  | G2 . D3 G2 . G2 Bb2 .   | A2 . E3 A2 . A2 C#3 E3
    noise:                # a short line repeats for as long as the tune lasts
      volume: 16
      fade: true
      notes: C3 . C7 . C3 C3 C7 .
