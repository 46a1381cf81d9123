### Was die Befehle sagen.

no_such_cart = es gibt kein Modul namens `{ $name }`
    .hint = nenne einen Ordner, eine .rhai-Datei, ein gepacktes .png, eine Abgabe, eine exportierte Seite, eine Datei mit einem Modul als Text oder eines von diesen: { $bundled }
no_such_language = Minobox spricht kein `{ $code }`
    .hint = nimm eine von diesen: { $known }
same_file = `{ $path }` wird zweimal genannt, und Schreiben würde den Inhalt zerstören
    .hint = gib jeder Datei einen eigenen Namen; nichts wurde verändert
no_tests = dieses Modul hat keine Tests
    .hint = schreibe eine `fn test_etwas() {"{"} ... {"}"}` in eine Datei namens tests.rhai
cart_changed = das Modul hat sich verändert, seit `{ $path }` aufgenommen wurde
    .hint = es kann anders verlaufen

what_a_cart_is = Ein Modul ist ein Ordner, eine .rhai-Datei, ein gepacktes .png, eine Abgabe, eine exportierte Seite, eine Datei mit einem Modul als Text oder eines der mitgelieferten: { $bundled }.
test_passed = ok    { $name }
test_failed = FAIL  { $name }
test_summary = { $passed } bestanden, { $failed } nicht bestanden
edit_taken = Das Modul wurde neu geladen.
no_mistakes = Keine Fehler gefunden.
check_summary = { $errors } Fehler, { $warnings ->
    [one] 1 Warnung
   *[other] { $warnings } Warnungen
}

## Verfolgen

trace_too_long = Frame { $frame } hat zu viele Schritte, um ihn zu verfolgen
    .hint = `minobox run --profile` zeigt, welche Zeilen die meiste Arbeit machen
never_drawn = bis zum Ende von Frame { $frame } hat nichts bei { $x },{ $y } gezeichnet
    .hint = das Bild ist am Anfang schwarz; versuche einen späteren Frame
no_such_variable = auf der obersten Ebene gibt es keine Variable und keinen Teil davon namens `{ $name }`
    .hint = `minobox run --state` schreibt sie alle auf
trace_is_partial = Der Frame geht weiter. Das sind nur seine ersten { $count } Anweisungen.
in_frame = Frame { $frame }
before_frame = beim Start, vor Frame { $frame }
called_from = aufgerufen von { $line }
not_a_pixel = schreibe es wie 160,120, mit x von 0 bis 319 und y von 0 bis 239
costliest_lines = Die aufwendigsten Zeilen mit ihrem Anteil an der Zeit:
misleading_ending = `{ $path }` wurde als { $format } geschrieben, was der Name nicht sagt. Nimm { $flag } für eine solche Datei.
