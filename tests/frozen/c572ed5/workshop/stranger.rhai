// The stranger has five cells, and a new shape on every level.

const STRANGER_CELLS = 5;

let stranger_shapes = [];       // a shuffled deck, so that every shape gets its turn

invent_stranger();

fn invent_stranger() {
    if stranger_shapes.is_empty() { stranger_shapes = shuffled(polyominoes(STRANGER_CELLS)); }
    define_piece("stranger", #{
        shape: stranger_shapes.pop(),
        color: "#ff4fc4",
        data: #{ hint: "Has a new shape on every level.", on_level: "invent_stranger" },
    });
}
