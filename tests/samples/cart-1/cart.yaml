# Every key of cart format 1. Never edit this sample: it shows that old carts still open.
format: 1
id: sample
title: Sample
use: [high_scores, demo]
palette:
  sky: "#41a6f6"
standard_pieces: true
pieces:
  T:
    color: sky
    kicks: hop
    shape:
      - .X.
      - XXX
  S:
    color: "#38b764"
    copies: 2
    kicks: each
    data: {explodes: true}
    rotations:
      - [..., .XX, XX.]
      - [.X., .XX, ..X]
kicks:
  hop: [[0, 0], [-1, 0], [1, 0], [0, -1]]
  each: {"0>1": [[0, 0], [1, 0]], "1>0": [[0, 0]]}
controls:
  turn: [up, x, pad_a]
sprites:
  heart: {colors: {r: red}, rows: [r.r, rrr, .r.]}
sounds:
  blip: C5 G5
  thud: {step: 4, volume: 80, fade: true, noise: C3 -, saw: D2}
music:
  theme:
    loop: true
    pulse: {duty: 25, volume: 30, notes: C4 - E4 . | G4 F#4 Bb3 -}
    triangle: C2 G2
