format: 1
id: starter
title: My game
use: [piece_hooks]    # lets a piece do something, such as explode

# Save this file while the game runs, and it takes the change at once.
palette:
  sky: "#1d2b53"

# You start with the seven standard pieces. This adds an eighth.
pieces:
  corner:
    color: pink
    shape:
      - X.
      - XX

controls:
  left: [left, pad_left]
  right: [right, pad_right]
  down: [down, pad_down]
  turn: [up, x, pad_a]
  drop: [space, pad_up]
  use: [v, pad_x]         # for an invented piece that has an action

sounds:
  land: {noise: C4, fade: true}
  clear: C5 E5 G5 C6
  # For any invented piece to play
  boom: {step: 5, fade: true, noise: C4 G3 C3 - C2 - -}
  crumble: {fade: true, noise: C8 A7 F7 D7 B6}
  grow: D5 E5 A5
