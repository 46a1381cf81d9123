format: 1
id: project-bug-hunt
title: Bug hunt

palette:
  shade: "#14402c"

sprites:
  apple:
    colors: {a: red, w: white, g: lime}
    rows: [...gg., .aga.., awaaaa, aaaaaa, aaaaaa, .aaaa.]
  gold:
    colors: {a: yellow, w: white, g: lime}
    rows: [...gg., .aga.., awaaaa, aaaaaa, aaaaaa, .aaaa.]
  wasp:
    colors: {o: yellow, k: brown, w: white}
    rows: [.w..w., .wwww., okokoo, okokok, okokoo, ......]

sounds:
  crunch: E5 A5
  sting: {fade: true, saw: A3 F3 D3}
  clap: {fade: true, noise: A6}
