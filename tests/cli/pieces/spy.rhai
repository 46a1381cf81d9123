let heard = [];

define_piece("spy", #{ shape: ["XX"], copies: 0, data: #{
    on_spawn: "spawned", on_turn: "turned", on_fall: "fell", on_land: "landed", on_draw: "drawn", on_level: "levelled",
    on_frame: "waited", on_action: "used", on_tick: "ticked", on_clear: "cleared", on_draw_cell: "lay",
} });

fn hear(what) { if what !in heard { heard.push(what); } }
fn spawned() { hear("spawn"); }
fn turned() { hear("turn"); }
fn fell() { hear("fall"); }
fn landed() { hear(`land ${field.cells_of("spy").len()}`); }
fn drawn() { hear("draw"); }
fn levelled() { hear(`level ${level}`); }
fn waited() { hear("frame"); }
fn used() { hear("action"); }
fn ticked(x, y) { hear(`tick ${field.height - y} with ${lines}`); }
fn cleared(x, y) { hear(`clear ${field.height - y} with ${lines}`); }
fn lay(x, y) { hear("cell"); }
