cannot_tidy = nichts wurde eingerückt, weil diese Klammer oder dieses Anführungszeichen kein Gegenstück hat
    .hint = behebe das zuerst
mend_before_renaming = Umbenennen geht erst, wenn dieser Fehler behoben ist: { $mistake }
nothing_to_rename = hier gibt es nichts umzubenennen
    .hint = setze den Cursor auf den Namen einer Variablen, einer Funktion, eines Steins, Sprites oder Klangs, einer Melodie oder einer Kachelkarte
belongs_to_console = der Name `{ $name }` gehört der Konsole
console_calls = die Konsole ruft `{ $name }` unter diesem Namen auf, darum muss er bleiben
library_needs = { $library } braucht den Namen `{ $name }`, darum muss er bleiben
    .hint = wenn dein Spiel diese Bibliothek nicht braucht, nimm sie in cart.yaml aus `use:` heraus
lesson_needs = diese Lektion und ihre Checks brauchen den Namen `{ $name }`, darum muss er bleiben
is_a_key = `{ $name }` ist ein Schlüssel oder eine Eigenschaft, und andere Werte können denselben Namen benutzen
    .hint = nimm Suchen und Ersetzen, und sieh dir jede Stelle an
is_not_defined = in diesem Modul gibt es keine Definition, in der `{ $name }` ausgeschrieben steht
is_standard_piece = `{ $name }` ist einer der sieben Steine der Konsole und käme neben dem umbenannten zurück
    .hint = mach eine Kopie davon unter dem neuen Namen
not_an_identifier = `{ $name }` kann kein Name im Code sein
    .hint = nimm die Buchstaben a bis z, Ziffern und `_`, und fang mit einem Buchstaben an
not_a_name = ein Name hat höchstens { $most } Zeichen, keine Leerzeichen am Rand und weder Anführungszeichen noch `\` oder `$`
name_is_reserved = `{ $name }` ist für die Sprache reserviert
    .hint = wähle einen anderen Namen
would_be_confused = bei { $place } würde `{ $name }` dann etwas anderes bedeuten
    .hint = wähle einen anderen Namen
would_change_tests = eine Funktion ist nur dann ein Test, wenn ihr Name mit `test_` anfängt, also würden danach andere Tests laufen
would_be_a_mistake = dieser Name würde einen Fehler verursachen: { $mistake }
cannot_follow = in { $file } ist nicht sicher, welches `{ $name }` welches ist
    .hint = nimm Suchen und Ersetzen, und sieh dir jede Stelle an
doubt_dot_call = Was hier aufgerufen wird, hängt vom Wert vor dem Punkt ab.
doubt_built = Hier wird im Spiel ein Name zusammengesetzt. Er lässt sich nicht automatisch ändern.
doubt_read = Hier wird der Name vielleicht angezeigt oder als Text benutzt. Das würde sich mit ändern.
doubt_kept = Hier wird ein Name gespeichert oder wieder gelesen. Gespeichertes behält den alten Namen.
doubt_same_name = Das heißt genauso, meint aber vielleicht etwas anderes.
doubt_two_meanings = Dieser Text benennt auch etwas anderes, das seinen Namen behält.
doubt_new_name = Dieser Text hat schon den neuen Namen und würde dann dasselbe meinen.
doubt_letters = Ein Buchstabe hier steht vielleicht für den Stein.
doubt_color = Ohne `color` ergibt sich die Farbe aus dem Namen. Jetzt ist sie { $color }.
cannot_undo = das Umbenennen wird in allen Dateien zugleich rückgängig gemacht, und { $file } wurde seitdem geändert
    .hint = mach erst diese Änderung rückgängig, oder benenne zurück
cannot_redo = das Umbenennen geschieht in allen Dateien zugleich, und { $file } ist nicht mehr wie damals
    .hint = benenne noch einmal um
changed_meanwhile = nichts wurde umbenannt, weil sich das Modul inzwischen geändert hat
    .hint = fang mit dem Umbenennen noch einmal an
rename_thing_tip = Gibt ihm einen anderen Namen, auch im Code.
renamed_places = `{ $old }` heißt jetzt an { $count ->
        [one] { $count } Stelle
       *[other] { $count } Stellen
    } `{ $new }`.
and_restarted = { $done } Das Spiel hat neu begonnen.
rename_undone = Der alte Name ist in allen Dateien zurück.
rename_redone = Der neue Name ist in allen Dateien zurück.
rename_to = { $old } in { $new } umbenennen?
doubts_explained = Der Name ändert sich an { $count ->
        [one] { $count } Stelle
       *[other] { $count } Stellen
    }. Die Zeilen unten sind unsicher, darum verhält sich das Spiel danach vielleicht anders. Wo ein Kästchen steht, hake es an, um auch dort umzubenennen.
rename_here = In { $file }, Zeile { $line } umbenennen
look_first = Geht zu dieser Zeile und benennt nichts um.
rename_anyway = Trotzdem umbenennen
undo_tip = Die letzte Änderung rückgängig machen
redo_tip = Wiederherstellen, was rückgängig gemacht wurde
gone_again = `{ $name }` ist wieder weg.
