format: 1
id: hopper
title: Hopper
use: [high_scores]

palette:
  day: "#7cc8f4"
  noon: "#a4dce8"
  dusk: "#f4b494"
  far_hill: "#78a8bc"
  frog: "#9ce03c"
  dark_frog: "#1c5c2c"
  belly: "#f8f0b8"
  navy: "#182440"

controls:
  start: [enter, pad_start, pad_a]
  pause: [p, pad_start]
  left: [left, a, pad_left]
  right: [right, d, pad_right]
  jump: [space, up, w, pad_a, pad_b]

# Change a level and save, and the running game has it at once. Each needs a P and an F.
# The frog jumps three tiles up, or over a gap of four. A toadstool throws it seven up.
tilemaps:
  meadow:
    # P is where the frog starts, and B is where a beetle does.
    legend: &tiles {G: grass, D: dirt, W: wood, o: berry, ^: thorns, S: toadstool, F: flag, I: pole, P: ~, B: ~}
    rows: |
      ....................................................................................
      ....................................................................................
      ....................................................................................
      ....................................................................................
      ....................................................................................
      ....................................................................................
      .................................ooooooo............................................
      ....................................WWWW............................................
      ...................................................oo...............................
      .....................ooo.......................ooo.......ooo....................F...
      ...............ooo...WWW....oo...................................ooo.......ooo..I...
      ..............................................GGGGG.............................I...
      ..P....ooo....GGGGG.....B.........S....B..GGGGDDDDD.......^.............B.GGGGGGGGGG
      GGGGGGGGGGGGGGDDDDDGGGGGGGGG..GGGGGGGGGGGGDDDDDDDDD..GGGGGGGGGGGG...GGGGGGDDDDDDDDDD
      DDDDDDDDDDDDDDDDDDDDDDDDDDDD..DDDDDDDDDDDDDDDDDDDDD..DDDDDDDDDDDD...DDDDDDDDDDDDDDDD
  hills:
    legend: *tiles
    rows: |
      ............................................................................................
      ............................................................................................
      ............................................................................................
      ............................................................................................
      ............................................................................................
      ..................................................ooo.......................................
      ..................ooo....................oo.ooo.B...........................................
      .........................ooo...............GGGGGGG..........................................
      ...............B..............ooo........ooDDDDDDD......................oooo................
      .........oo.GGGGGG.........................DDDDDDD........B....ooo..............ooo.....F...
      ............DDDDDD........^................DDDDDDD...GGGGGGGG...........................I...
      ........GGGGDDDDDD...GGGGGGGGG.............DDDDDDD...DDDDDDDD..GGG.......^^...B.........I...
      ..P.....DDDDDDDDDD...DDDDDDDDD.......B...SSDDDDDDD...DDDDDDDD..DDD..GGGGGGGGGGGG...GGGGGGGGG
      GGGGGGGGDDDDDDDDDD...DDDDDDDDD...GGGGGGGGGGDDDDDDD...DDDDDDDD..DDD..DDDDDDDDDDDD...DDDDDDDDD
      DDDDDDDDDDDDDDDDDD...DDDDDDDDD...DDDDDDDDDDDDDDDDD...DDDDDDDD..DDD..DDDDDDDDDDDD...DDDDDDDDD
  heights:
    legend: *tiles
    rows: |
      ....................................................................................................
      ....................................................................................................
      ....................................................................................................
      ....................................................................................................
      ....................................................................................................
      ......................................ooo....ooo....................................................
      .....................................GGGGG...WWW...ooo............................oooo..............
      .........................ooo.......ooDDDDD.........WWW.............oooo.........................F...
      .......................B.............DDDDD.................B....................................I...
      ...............ooo..WWWWW............DDDDD..............WWWWW..............ooo............B.B...I...
      ...............WWW...................DDDDD..........................^^...B............GGGGGGGGGGGGGG
      ...............................B...SSDDDDD.....................GGGGGGGGGGGG...........DDDDDDDDDDDDDD
      ..P.......WWW...............GGGGGGGGGDDDDD.....................DDDDDDDDDDDD.....SS....DDDDDDDDDDDDDD
      GGGGGGGG....................DDDDDDDDDDDDDD.....................DDDDDDDDDDDD...GGGG....DDDDDDDDDDDDDD
      DDDDDDDD....................DDDDDDDDDDDDDD.....................DDDDDDDDDDDD...DDDD....DDDDDDDDDDDDDD
  far_away:
    legend: {c: cloud, h: hill, u: uphill, d: downhill}
    rows: |
      ..........................................
      ............c.....................c.......
      .c.......................c................
      .................c......................c.
      ........c.................................
      ..............................c...........
      ......................ud..................
      ....ud...............uhhd.............ud..
      ...uhhd.............uhhhhd...........uhhd.
      ..uhhhhd.....ud....uhhhhhhd....ud...uhhhhd
      .uhhhhhhd...uhhd..uhhhhhhhhd..uhhd.uhhhhhh
      uhhhhhhhhd.uhhhhduhhhhhhhhhhduhhhhhhhhhhhh
      hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh

