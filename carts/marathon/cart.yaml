format: 1
id: marathon
title: Marathon
use: [high_scores, demo, piece_hooks, options]

# The seven standard pieces come with the console. Here they only get kicks for half turns.
pieces:
  I: {kicks: long}
  T: {kicks: short}
  S: {kicks: short}
  Z: {kicks: short}
  J: {kicks: short}
  L: {kicks: short}
# To add one of your own, take the # off the next three lines and save.
#  U:
#    color: pink
#    shape: [X.X, XXX]

# SRS has the quarter turns. Each pair is how far right and down to try.
kicks:
  short:
    from: srs
    "0>2": [[0, 0], [0, -1], [1, 0], [-1, 0]]
    "2>0": [[0, 0], [0, 1], [-1, 0], [1, 0]]
    "1>3": [[0, 0], [1, 0], [0, -1], [-1, 0]]
    "3>1": [[0, 0], [-1, 0], [0, -1], [1, 0]]
  long:
    from: srs_i
    "0>2": [[0, 0], [0, -1]]
    "2>0": [[0, 0], [0, 1]]
    "1>3": [[0, 0], [1, 0]]
    "3>1": [[0, 0], [-1, 0]]

palette:
  sky1: "#24123f"         # the sunset, from the top down
  sky2: "#35174f"
  sky3: "#4d1d5e"
  sky4: "#6e2468"
  sky5: "#992f6a"
  sky6: "#c74468"
  sky7: "#ea6a5e"
  sky8: "#f9985c"
  sun: "#ffd98a"
  far_city: "#8a2d62"
  near_city: "#431a4e"
  track: "#8f3335"
  lane: "#d98a78"
  well: "#120a20"
  grid: "#211536"
  label: "#f0a3a8"
  # The high-score library draws with these three, so it matches the sunset too.
  navy: "#1c0f30"
  slate: "#5a3a72"
  gray: "#94799f"

controls:
  start: [enter, pad_start, pad_a]
  pause: [p, pad_start]
  left: [left, pad_left]
  right: [right, pad_right]
  soft_drop: [down, pad_down]
  hard_drop: [space, pad_up]
  turn: [up, x, pad_a]
  turn_back: [z, y, pad_b]
  half_turn: [a, pad_l2, pad_r2]
  retry: [r, pad_y]
  hold: [c, shift, pad_l, pad_r, pad_x]
  use: [v, pad_select]    # for an invented piece that has an action
  # On the title screen
  change_mode: [right, left, down, up, pad_right, pad_left, pad_down, pad_up]
  # There, and while paused
  options: [o, pad_x]
  # While paused
  quit: [q, pad_select]

sprites:
  logo:
    colors: {a: "#fff6d6", b: sun, c: "#ffab5e", d: "#ff6f6f"}
    rows:
      - ..aaaaa..aa...aa..aaaa..aaaaa...aaaa..aaaaaa.aa..aa..aaaa..aa...aa
      - .........aaa.aaa.aaaaaa.aaaaaa.aaaaaa.aaaaaa.aa..aa.aaaaaa.aaa..aa
      - bbbbbbb..bbbbbbb.bb..bb.bb..bb.bb..bb...bb...bb..bb.bb..bb.bbbb.bb
      - .........bb.b.bb.bb..bb.bb..bb.bb..bb...bb...bbbbbb.bb..bb.bbbbbbb
      - ...cccc..cc...cc.cccccc.ccccc..cccccc...cc...cccccc.cc..cc.cc.cccc
      - .........cc...cc.cccccc.ccccc..cccccc...cc...cc..cc.cc..cc.cc..ccc
      - .dddddd..dd...dd.dd..dd.dd..dd.dd..dd...dd...dd..dd.dddddd.dd...dd
      - .........dd...dd.dd..dd.dd..dd.dd..dd...dd...dd..dd..dddd..dd...dd
  stride:
    colors: &runner {h: well, f: sun, w: white, c: cyan}
    rows:
      - .....hh...
      - .....ff...
      - .....ff...
      - ..ffww..f.
      - .f..wwff..
      - ....ww....
      - ....cc....
      - ...cccf...
      - wfff...f..
      - .......f..
      - .......ww.
  step:
    colors: *runner
    rows:
      - ..........
      - .....hh...
      - .....ff...
      - .....ff...
      - ...fww....
      - ...fwwf...
      - ....cc....
      - ....ccf...
      - ..wfff....
      - ....f.....
      - ....ww....
  flag:
    colors: {w: white, b: well, p: silver}
    rows:
      - pwwbbwwbb
      - pwwbbwwbb
      - pbbwwbbww
      - pbbwwbbww
      - pwwbbwwbb
      - pwwbbwwbb
      - p........
      - p........
      - p........
      - p........
      - p........
      - p........

