//! What the piece lab says.

problems! {
    nothing_dealt() = "this cart has no piece that a bag would deal", "define one whose `copies` is above 0";
    queue_too_long(most) = "the queue is longer than the limit of {most} pieces", "each piece makes about 25 times the work, and 7 take minutes";
}

phrases! {
    piece_copies(name, copies) = "{name} ({copies} in a bag)";
    more_pieces(drawn, all) = "These are the last {drawn} of {all} pieces. `--png FILE` draws them all.\n";
    method(games, width, height, most) = "A bot played {games} games with each set on a {width}x{height} field, stopping a game at {most} pieces.";
    own_row(life) = "  This cart's pieces:  {life}";
    standard_row(life) = "  The standard seven:  {life}";
    life(mean, low, high, lost, games) = "{mean} pieces a game (95% sure: {low} to {high}; it lost {lost} of {games})";
    life_unknown(low, games) = "more than {low} pieces a game (95% sure; it lost 0 of {games})";
    about(times) = "about {times} times";
    at_least(times) = "at least {times} times";
    harder(times) = "These pieces are harder: games with the standard seven last {times} as long.";
    easier(times) = "These pieces are easier: their games last {times} as long as with the standard seven.";
    alike() = "These games cannot tell the pieces from the standard seven. More `--games` would narrow it down.";
    alike_in_brief() = "These pieces play about like the standard seven.";
    lives_in_brief(own, standard) = "On a field only 7 rows high, a bot lasts about {own} pieces, against {standard}.";
    never_lost() = "The bot never lost with either set. A lower `--height` will tell them apart.";
    unplayable() = "No game got past its first piece.";
    hurts_most(name, life) = "{name} hurts most. Without it: {life}.";
    none_stands_out(name) = "No piece clearly hurts most. Leaving out {name} did best, but that may be luck.";
    cannot_spawn(name, width, height) = "{name} cannot spawn: it is {width} wide and {height} high, and does not fit in the empty field.";
    cannot_turn(name, spots) = "{name} cannot always turn {spots}. With `kicks: auto` it can wherever there is room.";
    climbs(name) = "{name} climbs: turning can lift it for ever with nothing to stand on. Put its level kicks before those that go up.";
    no_quirks() = "Every piece spawns, and turns at both walls and on the floor. None climbs.";
    at_start() = "where it starts";
    at_left_wall() = "at the left wall";
    at_right_wall() = "at the right wall";
    on_floor() = "on the floor";
    cut_short() = "Time ran out, so some games were not played. `--seconds` gives it longer.";
    scope() = "The lab judges shapes and kicks, not what a script makes a piece do.";
}
