// Sand falls apart when it lands, and each grain drops as far as it can.

define_piece("sand", #{
    shape: ["XXX", "XXX"],
    color: "#ffc61a",
    data: #{ hint: "Crumbles into the gaps below it.", on_land: "crumble" },
});

fn crumble() {
    let grains = falling.cells();
    grains.reverse();           // the lowest go first, to make room for the rest
    for grain in grains {
        let y = grain.y;
        while move_cell(grain.x, y, grain.x, y + 1) { y += 1; }
    }
    play("crumble");
}
