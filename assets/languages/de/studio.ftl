### Was das Regal und das Studio sagen.

## Refusals

name_taken = `{ $name }` gibt es schon
    .hint = wähle einen anderen Namen
bad_ending = mit einer Datei namens `{ $name }` kann ein Modul nichts anfangen
    .hint = der Name eines Skripts endet auf .rhai, der eines Textes auf .md
last_file = `{ $name }` ist die einzige Datei des Moduls
    .hint = das ganze Modul löschst du im Regal
version_gone = diese Version von `{ $file }` gibt es nicht mehr
    .hint = wähle eine andere
nothing_to_open = in `{ $name }` ist kein Modul
    .hint = öffne ein gepacktes .png, eine .rhai-Datei, eine exportierte .html-Seite oder den Ordner oder das .zip eines Moduls

## Buttons that several screens have

ok = OK
cancel = Abbrechen
close = Schließen
stop = Stopp
dismiss = Hinweise: Klicke, um sie zu schließen
are_you_sure = Bist du sicher?
shelf = Regal
shelf_tip = zurück zu allen Modulen. Ungespeichertes bleibt erhalten.
play = Spielen
play_tip = speichern, und das Spiel füllt das Fenster
edit = Bearbeiten
edit_tip = dieses Modul ändern, während es läuft
help = Hilfe
help_tip = die Tasten zeigen
settings = Optionen
settings_tip = Größe, Kontrast, Ton, Sprache und dein Name
smaller = A-
smaller_tip = alles kleiner machen
larger = A+
larger_tip = alles größer machen
go_to_line = Zu { $file }, Zeile { $line }
just_now = gerade eben
minutes_ago = { $count ->
    [one] vor einer Minute
   *[other] vor { $count } Minuten
}
hours_ago = vor { $count } Stunden
days_ago = vor { $count } Tagen
rename_what = Ein neuer Name für { $name }

## The shelf

carry_on = Weitermachen
games = Spiele
lessons = Lektionen
carts_will_be_in = Wähle ein Spiel oder eine Lektion, oder zieh ein Modul auf dieses Fenster. Deine eigenen Module kommen nach { $folder }
new_cart = Neu
new_cart_tip = Ein eigenes Modul anfangen, mit einem kleinen Spiel als Start
open = Öffnen…
open_tip = ein Modul als Bild, einen Download oder einen Ordner öffnen
open_title = Datei oder Ordner öffnen
folder_above = Nach oben
folder_path = Ordner: Tippe einen Pfad oder füge ihn ein, und drücke Enter
open_this_folder = Diesen ganzen Ordner öffnen
nothing_in_folder = In diesem Ordner gibt es nichts zu öffnen.
download_all = Alles herunterladen
download_all_tip = Ein Zip mit all deinen Modulen und Rekorden, für einen anderen Computer
grade = Klasse bewerten
grade_tip = Für Lehrkräfte: heruntergeladene Abgaben bewerten
start = Anfangen
go_on = Weiter
open_chosen_tip = dieses Modul öffnen
copy = Kopieren
copy_tip = Aus diesem Modul ein eigenes machen
rename = Umbenennen
rename_tip = Diesem Modul einen anderen Namen geben
download = Herunterladen
download_tip = Ein Zip mit diesem Modul, seinen Versionen und Rekorden
delete = Löschen
delete_tip = Dieses Modul in den Papierkorb legen. Von dort kannst du es zurückholen.
bin = Papierkorb
bin_tip = Ein gelöschtes Modul zurückholen
bin_is_empty = Der Papierkorb ist leer.
restore = Zurückholen
erase = Endgültig löschen
erase_what = { $name } ist dann für immer weg, mit allen Versionen.
name_the_cart = Ein Name für das neue Modul
name_the_copy = Ein Name für die Kopie
my_game = Mein Spiel
copy_of = { $name } Kopie
card_is_broken = Hat einen Fehler
card_is_done = Geschafft
card_is_begun = Angefangen
card_is_new = Nicht angefangen
card_is_unsaved = Ungespeichert
card_progress = { $passed } von { $count } Checks
card_chosen = Gewählt: { $name }
choose_a_cart = Wähle ein Modul.
card_fault = { $name } läuft nicht. { $mistake }
cart_made = Dein neues Modul liegt unter { $place }
copy_made = Diese Kopie gehört dir, mit eigenen Rekorden: { $place }
earlier_copy = Das ist die Kopie, die du schon gemacht hast: { $place }
cart_deleted = { $name } liegt im Papierkorb. Von dort kannst du es zurückholen.
cart_restored = Es steht wieder im Regal: { $place }
carts_opened = { $count } Module stehen jetzt im Regal.
shelf_note = Jeder Ordner hier ist ein Minobox-Modul. Um weiterzumachen, wähle im Regal Öffnen… und dann das ganze Zip.

