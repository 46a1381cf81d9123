### What the editors for pieces, sprites, sounds, colours and tilemaps say.

cannot_edit = `{ $path }` ist in cart.yaml so geschrieben, dass es sich von hier aus nicht sicher ändern lässt
    .hint = ändere es im Text von cart.yaml
name_missing = es braucht einen Namen
name_taken = den Namen `{ $name }` gibt es schon
    .hint = wähle einen anderen Namen
script_defines = ein Skript legt schon einen Stein namens `{ $name }` an
    .hint = wähle einen anderen Namen, oder ändere den Stein in seinem Skript
out_of_letters = `{ $name }` hat seine { $most } Buchstaben aufgebraucht
    .hint = male mit etwas, das es schon enthält
game_calls_no_hooks = dieses Spiel ruft kein Verhalten von Steinen auf und hat kein `field.lock(falling);`, nach dem das ginge
    .hint = schreibe `use: [piece_hooks]` in cart.yaml und `run_hook("on_land");` dorthin, wo ein Stein landet
would_not_start = nichts wurde geändert, denn das Spiel hätte einen Fehler: { $mistake }
piece_is_here = dieses Modul hat schon einen Stein namens `{ $name }`

## In every editor

copy = Kopieren
copy_tip = Erstellt eine Kopie unter neuem Namen.
delete = Löschen
delete_tip = Nimmt es aus dem Modul. Strg+Z holt es zurück.
is_in_use = { $name } wird benutzt
code_would_stop = Wenn es fehlt, hält das Spiel mit einem Fehler an, sobald es zu einer dieser Zeilen kommt.
settings_need_it = Es lässt sich nicht löschen, solange cart.yaml es für { $users } benutzt.
keep_it = Behalten
delete_anyway = Trotzdem löschen
was_deleted = { $name } ist gelöscht. Strg+Z holt es zurück.
used_at =
    { $count ->
        [one] Der Code benutzt es an einer Stelle:
       *[other] Der Code benutzt es an { $count } Stellen:
    }
less = { $name }: weniger
more = { $name }: mehr
swatch = Farbe { $name }
close = Schließen

## Pieces

new_piece = Neuer Stein
new_piece_tip = Legt einen Stein mit einer Zelle an.
name_the_piece = Wie heißt der neue Stein?
deal = Als Nächstes
deal_tip = Macht ihn zum nächsten Stein aus dem Beutel.
no_pieces = Dieses Modul hat keine Steine. Klicke auf Neuer Stein, um einen zu zeichnen.
stays_out = { $name } gehört zur Konsole und bleibt in der Liste, kommt aber in keinen Beutel mehr.
cells = Zellen
cells_tip = Klicke oder ziehe im Raster, um den Stein zu zeichnen.
copies = In jedem Beutel
piece_grid = Die Zellen des Steins
rotation = Drehung { $number }
needs_a_cell = Ein Stein braucht mindestens eine Zelle, darum ist das noch nicht gespeichert.
whole_piece = Ganzer Stein
whole_piece_tip = Eine angeklickte Farbe wird die Farbe des Steins.
single_cells = Einzelne Zellen
single_cells_tip = Klicke auf eine Farbe und dann auf die Zellen, die sie bekommen sollen.
no_plain_cells = Jede Zelle hat eine eigene Farbe. Klicke auf eine Zelle, damit sie die des Steins bekommt.
is_scripted = Ein Skript legt { $name } an, darum änderst du ihn dort:
comes_so_often =
    { $copies ->
        [0] Er ist in keinem Beutel.
        [one] Er ist einmal in jedem Beutel.
       *[other] Er ist { $copies }-mal in jedem Beutel.
    }
lab_says = Das Labor sagt
lab_is_playing = Ein Bot spielt mit diesen Steinen: { $percent } %
cart_does_not_start = Die Steine lassen sich nicht beurteilen, weil das Modul nicht startet.

## Kicks

kicks = Kicks
kicks_tip = Wohin der Stein auszuweichen versucht, wenn eine Drehung nicht passt.
kick_table = Tabelle
turn = Drehung
turn_tip = Von Drehung { $from } zu Drehung { $to }
kick_grid = Die Versuche dieser Drehung
kicks_help = Der gedrehte Stein probiert die nummerierten Plätze der Reihe nach, bis er passt. Die Mitte ist sein jetziger Platz. Ein Klick fügt einen Platz hinzu oder entfernt ihn.
needs_a_kick = Eine Drehung braucht mindestens einen Platz zum Probieren.
every_turn = Für jede Drehung
every_turn_tip = Gibt allen Drehungen des Steins diese Versuche.

## Behaviours

add_behaviour = Verhalten hinzufügen
add_behaviour_tip = Schreibt eine Funktion, die das Spiel für diesen Stein aufruft, und öffnet sie.
on_spawn = Wenn er erscheint
on_turn = Wenn er sich dreht
on_fall = Wenn er eine Reihe fällt
on_land = Wenn er landet
on_draw = Wenn er gezeichnet wird
on_level = Wenn ein Level beginnt
hook_not_called = Dieses Spiel ruft `{ $hook }` nie auf. Der Code von kistris zeigt, wo das hingehört.
function_missing = Diese Funktion gibt es nicht.
behaviour_file = Was der Stein { $name } tut.
hook_comment = Das Spiel ruft das bei `{ $hook }` auf. Ändere es, wie du magst.
bring = Aus anderem Modul
bring_tip = Kopiert einen Stein hierher, mit seinem Skript und seinen Klängen.
bring_title = Einen Stein aus einem anderen Modul kopieren
bring_piece = { $name } hierher kopieren
choose_a_cart = Wähle ein Modul, um seine Steine zu sehen.
other_cart_fails = Dieses Modul startet nicht: { $mistake }
piece_brought = { $name } ist jetzt in diesem Modul und kommt als Nächstes.
piece_brought_in_part = { $name } ist jetzt in diesem Modul, aber dieses Spiel ruft { $hooks } nie auf. Der Code von kistris zeigt, wo das hingehört.