sprites:
  sitting:
    colors: &frog {g: frog, d: dark_frog, w: white, k: navy, y: belly}
    rows:
      - ........ddd.ddd.
      - .......dwwwdwwwd
      - .......dwwkdwwkd
      - ......ddwwkgwwkd
      - ....ddgggggggggd
      - ...dgggggggggggd
      - ..dggggggkgggggd
      - .dggdgggggkkkkd.
      - .dgggggggyyyyd..
      - dggdddggyyyyyd..
      - dgdgggdgyyyyd...
      - dgdgggdgdyydgd..
      - .ddggdddgddddgd.
      - .dgggggdggd.dggd
  leaping:
    colors: *frog
    rows:
      - ........ddd.ddd.
      - .......dwwwdwwwd
      - .......dwwkdwwkd
      - ......ddwwkgwwkd
      - .....dgggggggggd
      - ....dggggggggggd
      - ...dgggggkgggggd
      - ...dgdggggkkkkd.
      - ..dggggggyyyddgd
      - ..dggggyyyydgd.d
      - .dgggdyyydd.dgd.
      - dggdddgdd....d..
      - dgd.dgd.........
      - gd.dgd..........
  beetle:
    colors: {p: purple, l: pink, k: navy, w: white}
    rows:
      - .......kkkkk....
      - k....kkplllpkk..
      - .k..kppplpppppk.
      - .kkkkppppppkppk.
      - kwwkkppkpppppppk
      - kkwkkppppppppkpk
      - kkkkkppppkpppppk
      - .kk.kkkkkkkkkkk.
      - ....k...k...k...
      - ...kk..kk..kk...
  grass:
    colors: &earth {l: "#c08a54", d: "#9a6238", s: "#74452c", g: "#3fa648", t: "#8fdc5a"}
    rows:
      - tttttttttttttttt
      - tgttttgtttttgttt
      - gggggggggggggggg
      - gggggggggggggggg
      - gsggggsgggssgggg
      - sdsggsdsgsddsggs
      - dddssdddsddddssd
      - dddddddddddddddd
      - dldddddddddddddd
      - ddddddddddddssdd
      - dddddsdddddddddd
      - dddddddddddddddd
      - ddddddddddlddddd
      - ddlldddddddddddd
      - ddssddddddddddsd
      - dddddddddddddddd
  dirt:
    colors: *earth
    rows:
      - dddddddddddddddd
      - ddddddddddsddddd
      - ddssdddddddddddd
      - dddddddddddddldd
      - dddddddddddddddd
      - dddddddlldddddds
      - dddddddssddddddd
      - dddddddddddddddd
      - dldddddddddddddd
      - ddddddddddddssdd
      - dddddsdddddddddd
      - dddddddddddddddd
      - ddddddddddlddddd
      - ddlldddddddddddd
      - ddssddddddddddsd
      - dddddddddddddddd
  wood:
    colors: *earth
    rows:
      - ssssssssssssssss
      - slllllllllllllls
      - slsllllllllllsls
      - slllllllllllllls
      - slllldddddllllls
      - slllllllllllllls
      - sdddddddddddddds
      - ssssssssssssssss
      - ssssssssssssssss
      - slllllllllllllls
      - slsllllllllllsls
      - slllllllllllllls
      - slllldddddllllls
      - slllllllllllllls
      - sdddddddddddddds
      - ssssssssssssssss
  berry:
    colors: {r: red, w: white, g: dark_frog, k: "#8a1c38"}
    rows:
      - ................
      - ................
      - ........gg......
      - .....gggg.gg....
      - ....krrggrrk....
      - ...krwrrrrrrk...
      - ...krwrrrwrrk...
      - ...krrrrrrrrk...
      - ...krrwrrrwrk...
      - ....krrrrrrk....
      - .....krrwrk.....
      - ......kkkk......
  thorns:
    colors: {w: white, s: silver, k: slate}
    rows:
      - ................
      - ................
      - ................
      - ................
      - ................
      - ................
      - ................
      - ...k.......k....
      - ...k.......k....
      - ..kwk.....kwk...
      - ..kwk.....kwk...
      - .kwwsk...kwwsk..
      - .kwssk...kwssk..
      - kwwsssk.kwwsssk.
      - kwssssk.kwssssk.
      - kkkkkkkkkkkkkkkk
  toadstool:
    colors: {r: orange, w: white, k: "#8a3c1c", y: belly}
    rows:
      - ................
      - ................
      - ................
      - ................
      - .....kkkkkk.....
      - ...kkrrwwrrkk...
      - ..krrrrwwrrrrk..
      - .krwwrrrrrrwwrk.
      - krrwwrrrrrrwwrrk
      - krrrrrrwwrrrrrrk
      - .kkkkkkkkkkkkkk.
      - .....kyyyyk.....
      - .....kyyyyk.....
      - .....kyyyyk.....
      - ....kyyyyyyk....
      - ....kyyyyyyk....
  flag:
    colors: {p: navy, r: red, y: yellow}
    rows:
      - yy..............
      - pprrrr..........
      - pprrrrrrrr......
      - pprryyrrrrrrr...
      - pprryyrrrrrrrrr.
      - pprrrrrrrrrrr...
      - pprrrrrrrr......
      - pprrrr..........
      - pp..............
      - pp..............
      - pp..............
      - pp..............
      - pp..............
      - pp..............
      - pp..............
      - pp..............
  pole:
    colors: {p: navy}
    rows:
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
      - pp
  cloud:
    colors: {w: white}
    rows:
      - ................
      - ................
      - ................
      - ................
      - ......wwww......
      - .....wwwwww.....
      - ..ww.wwwwwww....
      - .wwwwwwwwwwwww..
      - wwwwwwwwwwwwwwww
      - wwwwwwwwwwwwwwww
      - .wwwwwwwwwwwwww.
  hill:
    colors: &hill {h: far_hill}
    rows:
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
  uphill:
    colors: *hill
    rows:
      - ...............h
      - ..............hh
      - .............hhh
      - ............hhhh
      - ...........hhhhh
      - ..........hhhhhh
      - .........hhhhhhh
      - ........hhhhhhhh
      - .......hhhhhhhhh
      - ......hhhhhhhhhh
      - .....hhhhhhhhhhh
      - ....hhhhhhhhhhhh
      - ...hhhhhhhhhhhhh
      - ..hhhhhhhhhhhhhh
      - .hhhhhhhhhhhhhhh
      - hhhhhhhhhhhhhhhh
  downhill:
    colors: *hill
    rows:
      - h...............
      - hh..............
      - hhh.............
      - hhhh............
      - hhhhh...........
      - hhhhhh..........
      - hhhhhhh.........
      - hhhhhhhh........
      - hhhhhhhhh.......
      - hhhhhhhhhh......
      - hhhhhhhhhhh.....
      - hhhhhhhhhhhh....
      - hhhhhhhhhhhhh...
      - hhhhhhhhhhhhhh..
      - hhhhhhhhhhhhhhh.
      - hhhhhhhhhhhhhhhh