## The editing screen

tabs = Reiter
code = Code
code_tip = die Dateien des Moduls
pieces = Steine
pieces_tip = zeichne einen Stein, und er fällt ins Spiel
colours = Farben
colours_tip = die Farben im laufenden Spiel ändern
sprites = Sprites
sprites_tip = kleine Bilder malen
sounds = Klänge
sounds_tip = Klänge und Musik schreiben
tilemaps = Kachelkarten
tilemaps_tip = Level aus Sprites bauen
inspect = Untersuchen
inspect_tip = zusehen, wie sich die Variablen ändern
checks = Checks
checks_tip = die Tests des Moduls, bei jedem Speichern
versions = Versionen
versions_tip = eine Datei so zurückholen, wie sie war
save = Speichern
save_tip = speichern, und das Spiel läuft mit der Änderung weiter
wide = Breit
wide_tip = mehr Platz für den Code
lesson_width = Breite der Lektion
game_width = Breite des Spiels
the_game = Das Spiel
game_has_keys = Tasten steuern das Spiel. F5: zum Code
code_has_keys = Spielen: Klick aufs Spiel oder F5
lesson = Lektion
log = Ausgabe
empty_log = Was das Modul ausgibt, steht hier. Probiere print(frame());
mend_settings_first = In cart.yaml ist ein Fehler. Behebe ihn zuerst.
picture_missing = Das Bild { $file } lässt sich nicht zeigen. { $description }

## A lesson's steps

lesson_start = Start
lesson_more = Ende
step_number = Schritt { $step }
the_goal = Das Ziel dieser Lektion
previous_page = Zurück
next_page = Nächster Schritt
first_step = Zu Schritt 1
to_the_end = Zum Ende

## Files

name_the_file = Ein Name für die neue Datei
file_deleted = { $file } ist gelöscht. Unter Versionen kannst du die Datei zurückholen.
main_is_deleted = Das Spiel beginnt in { $file } und läuft ohne diese Datei nicht.
draft_restored = Deine ungespeicherten Änderungen an { $file } sind wieder da. Strg+S speichert sie.
clash = Ein anderes Programm hat { $file } geändert, während du daran gearbeitet hast. Deine Änderungen sind noch da, und die andere Version steht unter Versionen.
other_windows_draft = Text, der hier in { $file } getippt wurde und den ein anderes Fenster nicht hatte, steht unter Versionen.
cart_written_again = Das Modul wurde verschoben oder gelöscht. Darum ist es ganz neu geschrieben worden, als { $place }
not_saved = Deine Arbeit ließ sich nicht speichern
unwritten_explained = Ein Teil davon steht noch in keiner Datei und geht verloren, wenn du das Modul jetzt verlässt. Schaffe Speicherplatz und versuche es noch einmal, oder speichere eine Kopie.
copy_the_text = Meinen Text kopieren
text_copied = Dein Text ist in der Zwischenablage. Füge ihn an einem sicheren Ort ein, zum Beispiel in eine Nachricht an dich selbst.
try_again = Noch einmal
save_a_copy = Kopie speichern
leave_anyway = Trotzdem verlassen
looks_like_a_copy = { $copy } sieht aus wie eine Kopie von { $original }, wie OneDrive oder Dropbox sie anlegen. Wähle, mit welcher Datei du weitermachst. Die andere bleibt unter Versionen.
use_this_one = { $file } nehmen
copy_chosen = Es gibt wieder nur eine Datei { $file }. Der andere Text steht unter Versionen.

## Versions

no_versions = Jedes Mal, wenn du eine Datei speicherst, bleibt die Version davor hier erhalten.
version_row = { $file }, { $reason }
kept_at_a_save = vor dem Speichern
kept_from_a_clash = von einem anderen Programm gespeichert
kept_unsaved = woanders getippt und nie gespeichert
kept_deleted = beim Löschen
kept_from_other_copy = aus der anderen Kopie
bring_back = Zurückholen
bring_back_tip = Diese Version nehmen. Die jetzige bleibt auch erhalten.
brought_back = Diese Version von { $file } ist zurück. Die ersetzte steht in der Liste.
file_is_back = { $file } ist wieder da.
same_as_now = Diese Version ist genau wie die jetzige Datei.
would_change = Zeilen mit - verschwinden, Zeilen mit + kommen zurück.
not_text = Das ist ein Bild, darum gibt es keine Zeilen zu vergleichen.
line_number = Zeile { $line }

