//! What the piece lab says.

messages! {
    problems {
        nothing_dealt();
        queue_too_long(most);
        no_such_hook(function);
        variable_spoilt(name);
        field_resized(width, height);
    }
    texts {
        piece_copies(name, copies);
        more_pieces(drawn, all);
        method(games, width, height, most);
        own_row(life);
        standard_row(life);
        life(mean, low, high, lost, games);
        life_unknown(low, games);
        harder(times);
        much_harder(times);
        easier(times);
        much_easier(times);
        alike();
        alike_in_brief();
        lives_in_brief(height, own, standard);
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
        scope_with_hooks();
        scope_without_variables();
        hook_failed(hook, piece, function);
        hook_never_ends(millions, hook, piece, function);
        cart_failed();
        stopped_for_work(games, steps);
        too_much_work();
        never_lost_in_brief(height, own, standard);
        hooks_in_brief();
        nothing_to_judge();
        too_big_to_judge(name, width, height);
        other_rules();
        judge_shapes_anyway();
        standard_seven();
        only_kicks_differ();
        life_and_points(life, points);
        points_in_brief(own, standard);
        chart_heading();
        effect(length, with, without);
        effect_shorter(times);
        effect_longer(times);
        effect_unclear();
        hook_acted(hook, acted, called);
        not_left_out(pieces);
    }
}
