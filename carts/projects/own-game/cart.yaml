format: 1
id: project-own-game
title: A game of your own

sprites:
  hero:
    colors: {c: cyan, w: white, k: black}
    rows:
      - ..cccc..
      - .cccccc.
      - cwkccwkc
      - cwwccwwc
      - cccccccc
      - ccckkccc
      - .cccccc.
      - .cc..cc.

sounds:
  ping: E5 B5
