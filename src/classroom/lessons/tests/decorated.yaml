format: 1
id: lesson-01
title: Draw
palette:
  sea: "#012345"
sprites:
  eye:
    colors: {x: "#010203"}
    rows: [x]