# Moves and clears use the saw, which the tune leaves free.
sounds:
  move:      {step: 2, volume: 20, fade: true, saw: B4}
  turn:      {step: 2, volume: 30, fade: true, saw: E5 B5}
  twist:     {step: 2, volume: 45, fade: true, saw: B5 E6 B6 -}
  hold:      {step: 2, volume: 35, fade: true, saw: B5 G5 E5 -}
  lock:      {step: 2, volume: 45, fade: true, saw: E2 - -}
  slam:      {step: 2, volume: 55, fade: true, saw: B2 E2 - -, noise: E4 - - -}
  clear:     {step: 3, volume: 50, fade: true, saw: E5 G5 B5 - -, noise: E7 - - -}
  combo:     {step: 3, volume: 50, fade: true, saw: B5 D6 E6 G6 - -, noise: E7 - - -}
  big_clear: {step: 3, volume: 60, fade: true, saw: E5 B5 G5 D6 B5 E6 G6 - - - -, noise: E8 - - - - - -}
  all_clear: {step: 4, volume: 60, fade: true, saw: G5 B5 D6 G6 D6 G6 B6 - - - - -, noise: E8 - - - - - - -}
  level:     {step: 5, volume: 50, fade: true, pulse: D5 G5 B5 D6 . B5 D6 - - -}
  beep:      {step: 4, volume: 40, fade: true, pulse: B4 -}
  pistol:    {step: 4, volume: 50, fade: true, saw: B5 - - -, noise: E6 - - - -}
  finish:    {step: 7, volume: 55, fade: true, pulse: G5 G5 G5 E5 - A5 - B5 - - - -, triangle: C3 - - - - D3 - G3 - - - -}
  over:      {step: 11, volume: 55, fade: true, pulse: B4 G4 A4 F#4 E4 - - -, triangle: G3 - B2 - E2 - - -}
  # For any invented piece to play
  boom:      {step: 5, volume: 70, fade: true, noise: C4 G3 C3 - C2 - - -, saw: E2 C2 - -}
  crumble:   {step: 3, volume: 35, fade: true, noise: C8 A7 F7 D7 B6 G6 -}
  grow:      {step: 2, volume: 35, fade: true, saw: D5 E5 A5 -}

music:
  second_wind:
    step: 11              # frames for each note, dash or dot
    pulse:
      volume: 34
      duty: 35
      notes: |
        E5 - - B4 - - E5 F#5  | G5 - - E5 - - C5 .    | D5 - - G5 - - B5 A5    | F#5 - - D5 - - . .
        E5 - - B4 - - E5 F#5  | G5 - - C6 - - B5 G5   | A5 - - E5 - - G5 A5    | F#5 - - - D#5 - . .
        . G5 G5 . G5 A5 G5 E5 | . A5 A5 . A5 B5 A5 F#5 | B5 - - D6 - - B5 A5   | G5 - - E5 - - . .
        . G5 G5 . G5 A5 G5 E5 | . A5 A5 . A5 B5 C6 D6 | B5 - - F#5 - - A5 -    | B5 - - - - - . .
        C5 - - - E5 - A5 -    | G5 - - F#5 - - E5 -   | E5 - - - G5 - C6 -     | B5 - - A5 - - G5 -
        A5 - - C6 - - E5 -    | G5 - - B5 - - E5 -    | F#5 - G5 - A5 - C6 -   | B5 - A5 - F#5 - D#5 -
    triangle: |
      E2 . E3 E2 . E3 B2 E3   | C3 . G3 C3 . G3 C3 E3 | G2 . G3 G2 . G3 D3 G3  | D3 . A3 D3 . A3 D3 F#3
      E2 . E3 E2 . E3 B2 E3   | C3 . G3 C3 . G3 C3 B2 | A2 . A3 A2 . A3 E3 A3  | B2 . F#3 B2 . A3 F#3 B2
      C3 C4 C3 C4 C3 C4 G3 C4 | D3 D4 D3 D4 D3 D4 A3 D4 | G2 G3 G2 G3 G2 G3 F#2 F#3 | E2 E3 E2 E3 E2 E3 D3 B2
      C3 C4 C3 C4 C3 C4 G3 C4 | D3 D4 D3 D4 D3 D4 A3 D4 | B2 B3 B2 B3 B2 B3 F#3 B3  | B2 . B2 . B2 A2 G2 G#2
      A2 - - E3 - - A3 .      | E2 - - B2 - - E3 .    | C3 - - G3 - - C4 .     | G2 - - D3 - - G3 .
      A2 - - E3 - - A3 .      | E2 - - B2 - - E3 .    | D3 . A3 D3 . A3 D3 C3  | B2 . B2 . B2 A2 G2 F#2
    noise:                # footsteps
      volume: 15
      fade: true
      notes: E3 E8 E6 E3 E8 E3 E6 E8
