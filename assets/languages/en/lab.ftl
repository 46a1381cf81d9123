### What the piece lab says.

nothing_dealt = this cart has no piece that a bag would deal
    .hint = define one whose `copies` is above 0
queue_too_long = the queue is longer than the limit of { $most } pieces
    .hint = each piece makes about 25 times the work, and 7 take minutes

piece_copies = { $name } ({ $copies } in a bag)
more_pieces = These are the last { $drawn } of { $all } pieces. `--png FILE` draws them all.{"\u000A"}
method = A bot played { $games } games with each set on a { $width }x{ $height } field, stopping a game at { $most } pieces.
own_row = {"  "}This cart's pieces:  { $life }
standard_row = {"  "}The standard seven:  { $life }
life = { $mean } pieces a game (95% sure: { $low } to { $high }; it lost { $lost } of { $games })
life_unknown = more than { $low } pieces a game (95% sure; it lost 0 of { $games })
about = about { $times } times
at_least = at least { $times } times
harder = These pieces are harder: games with the standard seven last { $times } as long.
easier = These pieces are easier: their games last { $times } as long as with the standard seven.
alike = These games cannot tell the pieces from the standard seven. More `--games` would narrow it down.
alike_in_brief = These pieces play about like the standard seven.
lives_in_brief = On a field only 7 rows high, a bot lasts about { $own } pieces, against { $standard }.
never_lost = The bot never lost with either set. A lower `--height` will tell them apart.
unplayable = No game got past its first piece.
hurts_most = { $name } hurts most. Without it: { $life }.
none_stands_out = No piece clearly hurts most. Leaving out { $name } did best, but that may be luck.
cannot_spawn = { $name } cannot spawn: it is { $width } wide and { $height } high, and does not fit in the empty field.
cannot_turn = { $name } cannot always turn { $spots }. With `kicks: auto` it can wherever there is room.
climbs = { $name } climbs: turning can lift it for ever with nothing to stand on. Put its level kicks before those that go up.
no_quirks = Every piece spawns, and turns at both walls and on the floor. None climbs.
at_start = where it starts
at_left_wall = at the left wall
at_right_wall = at the right wall
on_floor = on the floor
cut_short = Time ran out, so some games were not played. `--seconds` gives it longer.
scope = The lab judges shapes and kicks, not what a script makes a piece do.
