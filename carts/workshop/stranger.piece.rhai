// The stranger has five cells, and a new shape on every level.

const STRANGER_CELLS = 5;

let stranger_shapes = [];       // a shuffled deck, so that every shape gets its turn

invent_stranger();
define_sprite("question", #{
    colors: #{ p: "#ff4fc4", w: "white", d: "#a82a80" },
    rows: ["pppppppd", "ppwwwppd", "pwpppwpd", "ppppwppd", "pppwpppd", "pppppppd", "pppwpppd", "dddddddd"],
});
define_sound("who", #{ step: 4, volume: 35, fade: true, pulse: "C5 F#5 -" });

fn invent_stranger() {
    if stranger_shapes.is_empty() { stranger_shapes = shuffled(polyominoes(STRANGER_CELLS)); }
    define_piece("stranger", #{
        shape: stranger_shapes.pop(), color: "#ff4fc4", tile: "question", by: "Minobox",
        data: #{ hint: "Has a new shape on every level.", on_level: "invent_stranger", on_spawn: "greet" },
    });
}

fn greet() {
    play("who");
}
