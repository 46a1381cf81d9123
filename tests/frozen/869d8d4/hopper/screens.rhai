fn say(words, y) { text(words, 160, y, "white", #{ align: "center" }); }
fn high_scores_action() { "start" }
fn high_scores_banner() { if lives > 0 { "HOME AT LAST!" } else { "GAME OVER" } }

fn draw() {
    let scroll = clamp(frog.x - 140, 0, max(0, world.width * TILE - 320)).to_int();
    clear_screen(["day", "noon", "dusk"][level % 3]);
    draw_tilemap(tilemap("far_away"), -scroll / 4, 16);   // what is far away moves slowly
    camera(scroll, 0);
    draw_tilemap(world, 0, 0);
    for beetle in beetles { sprite("beetle", beetle.x - 8, beetle.y - 10 - frame() / 8 % 2, #{ flip_x: beetle.dx > 0 }); }
    let is_hopping = frog.air > 0 || (abs(frog.dx) > 0.5 && frame() % 12 < 6);
    sprite(if is_hopping { "leaping" } else { "sitting" }, frog.x - 8, frog.y - 14, #{ flip_x: frog.left });
    camera(0, 0);
    fill_rect(0, 0, 320, 13, "navy");
    if screen == "title" { return draw_title(); }
    say(if screen == "paused" { `PAUSED - ${key_label("pause")} to go on` } else { `♥ ${lives}    Level ${level + 1}    Score ${score}` }, 2);
    high_scores_draw();
}

fn draw_title() {
    say(`${key_label("left")} ${key_label("right")} run    ${key_label("jump", 2)} jump    ${key_label("pause")} pause`, 2);
    fill_rect(62, 20, 196, 182, "navy");
    text("HOPPER", 162, 22, "lime", #{ size: 4, align: "center" });
    high_scores_draw_table("hopper", 70, 64);
    if frame() % 60 < 40 { say(`Press ${key_label("start")} to play`, 188); }
}
