// A worm never lies still. Whenever a piece lands, it crawls one step downhill, if there is a way.

const WAYS = [0, -1, 1];        // straight down, or else down to the left or to the right

define_piece("worm", #{
    shape: ["X"], color: "#e599a8", tile: "worm", by: "Minobox",
    data: #{ hint: "Crawls downhill into holes.", on_tick: "crawl" },
});
define_sprite("worm", #{
    colors: #{ w: "#e599a8", d: "#a85468", e: "black" },
    rows: [".wwww...", "wewewd..", "wwwwwd..", ".ddwwd..", "..wwd...", ".wwd..ww", ".wwwwwwd", "..ddddd."],
});
define_sound("squirm", #{ step: 2, volume: 30, fade: true, triangle: "C4 E4 C4 -" });

fn crawl(x, y) {
    for dx in WAYS {
        if move_cell(x, y, x + dx, y + 1) { return play("squirm"); }
    }
}
