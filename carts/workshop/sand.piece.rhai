// Sand falls apart when it lands, and each grain drops as far as it can.

define_piece("sand", #{
    shape: ["XXX", "XXX"], color: "#ffc61a", tile: "sand", by: "Minobox",
    data: #{ hint: "Crumbles into the gaps below it.", on_land: "crumble" },
});
define_sprite("sand", #{
    colors: #{ s: "#ffc61a", l: "#ffe58a", d: "#c98f0a" },
    rows: ["slssssls", "ssssdsss", "sdssssss", "ssslssds", "lsssssss", "sssdssls", "sslsssss", "dssssdss"],
});
define_sound("crumble", #{ step: 3, volume: 35, fade: true, noise: "C8 A7 F7 D7 B6 G6 -" });

fn crumble() {
    let grains = falling.cells();
    grains.reverse();           // the lowest go first, to make room for the rest
    for grain in grains {
        let y = grain.y;
        while move_cell(grain.x, y, grain.x, y + 1) { y += 1; }
    }
    play("crumble");
}
