### Was Lektionen sagen.

no_such_lesson = es gibt keine Lektion { $number }
    .hint = sie gehen von 1 bis { $count }; `minobox lesson` zählt sie auf

lesson_made =
    { $path } ist angelegt. Öffne es, mit Text und Checks neben dem Code:

        minobox edit { $path }

    Oder lies lesson.md, nimm `minobox run` mit einem beliebigen Editor und prüfe mit `minobox test`.
lesson_title = Lektion { $number }: { $title }
how_to_start = `minobox lesson 1 -o my-lesson` schreibt eine Vorlage. Die Lektionen stehen auch im Regal, das `minobox` öffnet.

project_starts_afresh = ein Projekt fängt neu an, darum kann nichts mitkommen
    .hint = lass `--from` weg
game_carried = Deine eigene Arbeit kommt mit: { $came }.
game_partly_carried = Das kommt mit: { $came }. Das bleibt in deiner früheren Lektion: { $stayed }. { $file } zeigt es und sagt, warum.
game_not_carried = Das bleibt in deiner früheren Lektion: { $stayed }. { $file } zeigt es und sagt, warum.
left_behind = Was in Lektion { $lesson } geblieben ist
left_behind_explained = Nichts ist verloren: Dort ist noch alles da. Wenn dir eine eigene Zeile fehlt, kopiere sie in eine der Funktionen am Ende von main.rhai, die als deine markiert sind. Die kommen in spätere Lektionen mit.
lesson_has_its_own = Diese Lektion braucht ihre eigene Fassung davon.
only_for_practice = Das war nur zum Üben.
no_place_here = Das Spiel dieser Lektion benutzt es nicht.
gives_an_error = In dieser Lektion führt es zu einem Fehler: { $error }
breaks_the_game = Damit würde das Spiel dieser Lektion seine eigenen Regeln brechen.
is_unfinished = Damit schlägt ein Check von Lektion { $lesson } fehl, darum bekommst du die Fassung des Kurses.
no_time_to_try = Die Zeit hat nicht gereicht, um auszuprobieren, ob es hier funktioniert.
hint_for_step = Ein Tipp zu Schritt { $step }: { $hint } Mehr steht in hints.md.
used_show_me = hat „Zeig es mir“ geöffnet bei { $count ->
        [one] Schritt
       *[other] den Schritten
    } { $steps }
first_hint = Ein Tipp
next_hint = Noch ein Tipp
show_me = Zeig es mir
show_me_is_recorded = Deine Lehrkraft sieht, dass du „Zeig es mir“ geöffnet hast. Deine Punkte bleiben gleich.
show_me_title = Die Zeilen von Schritt { $step }
show_me_explained = Vergleiche beide und verbessere deine Zeilen selbst, wenn du kannst. Oder setze diese ein. Dein Text bleibt dann unter Versionen, und Strg+Z holt ihn zurück.
your_lines = Deine jetzt
lines_of_step = Die des Schritts
lines_afterwards = Danach
put_them_in = Einsetzen
step_again = Diesen Schritt neu anfangen
step_again_explained = Das nimmt zurück, was du getippt hast, während dieser Schritt zu sehen war. Dein Text bleibt unter Versionen, und Strg+Z holt ihn zurück.
take_it_back = Zurücknehmen
step_is_untouched = Du hast seit dem Anfang dieses Schritts nichts geändert. Ältere Texte findest du unter Versionen.
bring_game = Mein Spiel aus Lektion { $lesson } holen
bring_game_explained = Deine Arbeit an den Schritten dieser Lektion bleibt. Jeder Text, der ersetzt wird, bleibt unter Versionen.
bring_it = Holen
nothing_to_bring = In Lektion { $lesson } ist nichts von dir, was nicht schon hier ist.
more_to_bring = Dein Spiel in Lektion { $lesson } hat Dinge, die noch nicht hier sind. Du kannst sie auf der Seite „Start“ holen.
plain_starter = Die einfache Vorlage nehmen
plain_starter_explained = Das fängt die ganze Lektion neu an, ohne dein eigenes Spiel. Alles, was du jetzt hast, bleibt unter Versionen.
start_afresh = Neu anfangen
is_the_plain_starter = Das ist schon die einfache Vorlage.
show_left_behind = Was nicht mitgekommen ist
help_with_step = Hilfe zu Schritt { $step }
lesson_break = Zwischenstopp
all_tools = Alle Werkzeuge
all_tools_tip = Die anderen Reiter, die Dateien und die Zeitleiste zeigen
projects = Projekte
new_lesson = Neue Lektion
new_lesson_tip = Für Lehrkräfte: eine eigene Lektion schreiben, mit einer kleinen als Start
name_the_lesson = Ein Name für die neue Lektion
my_lesson = Meine Lektion
has_the_lines = Du hast die Zeilen dieses Schritts schon. Wenn es noch nicht klappt, geh die früheren Schritte durch, auf denen dieser aufbaut. Speichere dann und drücke Strg+R.
later_step_would_go = Diese Zeilen reichen nur bis Schritt { $step }. Was du für Schritt { $later } in dieselbe Funktion geschrieben hast, kann richtig sein, auch wenn es rot ist. Beim Einsetzen würde es wegfallen.
own_would_go = Davon hast du auch hier eine eigene Fassung. Sie kann neuer sein als die in Lektion { $lesson } und würde ersetzt: { $names }.
