## Files

files = Datei
no_files = Dieses Modul hat keine Dateien zum Bearbeiten. Wähle „Neue Datei“ im Menü „Datei“.
new_file = Neue Datei
rename_file = { $file } umbenennen
delete_file = { $file } löschen
restore_file = { $file } zurückholen
open_file = { $file } öffnen
choose_file = Eine Datei wählen
code_of = Text von { $file }

## The menu

more = Mehr
undo = Rückgängig
redo = Wiederherstellen
cut = Ausschneiden
copy = Kopieren
paste = Einfügen
select_all = Alles auswählen
comment_out = Kommentar ein oder aus
offer_names = Namen vorschlagen
go_to_bracket = Zur passenden Klammer
go_to_definition = Zur Definition
go_back = Von der Definition zurück
find_and_replace = Suchen und ersetzen

## Finding

find = Suchen
find_tip = Text in allen Dateien suchen
text_to_find = Gesuchter Text
previous = Aufwärts
previous_tip = Umschalt+Enter: die Stelle davor
next = Abwärts
next_tip = die nächste Stelle
close = Schließen
close_tip = Esc: zurück zum Code
match_case = Groß/klein
whole_words = Ganze Wörter
this_file_only = Nur diese Datei
replacing = Auch ersetzen
not_in_cart = Nicht in diesem Modul
not_in_file = Nicht in dieser Datei
place_of = { $index } von { $count }
places =
    { $count ->
        [one] { $count } Stelle
       *[other] { $count } Stellen
    }
replace_with = Ersetzen durch
replace = Ersetzen
replace_tip = Diese Stelle ersetzen und zur nächsten gehen
replace_all = Alle ersetzen
replace_all_tip = Alle gefundenen Stellen ersetzen
replaced =
    { $places ->
        [one] { $places } Stelle
       *[other] { $places } Stellen
    } in { $files ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    } ersetzt.
undo_replacing = Überall rückgängig
undo_replacing_tip = Zurückholen, was „Alle ersetzen“ geändert hat

## Names and help

hint = Ändere etwas und drücke Strg+S: Das Spiel läuft mit der Änderung weiter. Setze den Cursor auf einen Namen, um mehr zu erfahren, oder auf eine Zahl, um sie zu ziehen.
tab_leaves = Tab springt jetzt zum nächsten Bedienelement. Mit jeder anderen Taste tippst du weiter.
tab_key = Tab
take_offer = { $name } schreiben
made_at = Dieser Name wird in { $file } in Zeile { $line } angelegt.
no_name_here = Setze den Cursor zuerst auf den Namen einer Funktion oder Variablen.
not_defined_in_code = `{ $name }` ist nicht in den Skripten dieses Moduls definiert. Die Leiste unter dem Code erklärt, was es ist.
in_library = Das steht in der Bibliothek { $library }, die zu Minobox gehört.

## Mistakes

problem_at = { $file }:{ $line }: { $message }
problems =
    { $count ->
        [one] { $count } Problem
       *[other] { $count } Probleme
    }
go_there = Zeigen
next_problem = Nächstes
go_to_problem = Zur Zeile gehen
mend = Beheben
mend_tip = Diese Änderung für mich machen und speichern. Strg+Z nimmt sie zurück

## Numbers and colours

drag = ziehen
drag_number = Die Zahl ziehen
drag_tip = Klicke auf eine Zahl, ziehe sie dann zur Seite und schau auf das Spiel. Auch { $up } und { $down } ändern sie.
pick_colour = Farbe wählen
pick_colour_tip = Das Spiel ändert sich, während du wählst
change_colour = Die Farbe { $name } ändern
done = Fertig
tidy_already = Die Einrückung ist schon aufgeräumt.
more_offers = { $count } weitere
first_offers = Zum Anfang
show_more_offers = Weitere Namen zeigen
rename_everywhere = Überall umbenennen
tidy = Einrückung aufräumen
