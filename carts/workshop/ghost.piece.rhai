// A ghost goes through the stack, and comes to rest in the deepest hole under it.

define_piece("ghost", #{
    shape: ["X"], color: "#e6ecff", tile: "ghost", by: "Minobox",
    passes: true,
    data: #{ hint: "Sinks into the deepest hole.", on_land: "sigh" },
});
define_sprite("ghost", #{
    colors: #{ w: "#e6ecff", e: "#27305c" },
    rows: ["..wwww..", ".wwwwww.", "wwewweww", "wwewweww", "wwwwwwww", "wwweewww", "wwwwwwww", "w.ww.ww."],
});
define_sound("sigh", #{ step: 4, volume: 45, fade: true, triangle: "E5 G5 B5 G5 E5 C5 - -" });

fn sigh() {
    play("sigh");
}
