### Was Fenster, Bildschirm und Lautsprecher sagen.

no_display = es gibt keinen Bildschirm, auf dem sich ein Fenster öffnen lässt
    .hint = starte das auf einem Desktop, oder nimm `minobox run CART --headless`
window_failed = das Fenster funktioniert nicht: { $why }
    .hint = `minobox run CART --headless` braucht kein Fenster
built_without_window = dieses Minobox wurde ohne das Feature `window` gebaut
    .hint = füge `--headless` hinzu, oder baue es mit den Standard-Features
no_gpu = Hier funktioniert kein Grafiktreiber, deshalb zeichnet Minobox mit dem Prozessor.
no_sound = Hier funktioniert kein Audiogerät, deshalb spielt Minobox ohne Ton.
window_title = { $cart } - Minobox
