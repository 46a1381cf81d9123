### What the piece lab says.

nothing_dealt = dieses Modul hat keinen Stein, der aus einem Beutel käme
    .hint = lege einen an, dessen `copies` größer als 0 ist
queue_too_long = die Folge ist länger als die erlaubten { $most } Steine
    .hint = jeder Stein macht etwa 25-mal so viel Arbeit, und 7 dauern Minuten
no_such_hook = es gibt kein `fn { $function }`
    .hint = schreibe es, oder nenne eine andere Funktion
variable_spoilt = `{ $name }` enthält nicht mehr das, was das Spiel darin aufbewahrt
    .hint = ein Hook darf `field`, `falling` und `bag` ändern, aber sie müssen ein Spielfeld, ein Stein und ein Beutel bleiben
field_resized = das Spielfeld ist nicht mehr { $width } mal { $height } groß
    .hint = schreibe `new_field(field.width, field.height)`, damit der Hook in jedem Spiel funktioniert

## The verdict

piece_copies = { $name } ({ $copies } in einem Beutel)
more_pieces = Das sind die letzten { $drawn } von { $all } Steinen. `--png DATEI` zeichnet alle.
method = Ein Bot hat mit jedem Satz { $games } Spiele auf einem Spielfeld von { $width }x{ $height } gespielt, jedes mit höchstens { $most } Steinen.
own_row = Die Steine des Moduls:  { $life }
standard_row = Die üblichen sieben:    { $life }
life = { $mean } Steine je Spiel (zu 95 % sicher: { $low } bis { $high }; er verlor { $lost } von { $games })
life_unknown = mehr als { $low } Steine je Spiel (zu 95 % sicher; er verlor 0 von { $games })
harder = Diese Steine sind schwerer: Spiele mit den üblichen sieben dauern etwa { $times }-mal so lang.
much_harder = Diese Steine sind schwerer: Spiele mit den üblichen sieben dauern mindestens { $times }-mal so lang.
easier = Diese Steine sind leichter: Ihre Spiele dauern etwa { $times }-mal so lang wie mit den üblichen sieben.
much_easier = Diese Steine sind leichter: Ihre Spiele dauern mindestens { $times }-mal so lang wie mit den üblichen sieben.
alike = Diese Spiele zeigen keinen Unterschied zu den üblichen sieben. Mehr Spiele würden es genauer machen.
alike_in_brief = Diese Steine spielen sich etwa wie die üblichen sieben.
lives_in_brief = Auf einem nur { $height } Reihen hohen Spielfeld schafft ein Bot etwa { $own } Steine, sonst { $standard }.
never_lost = Der Bot hat mit keinem der beiden Sätze verloren. Eine kleinere `--height` zeigt den Unterschied.
unplayable = Kein Spiel kam über den ersten Stein hinaus.
hurts_most = Der Stein { $name } schadet am meisten. Ohne ihn: { $life }.
none_stands_out = Kein Stein schadet klar am meisten. Ohne { $name } lief es am besten, aber das kann Glück sein.
cannot_spawn = Der Stein { $name } kann nicht erscheinen: Er ist { $width } breit und { $height } hoch und passt nicht ins leere Spielfeld.
cannot_turn = Der Stein { $name } kann sich { $spots } nicht immer drehen. Mit `kicks: auto` geht es überall, wo Platz ist.
climbs = Der Stein { $name } klettert: Durch Drehen kann er frei in der Luft immer höher steigen. Setze seine waagrechten Kicks vor die nach oben.
no_quirks = Jeder Stein erscheint und dreht sich an beiden Wänden und am Boden. Keiner klettert.
at_start = am Start
at_left_wall = an der linken Wand
at_right_wall = an der rechten Wand
on_floor = am Boden
cut_short = Die Zeit war um, darum wurden manche Spiele nicht gespielt. `--seconds` gibt mehr Zeit.
scope = Das Labor beurteilt Formen und Kicks, nicht was ein Skript einen Stein tun lässt.
scope_with_hooks = Die Hooks der Steine liefen mit, außer denen, die zeichnen. `--shapes-only` lässt sie weg.
scope_without_variables = Kein Hook lief, weil das Modul kein `field` und `falling` hat, mit denen sie arbeiten könnten.

## Hooks

hook_failed = Der Hook `{ $hook }` von { $piece }, `{ $function }`, hatte einen Fehler. Die Spiele liefen ohne ihn.
hook_never_ends =
    { $millions ->
        [one] Der Hook `{ $hook }` von { $piece }, `{ $function }`, endet nie oder braucht mehr als eine Million Schritte. Die Spiele liefen ohne ihn.
       *[other] Der Hook `{ $hook }` von { $piece }, `{ $function }`, endet nie oder braucht mehr als { $millions } Millionen Schritte. Die Spiele liefen ohne ihn.
    }
cart_failed = Das Modul startete für eines der Spiele nicht, darum liefen alle ohne Hooks.
stopped_for_work =
    { $games ->
        [one] Ein Spiel wurde vorzeitig beendet, weil seine Hooks mehr als { $steps } Schritte pro Stein brauchten.
       *[other] { $games } Spiele wurden vorzeitig beendet, weil ihre Hooks mehr als { $steps } Schritte pro Stein brauchten.
    }
too_much_work = Die Hooks arbeiten so viel, dass die Spiele für ein Urteil zu kurz waren.

## In the studio

never_lost_in_brief = Auf einem nur { $height } Reihen hohen Spielfeld hat ein Bot nie verloren. Er schafft mehr als { $own } Steine, sonst { $standard }.
hooks_in_brief = Das Verhalten der Steine gehörte zu diesen Spielen dazu.
nothing_to_judge = Kein Stein ist im Beutel, also gibt es nichts zu beurteilen.
too_big_to_judge = Das Labor kann diese Steine nicht beurteilen: { $name } passt nicht in sein Spielfeld von { $width } mal { $height }.
other_rules = Das Labor hat zu diesem Spiel kein Urteil. Es kennt nur Spiele, die Steine aus `new_bag()` ziehen und volle Reihen abräumen.
judge_shapes_anyway = `--shapes-only` sagt, wie sich die Formen in so einem Spiel spielen würden.
standard_seven = Das sind die üblichen sieben Steine.
only_kicks_differ = Ein Unterschied oben kommt davon, wie sie sich drehen, oder vom Zufall.
life_and_points = { $life }, und { $points } Punkte je Stein
points_in_brief = Er holt { $own } Punkte je Stein, gegenüber { $standard }.
chart_heading = Jeder erfundene Stein, verglichen mit demselben Satz ohne ihn. Kürzere Spiele gehen nach links, längere nach rechts:
effect = { $length }; { $with } Punkte je Stein, gegenüber { $without }
effect_shorter = ohne ihn dauern Spiele { $times }-mal so lang
effect_longer = mit ihm dauern Spiele { $times }-mal so lang
effect_unclear = kein klarer Einfluss auf die Spieldauer
hook_acted = `{ $hook }` hat bei { $acted } von { $called } Aufrufen etwas verändert.
not_left_out = Ohne diese Steine wurde nicht gespielt, darum ist ihre Wirkung unbekannt: { $pieces }.
