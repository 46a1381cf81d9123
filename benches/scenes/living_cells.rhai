// Joins kistris. It fills the well with 150 cells that each have a hook, and drops a piece every half second.

const LIVING = #{ i: "ice 0", t: "time bomb 0", g: "gold 0", v: "vine 0", w: "worm 0", a: "acid 0" };

fn keep_busy() {
    if frame() == 0 {
        let rows = ["iii....iii"];
        while rows.len() < 17 { rows += ["itgv.waiti", "giwit.vtia"]; }
        set_scene(rows, LIVING, ["ghost 0", "ghost 0", "ghost 0"]);
    } else if frame() % 30 == 0 {
        falling = field.dropped(falling);
        land();
    }
    if screen != "play" { throw "the game is over"; }
}
