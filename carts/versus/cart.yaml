format: 1
id: versus
title: Versus
use: [high_scores, piece_hooks]

# The seven standard pieces come with the console, and turn as they do in marathon.

palette:
  fire: "#ff8a4a"
  ice: "#5cd0ff"
  warm: "#4a1826"
  cold: "#14284e"
  navy: "#0c0c1c"
  slate: "#454868"

controls:
  start: [enter, pad_start, pad_a]
  pause: [p, pad_start]
  quit: [backspace, pad_select]
  next: [down, right, s, pad_down, pad_right]
  previous: [up, left, w, pad_up, pad_left]
  # Against the bot, with any pad
  solo_left: [left, pad_left]
  solo_right: [right, pad_right]
  solo_soft_drop: [down, pad_down]
  solo_hard_drop: [space, pad_up]
  solo_turn: [up, x, pad_a]
  solo_turn_back: [z, y, pad_b]
  solo_use: [v, pad_x]    # for an invented piece that has an action
  # The left one of two players
  left_left: [a, pad1_left]
  left_right: [d, pad1_right]
  left_soft_drop: [s, pad1_down]
  left_hard_drop: [space, pad1_up]
  left_turn: [w, pad1_a]
  left_turn_back: [q, pad1_b]
  left_use: [e, pad1_x]
  # The right one
  right_left: [left, pad2_left]
  right_right: [right, pad2_right]
  right_soft_drop: [down, pad2_down]
  right_hard_drop: [enter, pad2_up]
  right_turn: [up, pad2_a]
  right_turn_back: [m, pad2_b]
  right_use: [n, pad2_x]

# Moves and clears use the saw, which the tune leaves free.
sounds:
  move:  {step: 2, volume: 20, fade: true, saw: C5}
  turn:  {step: 2, volume: 30, fade: true, saw: G4 C5}
  land:  {step: 2, volume: 45, fade: true, saw: G2 C2 -}
  clear: {step: 3, volume: 55, fade: true, saw: C5 Eb5 G5 C6 - -, noise: G7 - - -}
  rise:  {step: 3, volume: 60, fade: true, saw: C2 Eb2 F#2 - -, noise: C3 E3 G3 -}
  beep:  {step: 4, volume: 40, fade: true, pulse: G4 -}
  win:   {step: 7, volume: 55, fade: true, pulse: G4 C5 E5 G5 - F5 A5 C6 - - -, triangle: C3 - - - - F3 - C3 - - -}
  lose:  {step: 11, volume: 55, fade: true, pulse: G4 Ab4 F4 D4 C4 - - -, triangle: Eb3 - G2 - C2 - - -}
  # For any invented piece to play
  boom:    {step: 5, volume: 70, fade: true, noise: C4 G3 C3 - C2 - - -, saw: E2 C2 - -}
  crumble: {step: 3, volume: 35, fade: true, noise: C8 A7 F7 D7 B6 G6 -}
  grow:    {step: 2, volume: 35, fade: true, saw: D5 E5 A5 -}

music:
  duel:
    step: 9               # frames for each note, dash or dot
    pulse:                # one bar calls, and the next answers it
      volume: 32
      duty: 25
      notes: |
        C5 . C5 Eb5 . G5 F5 Eb5  | G4 . G4 Bb4 . D5 C5 Bb4 | Ab4 . C5 Eb5 . Ab5 G5 F5 | G5 - D5 - B4 - . .
        C5 . C5 Eb5 . G5 Bb5 G5  | F5 . F5 D5 . Bb4 D5 F5  | Eb5 F5 Eb5 C5 D5 Eb5 D5 B4 | C5 - - - . . . .
        Ab5 - - G5 F5 - C5 -     | G5 - - F5 Eb5 - C5 -    | F5 - Ab5 - C6 - Ab5 F5   | G5 - - - D5 Eb5 F5 G5
        Ab5 - - Bb5 C6 - Ab5 -   | G5 - Eb5 - Bb5 - G5 -   | F5 Eb5 D5 F5 Ab5 G5 F5 D5 | B4 . D5 . G5 . . .
    triangle: |
      C3 C3 . C3 G2 . C3 .       | G2 G2 . G2 D3 . G2 .    | Ab2 Ab2 . Ab2 Eb3 . Ab2 . | G2 G2 . G2 D3 . B2 .
      C3 C3 . C3 G2 . C3 .       | Bb2 Bb2 . Bb2 F3 . Bb2 . | Ab2 Ab2 . Ab2 G2 . G2 .  | C3 . G2 . C3 D3 Eb3 E3
      F3 F2 F3 F2 F3 F2 F3 F2    | C3 C2 C3 C2 C3 C2 C3 C2 | F3 F2 F3 F2 F3 F2 F3 F2  | G3 G2 G3 G2 G3 G2 G3 G2
      Ab3 Ab2 Ab3 Ab2 Ab3 Ab2 Ab3 Ab2 | Eb3 Eb2 Eb3 Eb2 Eb3 Eb2 Eb3 Eb2 | D3 D2 D3 D2 F3 F2 F3 F2 | G2 . G2 . G2 . A2 B2
    noise:
      volume: 15
      fade: true
      notes: C3 C8 G6 C3 C8 C3 G6 C8
