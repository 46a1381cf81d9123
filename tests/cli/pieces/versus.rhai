fn two_players(rows, queue) {
    choose(3);
    scene(rows, queue);
}

fn heights() { players.map(|player| scene_rows(player.field).len()) }

fn test_each_key_fires_one_drill() {
    two_players(["...x....", "...x....", "...x...."], ["drill"]);
    tap("e");
    assert_eq(heights(), [2, 3]);
    slide("n", 2);
    assert_eq([heights(), players.map(|player| player.falling.data.shots)], [[2, 1], [2, 1]]);
}

fn test_a_persons_key_does_not_fire_the_bots_drill() {
    scene(["...x....", "...x...."], ["drill"]);
    tap("v");
    assert_eq(heights(), [1, 2]);
}

fn test_a_bomb_hits_and_pays_one_player() {
    two_players(["..xxx..."], ["bomb", "dot"]);
    tap("enter");
    assert_eq([heights(), players.map(|player| player.score)], [[1, 0], [0, 40]]);
}

fn test_a_fuse_counts_its_own_players_pieces() {
    two_players([], ["time bomb", "dot", "dot", "dot"]);
    slide("enter", 1);
    slide("space", 3);
    assert_eq(players.map(|player| player.field.cell_data(4, 19).fuse), [1, 3]);
}