## Colours

piece_named = Stein { $name }
new_colour = Neue Farbe
new_colour_tip = Nimmt diese Farbe unter einem Namen in die Palette auf, den der Code benutzen kann.
name_the_colour = Wie heißt die neue Farbe?
type_the_colour = Eine Farbe eintippen
reset_colour = Zurücksetzen
reset_colour_tip = Nimmt wieder die Farbe, die die Konsole unter diesem Namen hat.
rainbow = Regenbogen
red = Rot
green = Grün
blue = Blau
colour_usage = Im Code: clear_screen("{ $name }");

## Sprites and tilemaps

pen = Stift
pen_tip = Klicke oder ziehe, um zu malen. Mit der Tastatur: Pfeile bewegen, die Leertaste malt, Umschalt mit Pfeil zieht eine Linie.
fill = Füllen
fill_tip = Malt eine ganze Fläche aus, die gleich aussieht.
eraser = Radierer
eraser_tip = Macht Stellen durchsichtig.
pick = Pipette
pick_tip = Klicke ins Bild, um mit dem weiterzumalen, was dort ist.
flip_across = Spiegeln
flip_across_tip = Vertauscht links und rechts.
flip_down = Umdrehen
flip_down_tip = Vertauscht oben und unten.
width = Breite
height = Höhe
zoom_in = Größer
zoom_out = Kleiner
cells_cut = Das hat einen Teil des Bildes abgeschnitten. Strg+Z holt ihn zurück.
new_sprite = Neues Sprite
new_sprite_tip = Legt ein leeres Bild mit 8 mal 8 Pixeln an.
name_the_sprite = Wie heißt das neue Sprite?
import = Bild importieren
import_tip = Macht aus einem PNG, JPEG oder GIF Sprites. Du kannst die Datei auch hierher ziehen.
colors_reduced = Das Bild hatte zu viele Farben für ein gemaltes Sprite, darum hat es jetzt { $most }.
comes_from_file = Dieses Sprite kommt aus { $file }.
make_paintable = Hier bemalen
make_paintable_tip = Kopiert seine Pixel in cart.yaml. Die Datei bleibt, wie sie ist.
no_sprites = Dieses Modul hat keine Sprites. Klicke auf Neues Sprite, um eins zu malen.
sprite_canvas = Die Pixel des Sprites
sprite_usage = Im Code: sprite("{ $name }", x, y);
new_tilemap = Neue Kachelkarte
new_tilemap_tip = Legt eine leere Karte mit 20 mal 15 Kacheln an.
name_the_tilemap = Wie heißt die neue Kachelkarte?
tiles_are_sprites = Eine Kachelkarte ist ein Level aus Sprites. Male zuerst ein Sprite, zum Beispiel eine Wand.
go_to_sprites = Zu den Sprites
no_tilemaps = Dieses Modul hat keine Kachelkarten. Klicke auf Neue Kachelkarte, um aus seinen Sprites ein Level zu bauen.
tilemap_canvas = Die Kacheln der Karte
tile_named = Kachel { $name }
marker_named = Markierung { $letter }
tilemap_usage = Im Code: draw_tilemap(tilemap("{ $name }"), 0, 0);

## Sounds

new_sound = Neuer Klang
new_sound_tip = Legt einen kurzen Effekt an, der einmal abgespielt wird.
name_the_sound = Wie heißt der neue Klang?
new_music = Neue Melodie
new_music_tip = Legt ein Musikstück an, das sich immer wiederholt.
name_the_music = Wie heißt die neue Melodie?
tune_named = Melodie: { $name }
no_sounds = Dieses Modul hat keine Klänge. Klicke auf Neuer Klang, um einen zu machen.
listen = Anhören
listen_tip = Spielt es ab oder hält es an.
channel_in_use = Dieser Kanal hat Noten. Ein Klick ins Raster setzt eine Note, Ziehen nach rechts hält sie.
channel_is_free = Dieser Kanal hat noch keine Noten. Ein Klick ins Raster setzt eine Note, Ziehen nach rechts hält sie.
clear_channel = Kanal leeren
clear_channel_tip = Entfernt diesen Kanal. Strg+Z holt ihn zurück.
steps = Schritte
frames_a_step = Frames je Schritt
volume = Lautstärke
fade = Ausklingen
fade_tip = Lässt jede Note ausklingen.
roll = Die Noten
sound_usage = Im Code: play("{ $name }");
music_usage = Im Code: music("{ $name }");
on_frame = In jedem Frame, solange er fällt
on_action = Wenn man „use“ drückt
on_tick = Wenn ein späterer Stein landet
on_clear = Wenn seine Reihe verschwindet
on_draw_cell = Wenn eine liegende Zelle gezeichnet wird
