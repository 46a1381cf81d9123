### What the piece lab says.

nothing_dealt = this cart has no piece that a bag would deal
    .hint = define one whose `copies` is above 0
queue_too_long = the queue is longer than the limit of { $most } pieces
    .hint = each piece makes about 25 times the work, and 7 take minutes
no_such_hook = there is no `fn { $function }`
    .hint = write it, or name another function
variable_spoilt = `{ $name }` no longer holds what the game keeps in it
    .hint = a hook may change `field`, `falling` and `bag`, but each must stay a field, a piece and a bag
field_resized = the field is no longer { $width } by { $height }
    .hint = write `new_field(field.width, field.height)`, so that the hook works in any game

## The verdict

piece_copies = { $name } ({ $copies } in a bag)
more_pieces = These are the last { $drawn } of { $all } pieces. `--png FILE` draws them all.
method = A bot played { $games } games with each set on a { $width }x{ $height } field, stopping a game at { $most } pieces.
own_row = This cart's pieces:  { $life }
standard_row = The standard seven:  { $life }
life = { $mean } pieces a game (95% sure: { $low } to { $high }; it lost { $lost } of { $games })
life_unknown = more than { $low } pieces a game (95% sure; it lost 0 of { $games })
harder = These pieces are harder: games with the standard seven last about { $times } times as long.
much_harder = These pieces are harder: games with the standard seven last at least { $times } times as long.
easier = These pieces are easier: their games last about { $times } times as long as with the standard seven.
much_easier = These pieces are easier: their games last at least { $times } times as long as with the standard seven.
alike = These games cannot tell the pieces from the standard seven. More games would narrow it down.
alike_in_brief = These pieces play about like the standard seven.
lives_in_brief = On a field only { $height } rows high, a bot lasts about { $own } pieces, against { $standard }.
never_lost = The bot never lost with either set. A lower `--height` will tell them apart.
unplayable = No game got past its first piece.
hurts_most = The piece { $name } hurts most. Without it: { $life }.
none_stands_out = No piece clearly hurts most. Leaving out { $name } did best, but that may be luck.
cannot_spawn = The piece { $name } cannot spawn: it is { $width } wide and { $height } high, and does not fit in the empty field.
cannot_turn = The piece { $name } cannot always turn { $spots }. With `kicks: auto` it can wherever there is room.
climbs = The piece { $name } climbs: turning can lift it for ever with nothing to stand on. Put its level kicks before those that go up.
no_quirks = Every piece spawns, and turns at both walls and on the floor. None climbs.
at_start = where it starts
at_left_wall = at the left wall
at_right_wall = at the right wall
on_floor = on the floor
cut_short = Time ran out, so some games were not played. `--seconds` gives it longer.
scope = The lab judges shapes and kicks, not what a script makes a piece do.
scope_with_hooks = The pieces' hooks ran, except those that draw. `--shapes-only` leaves them out.
scope_without_variables = No hook ran, because the cart has no `field` and `falling` for them to work on.

## Hooks

hook_failed = The `{ $hook }` hook of { $piece }, `{ $function }`, failed. The games were played without it.
hook_never_ends =
    { $millions ->
        [one] The `{ $hook }` hook of { $piece }, `{ $function }`, never ends, or needs more than a million steps. The games were played without it.
       *[other] The `{ $hook }` hook of { $piece }, `{ $function }`, never ends, or needs more than { $millions } million steps. The games were played without it.
    }
cart_failed = The cart failed to start for one of the games, so they were all played without hooks.
stopped_for_work =
    { $games ->
        [one] One game was stopped early, since its hooks took more than { $steps } steps a piece.
       *[other] { $games } games were stopped early, since their hooks took more than { $steps } steps a piece.
    }
too_much_work = The hooks do so much work that the games were too short to judge.

## In the studio

never_lost_in_brief = On a field only { $height } rows high, a bot never lost. It lasts more than { $own } pieces, against { $standard }.
hooks_in_brief = The pieces' behaviours were part of these games.
nothing_to_judge = No piece is in the bag, so there is nothing to judge.
too_big_to_judge = The lab cannot judge these pieces: { $name } does not fit in its field of { $width } by { $height }.
other_rules = The lab has no verdict on this game. It knows only games that deal from `new_bag()` and clear full rows.
judge_shapes_anyway = `--shapes-only` says how the shapes would play in such a game.
standard_seven = These are the standard seven pieces.
only_kicks_differ = Any difference above comes from how they turn, or from chance.
life_and_points = { $life }, and { $points } points a piece
points_in_brief = It scores { $own } points a piece, against { $standard }.
chart_heading = Each invented piece, against the same set without it. Shorter games go left, and longer ones right:
effect = { $length }; { $with } points a piece, against { $without }
effect_shorter = games last { $times } times as long without it
effect_longer = games last { $times } times as long with it
effect_unclear = no clear effect on how long games last
hook_acted = `{ $hook }` changed something in { $acted } of { $called } calls.
not_left_out = No game was played without these, so their effect is unknown: { $pieces }.