## Checks

mark_passed = Bestanden
mark_failed = Nicht bestanden
mark_waiting = Noch nicht gelaufen
all_pass = { $count ->
    [one] Der Check ist bestanden!
   *[other] Alle { $count } Checks bestanden!
}
some_pass = { $passed } von { $count } bestanden
checking = Check { $number } von { $count }, Frame { $frames }
starting_checks = Die Checks starten
checks_stopped = Du hast die Checks gestoppt.
run_again = Erneut prüfen
checks_cannot_run = Die Checks können nicht laufen
save_to_check = Speichere (Strg+S), um deine neuen Änderungen zu prüfen.
see_it_fail = Zusehen, wie es schiefgeht
playing_the_check = Der Check läuft noch einmal. Frames bisher: { $frames }
lesson_done = Gut gemacht! Gib deine Arbeit ab, probiere die Zusatzaufgabe, oder hol dir im Regal (F2) die nächste Lektion.

## Sharing and handing in

share = Teilen
share_tip = Das Modul als Link, Text, Bild oder Webseite weitergeben, oder ein Bildschirmfoto oder GIF machen
share_title = Dieses Modul teilen
cartridge = Modul als Bild
cartridge_tip = Ein Bild, in dem das ganze Modul steckt
web_page = Webseite
web_page_tip = Eine Datei, die in jedem Browser läuft
zip = Zip
zip_tip = Das Modul mit Versionen und Rekorden, zum Weitermachen an einem anderen Computer
screenshot = Bildschirmfoto
screenshot_tip = Das Spiel, wie es jetzt ist ({ $keys })
gif = GIF
gif_tip = Die letzten acht Sekunden ({ $keys })
making_a_gif = Das GIF entsteht
exported = Gespeichert als { $place }
has_a_mistake = Im Modul ist ein Fehler. { $mistake }
hand_in = Abgeben
hand_in_anyway = Trotzdem abgeben
hand_in_tip = Speichern und die Datei für deine Lehrkraft erstellen
handed_in = Das ist die Arbeit von { $pupil }. Gib deiner Lehrkraft jetzt diese Datei: { $place }

## Settings

size = Größe
percent = { $percent } %
high_contrast = Hoher Kontrast
language = Sprache

## The list of keys

keys = Tasten
ctrl = Strg
shift = Umschalt
space = Leertaste
enter = Enter
tip_with_keys = { $keys }: { $tip }
keys_anywhere = Überall
keys_shelf = Im Regal
keys_time = Zeit
keys_editing = Bearbeiten
key_help = diese Tasten
key_shelf = zurück zum Regal
key_edit = bearbeiten oder in voller Größe spielen
key_gif = die letzten Sekunden als GIF
key_full_screen = Vollbild
key_screenshot = ein Bildschirmfoto speichern
key_restart = das Modul neu starten
key_zoom = alles größer, kleiner oder wie üblich
key_buttons = zu den Knöpfen; Tab führt zum nächsten
key_open_chosen = das gewählte Modul öffnen
key_open = eine Datei öffnen
key_pause = Pause oder weiterspielen
key_step = einen Frame vor oder zurück
key_slow = Zeitlupe
key_replay = mit dem neuen Code wiederholen
key_line = eine Zeile vor oder zurück
key_into = in einen Aufruf, vor oder zurück
key_save = speichern: das Spiel übernimmt es
key_focus = zwischen Spiel und Code wechseln
key_tabs = die Reiter
key_wide = mehr Platz für den Code
key_undo = rückgängig, wiederherstellen
key_clipboard = ausschneiden, kopieren, einfügen
key_select_all = alles auswählen
key_find = suchen, ersetzen
key_find_next = die nächste Stelle, oder die davor
key_definition = dorthin, wo ein Name definiert ist, und zurück
key_bracket = zur passenden Klammer
key_comment = auskommentieren oder zurück
key_offer = Namen vorschlagen
key_indent = Vorschlag annehmen oder einrücken; ausrücken
key_words = wortweise springen
key_number = eine Zahl oder die gewählten Noten höher oder tiefer
key_leave = dann Tab: aus dem Code heraus
key_rename = überall umbenennen
key_tidy = Einrückung aufräumen
