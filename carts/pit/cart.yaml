format: 1
id: pit
title: Pit
use: [demo, high_scores, piece_hooks]

palette:
  dusk: "#3b2a55"
  sunset: "#b4566a"
  grass: "#5f9140"
  soil: "#5a3a28"
  clay: "#4a2e24"
  rock: "#382426"
  shaft: "#120c10"
  seam: "#1f161a"
  timber: "#9a6638"
  board: "#22161a"
  sand: "#c9a37a"
  lamp: "#ffd166"
  navy: "#22161a"         # the high_scores library paints its panels with these three
  slate: "#6b4a38"
  gray: "#a08468"

# Every orientation is drawn out, 19 in all. The middle of the picture is the block's centre.
# With `kicks: none` a block turns where it is, or not at all.
standard_pieces: false
pieces:
  I:
    color: "#7fd8e0"
    kicks: none
    rotations:
      - [...., ...., XXXX, ....]
      - [..X., ..X., ..X., ..X.]
  O:
    color: "#f2c14e"
    kicks: none
    rotations:
      - [XX, XX]
  T:
    color: "#b07ce0"
    kicks: none
    rotations:
      - [..., XXX, .X.]
      - [.X., XX., .X.]
      - [.X., XXX, ...]
      - [.X., .XX, .X.]
  S:
    color: "#4fbf82"
    kicks: none
    rotations:
      - [..., .XX, XX.]
      - [.X., .XX, ..X]
  Z:
    color: "#e0525e"
    kicks: none
    rotations:
      - [..., XX., .XX]
      - [..X, .XX, .X.]
  J:
    color: "#5580e0"
    kicks: none
    rotations:
      - [..., XXX, ..X]
      - [.X., .X., XX.]
      - [X.., XXX, ...]
      - [.XX, .X., .X.]
  L:
    color: "#e0884a"
    kicks: none
    rotations:
      - [..., XXX, X..]
      - [XX., .X., .X.]
      - [..X, XXX, ...]
      - [.X., .X., .XX]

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
  show_states: [tab, pad_select]

sprites:
  miner:
    colors: {h: lamp, w: white, f: "#f0b890", e: black, b: "#4a78c8", r: red, k: "#1a1014"}
    rows:
      - ....hhhh....
      - ...hhhhhhw..
      - ...hhhhhhww.
      - ..hhhhhhhh..
      - ...ffffef...
      - ...fffffff..
      - ....ffff....
      - ..rrbrrbrrff
      - ..rrbbbbrrff
      - ..ffbbbb....
      - ....bbbbbb..
      - ....bbbbbb..
      - ........bb..
      - ........kkk.
  stone:
    colors: {l: "#80604c", s: "#684a3c", d: "#2a1a1c"}
    rows: [.lll.., llsss., lsssss, .dddd.]
  gem:
    colors: {w: white, c: "#7fd8e0", d: "#3f8fa8"}
    rows: [.wcc., wcccd, .ccd., ..d..]
  tuft:
    colors: {g: grass}
    rows: [..g.., g.g.g, .ggg.]

sounds:
  move:  {step: 2, volume: 20, fade: true, saw: E3}
  turn:  {step: 2, volume: 30, fade: true, saw: B4 E5}
  land:  {step: 3, volume: 50, fade: true, noise: E3 - -, saw: E2 -}
  clear: {step: 3, volume: 50, fade: true, saw: E5 B5 G5 E6 - -, noise: G6 - G5 -}
  notch: {step: 2, volume: 40, fade: true, noise: C3 - -}
  level: {step: 4, volume: 50, fade: true, pulse: B4 E5 G#5 B5 . B5 E6 - - -}
  bonus: {step: 4, volume: 50, fade: true, saw: E5 G#5 B5 E6 B5 E6 G#6 B6 - - - -}
  over:  {step: 11, volume: 45, fade: true, pulse: B4 Bb4 A4 G4 E4 - - -, triangle: E3 - C3 - E2 - - -, noise: C3 - - - C2 - - -}
  # For any invented piece to play
  boom:    {step: 5, volume: 70, fade: true, noise: C4 G3 C3 - C2 - - -, saw: E2 C2 - -}
  crumble: {step: 3, volume: 35, fade: true, noise: C8 A7 F7 D7 B6 G6 -}
  grow:    {step: 2, volume: 35, fade: true, saw: D5 E5 A5 -}

music:
  work_song:              # three steps to a beat, for the swing of a pickaxe
    step: 10
    pulse:
      volume: 34
      duty: 50
      fade: true
      notes: |
        E4 - G4 B4 - B4 | A4 - G4 A4 - -  | E4 - G4 B4 - D5  | C#5 - A4 B4 - -
        E5 - D5 B4 - G4 | A4 - B4 C5 - A4 | B4 - G4 F#4 - D4 | E4 - - - . .
        G4 - B4 D5 - D5 | E5 - D5 B4 - -  | A4 - C#5 E5 - E5 | F#5 - E5 C#5 - -
        G5 - E5 C5 - E5 | D5 - B4 G4 - B4 | A4 B4 C5 B4 - D#4 | E4 - - - . B3
    triangle: |
      E2 - . B2 - .     | D2 - . A2 - .   | E2 - . B2 - .    | A2 - . B2 - .
      E2 - . G2 - .     | A2 - . C3 - .   | B2 - . D3 - .    | E3 - B2 E2 - .
      G2 - . D3 - .     | G2 - . D3 - B2  | A2 - . E3 - .    | A2 - . E3 - C#3
      C3 - . G2 - .     | G2 - . D3 - .   | A2 - . B2 - .    | E2 - . E2 G2 B2
    noise:
      volume: 14
      fade: true
      notes: C3 . . G7 . C6
