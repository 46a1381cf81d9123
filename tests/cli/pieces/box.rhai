fn test_acid_eats_two_cells_and_is_used_up() {
    scene(["...xx...", "...xx...", "...xx..."], ["acid", "dot", "dot", "dot", "dot"]);
    land();
    for i in 0..2 { slide("left", 3); land(); }
    assert_eq(seen(), ["d..aa...", "d..gg..."]);
    slide("left", 3);
    land();
    assert_eq(seen(), ["d.......", "d.......", "d..gg..."]);
}

fn test_bomb_blows_a_round_hole() {
    scene(["xxxxxxx.", "xxxxxxx.", "xxxxxxx."], ["bomb", "dot"]);
    land();
    assert_eq(seen(), ["g.....g.", "gg...gg.", "ggggggg."]);
}

fn test_comet_pays_less_the_longer_it_falls() {
    let points = [0, 30].map(|wait| {
        scene([], ["comet", "dot"]);
        step(wait);
        land();
        scored()
    });
    assert(points[0] > 150 && points[0] - points[1] in 30..=32, `${points}`);
}

fn test_drill_shoots_three_times() {
    scene(["...x....", "...x....", "...x....", "...x....", "...x...."], ["drill", "dot"]);
    tap("v");
    assert_eq(seen().len(), 4);
    slide("v", 4);
    assert_eq(seen().len(), 2);
}

fn test_ghost_sinks_into_the_deepest_hole() {
    scene(["..xxx...", "..x.x...", "..xxx...", "..x.x...", "..xxx..."], ["ghost", "dot"]);
    land();
    assert_eq(seen(), ["..ggg...", "..g.g...", "..ggg...", "..ggg...", "..ggg..."]);
}

fn test_gold_doubles_its_clear() {
    define_piece("brass", #{ shape: ["X.", "XX"], copies: 0 });
    let points = [["brass", "xx...xxx"], ["brass", "xxx..xxx"], ["gold", "xxx..xxx"]].map(|try_out| {
        scene([try_out[1]], [try_out[0], "dot"]);
        land();
        scored()
    });
    assert(points[1] > points[0], "a clear is worth something");
    assert_eq(points[2] - points[0], 2 * (points[1] - points[0]));
}

fn test_ice_takes_two_clears() {
    define_piece("lid", #{ shape: ["XXX..XXX"], copies: 0 });
    scene(["xxx..xxx"], ["ice", "lid", "dot", "dot", "dot"]);
    land();
    assert_eq(seen(), ["...ii..."]);
    land();
    if field.width == 10 {
        slide("left", 4);
        land();
        slide("right", 5);
        land();
    }
    assert_eq(seen(), []);
}

fn test_a_cell_that_was_only_given_a_name_gets_that_pieces_data() {
    scene(["xxx..xxx"], ["mason", "dot"]);
    land();
    assert_eq(seen(), ["....i..."]);
}

fn test_jelly_falls_in_lumps() {
    scene([".....x..", ".....x..", ".....x.."], ["jelly", "dot"]);
    land();
    assert_eq(seen(), [".....j..", ".....j..", ".....g..", "..jj.g..", "..j..g.."]);
}

fn test_sand_crumbles() {
    scene(["..x.....", "..x.x..."], ["sand", "dot"]);
    land();
    assert_eq(seen(), ["..s.....", "..s.s...", "..gss...", "..gsg..."]);
}

fn test_sprout_grows_as_it_falls() {
    scene([], ["sprout", "dot"]);
    hold("down");
    while seen().is_empty() { step(1); }
    assert(seen().reduce(|cells, row| cells + row.split("s").len() - 1, 0) >= 4, `${seen()}`);
}

fn test_stranger_has_a_new_shape_on_each_level() {
    scene([], ["dot"]);
    let first = piece("stranger").cells();
    run_level_hooks();
    assert_eq([piece("stranger").cells().len(), piece("stranger").cells() == first], [5, false]);
}

fn test_time_bomb_goes_off_three_pieces_later() {
    scene([".xxxxx..", ".xxxxx.."], ["time bomb", "dot", "dot", "dot", "dot"]);
    land();
    for i in 0..2 { slide("left", 3); land(); }
    assert_eq(seen(), ["...t....", "dggggg..", "dggggg.."]);
    slide("left", 3);
    land();
    assert_eq(seen(), ["d.......", "dg...g..", "dggggg.."]);
}

fn test_vine_spreads_and_the_row_that_it_fills_clears() {
    scene([".x......", "xx..xxxx"], ["vine", "dot", "dot"]);
    land();
    assert_eq(seen(), [".g......", "gg.vgggg"]);
    slide("left", 2);
    land();
    step(30);
    assert_eq(seen(), [".d......", ".g......"]);
}

fn test_worm_crawls_downhill() {
    scene(["...xx..."], ["worm", "dot", "dot"]);
    land();
    slide("right", 3);
    land();
    assert_eq(seen(), ["..wgg.d."]);
}

fn test_all_of_them_together() {
    let names = piece_names().filter(|name| has_hooks(name) && piece(name).copies > 0);
    assert_eq(names.len(), 14);
    for round in 0..2 {
        scene(["xxx.xxxx", "xxxx.xxx", "xx.xxxxx"], shuffled(names));
        for name in names {
            slide(["left", "right"][random(0, 1)], random(0, 4));
            tap("v");
            tap("space");
            step(4);
        }
        assert(scored() > 0, "the comet has paid");
    }
}