# The sounds use the saw, which the tune leaves free.
sounds:
  jump:   {step: 2, volume: 30, fade: true, saw: G3 D4 G4}
  spring: {step: 2, volume: 45, fade: true, saw: G2 D3 G3 D4 G4 D5 G5 -}
  berry:  {step: 3, volume: 35, fade: true, saw: D6 G6 -}
  stomp:  {step: 2, volume: 50, fade: true, saw: D4 G3 B4 -, noise: G4 -}
  ouch:   {step: 5, volume: 55, fade: true, saw: Eb4 C4 A3 F#3 - -, noise: C4 - -}
  flag:   {step: 5, volume: 55, fade: true, saw: G4 B4 D5 G5 . E5 F#5 G5 - - -}

music:
  hop:                    # long, short, long, short: six steps to the bar
    step: 8
    pulse:
      volume: 32
      duty: 25
      notes: |
        G4 . B4 D5 . B4 | E5 . D5 B4 - . | C5 . E5 G5 . E5 | A5 . G5 D5 - .
        B4 . D5 G5 . B5 | A5 . G5 E5 - . | C5 . E5 A4 . C5 | D5 - - . . .
        E5 . E5 C5 . E5 | D5 . D5 B4 . G5 | C5 . C5 A4 . F#5 | G5 . A5 B5 - .
        C6 . A5 E5 . A5 | B5 . G5 D5 . B4 | A4 . E5 D5 . F#4 | G4 - - . . .
    triangle: |
      G2 . . D3 . .     | G2 . . D3 . B2 | C3 . . G3 . .   | D3 . . A2 . F#2
      G2 . . D3 . .     | E3 . . B2 . .  | A2 . . E3 . .   | D3 . C3 B2 . A2
      C3 . . G3 . .     | B2 . . G3 . .  | A2 . . D3 . .   | G2 . . G3 . .
      A2 . . C3 . .     | D3 . . G3 . .  | C3 . . D3 . .   | G3 . D3 G2 . .
    noise:
      volume: 12
      fade: true
      notes: D3 . D8 A6 . D8
