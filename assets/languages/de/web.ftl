### Was das Exportieren sagt.

no_runtime = dieses Minobox wurde ohne die Web-Laufzeit gebaut
    .hint = führe `scripts/build-web` im Quellordner aus und baue Minobox neu, oder lege eine minobox.html neben das Programm
runtime_damaged = minobox.html ist beschädigt oder eine andere Seite
    .hint = führe `scripts/build-web` im Quellordner aus, um eine neue zu bekommen

exported = Nach { $path } exportiert. Das Spiel läuft in jedem Browser, auch ohne Netz.
not_a_page_name = ein Export ist eine Webseite und kann darum nicht `{ $path }` heißen
    .hint = lass den Namen mit .html enden; `minobox pack` macht ein Bild, einen Text oder einen Link
exported_as_it_is = Nach { $path } exportiert, mit diesem Fehler darin.
