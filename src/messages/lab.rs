//! What the piece lab says.

messages! {
    problems {
        nothing_dealt();
        queue_too_long(most);
    }
    texts {
        piece_copies(name, copies);
        more_pieces(drawn, all);
        method(games, width, height, most);
        own_row(life);
        standard_row(life);
        life(mean, low, high, lost, games);
        life_unknown(low, games);
        about(times);
        at_least(times);
        harder(times);
        easier(times);
        alike();
        alike_in_brief();
        lives_in_brief(own, standard);
        never_lost();
        unplayable();
        hurts_most(name, life);
        none_stands_out(name);
        cannot_spawn(name, width, height);
        cannot_turn(name, spots);
        climbs(name);
        no_quirks();
        at_start();
        at_left_wall();
        at_right_wall();
        on_floor();
        cut_short();
        scope();
    }
}
