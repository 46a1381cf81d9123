format: 1
id: project-living-piece
title: A living piece
use: [piece_hooks]

controls:
  left: [left, pad_left]
  right: [right, pad_right]
  down: [down, pad_down]
  turn: [up, x, pad_a]
  drop: [space, pad_up]
  use: [v, pad_x]

sounds:
  land: {noise: C4, fade: true}
  clear: C5 E5 G5 C6
  boom: {step: 5, fade: true, noise: C4 G3 C3 - C2 - -}
  crumble: {fade: true, noise: C8 A7 F7 D7 B6}
  grow: D5 E5 A5
