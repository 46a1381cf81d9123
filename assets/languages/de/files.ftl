### Was mit den Dateien eines Moduls und mit gepackten Modulen schiefgehen kann.

unreadable = `{ $path }` lässt sich nicht lesen: { $why }
    .hint = prüfe den Namen, und ob du die Datei öffnen darfst
not_a_file = `{ $path }` ist keine gewöhnliche Datei
    .hint = gib den Namen einer Datei an
not_a_cart = `{ $path }` ist kein Modul
    .hint = ein Modul ist ein Ordner mit einer main.rhai darin, eine einzelne .rhai-Datei, ein gepacktes .png, eine Abgabe, eine exportierte Seite oder eine Datei mit einem Modul als Text
no_main = in `{ $folder }` gibt es keine main.rhai
    .hint = jedes Modul braucht eine; hol sie zurück, falls sie gelöscht oder umbenannt wurde, oder fang mit `minobox new my-game` ein Modul an
no_main_but = in `{ $folder }` gibt es keine main.rhai
    .hint = hol sie zurück, falls sie gelöscht wurde; oder, wenn `{ $other }` das Spiel ist, benenne die Datei in main.rhai um
txt_ending = der Name `{ $name }` hat `.txt` am Ende
    .hint = benenne die Datei in `{ $meant }` um; wähle im Windows-Editor beim Speichern den Typ „Alle Dateien“
twin_files = das Modul hat sowohl `{ $first }` als auch `{ $second }`
    .hint = behalte nur eine der beiden Dateien
link_out_of_cart = `{ $name }` ist ein Link auf etwas außerhalb des Moduls
    .hint = kopiere die Datei in den Ordner des Moduls
file_too_big = `{ $path }` ist größer als die erlaubten { $megabytes } MB
    .hint = prüfe, ob es die richtige Datei ist
too_many_files = das Modul hat mehr als die erlaubten { $most } Dateien
    .hint = lege einige davon zusammen
too_many_lines = das Modul hat { $lines } Zeilen Skript, und erlaubt sind { $most }
    .hint = mach es kürzer
line_too_long = diese Zeile ist länger als die erlaubten { $most } Bytes
    .hint = teile sie in mehrere Zeilen auf
newer_format = diese Datei hat das Format { $found }, und dieses Minobox liest nur bis Format { $known }
    .hint = hol dir ein neueres Minobox, um sie zu öffnen
just_a_picture = `{ $file }` ist nur ein Bild, ohne Modul darin
    .hint = Chat-Programme entfernen das Modul aus einem Bild; lass es dir als Datei schicken
no_cart_inside = in `{ $file }` ist kein Modul
    .hint = nenne eine Abgabe, ein gepacktes Modul oder ein exportiertes Spiel
several_carts_inside = `{ $file }` enthält mehrere Module: { $carts }
    .hint = öffne die Datei mit `minobox edit`, oder entpacke sie und nenne einen der Ordner
pack_damaged = `{ $file }` ist abgeschnitten oder beschädigt
    .hint = kopiere die Datei noch einmal, oder lade sie neu herunter
pack_path = in diesem gepackten Modul heißt eine Datei `{ $name }`, und das ist kein gewöhnlicher Dateiname
    .hint = es wurde nichts geschrieben; bitte darum, dass es neu gepackt wird
bad_name = `{ $name }` geht nicht als Name einer Datei oder eines Ordners
    .hint = nimm Buchstaben, Ziffern, - und _
not_portable = unter Windows kann keine Datei `{ $name }` heißen, darum wurde das Modul nicht gepackt
    .hint = benenne sie um, mit Buchstaben, Ziffern, - und _; Namen wie aux, con und nul sind vergeben
conflicted_copy = `{ $copy }` sieht aus wie eine Kopie von `{ $original }`, wie OneDrive oder Dropbox sie anlegen
    .hint = behalte die richtige als `{ $original }` und nimm die andere aus dem Modul; `minobox edit` bietet dir beide an
unwritable = `{ $path }` lässt sich nicht schreiben: { $why }
    .hint = prüfe, ob es den Ordner gibt, ob du dort schreiben darfst und ob noch Platz ist
would_overwrite = `{ $path }` sieht aus wie ein Teil eines Moduls und wurde darum nicht überschrieben
    .hint = wähle einen anderen Namen
not_your_shelf = `{ $path }` enthält die Arbeit einer anderen Person und bleibt darum, wo es ist
    .hint = wähle zuerst diese Person, oder mach eine Kopie
folder_in_use = `{ $path }` gibt es schon
    .hint = wähle einen anderen Namen; es wurde nichts geändert

packed = Gepackt in { $path }. Verschicke es als Datei: Chat-Programme entfernen das Modul aus einem Bild.
folder_left_out = Der Ordner `{ $name }` wird weggelassen: Ein Modul hat nur Dateien.
cart_made =
    { $path } ist fertig. Spiele es mit:

        minobox run { $path }

    Ändere dann seine main.rhai oder cart.yaml und speichere: Das Spiel läuft mit der Änderung weiter.
    Oder nimm die Editoren in der Konsole:

        minobox edit { $path }
