compares_only = `==` vergleicht nur, und die Antwort wird weggeworfen
    .hint = um einen Wert in `{ $name }` zu speichern, schreib `=`
works_out_only = `{ $sign }` rechnet nur einen Wert aus, und der wird weggeworfen
    .hint = um `{ $name }` zu ändern, schreib `{ $ours }`
unused_answer = das Ergebnis von diesem `{ $sign }` wird weggeworfen
    .hint = speichere es in einer Variablen, oder frag es mit `if` ab
backwards_assignment = `{ $word }` ersetzt den Wert, denn Rhai liest es als `=` und ein Vorzeichen
    .hint = um den Wert um so viel zu ändern, schreib `{ $ours }`
chained_comparison = zwei Vergleiche kann man nicht verketten: der zweite bekommt das true oder false des ersten
    .hint = stell zwei Fragen: `{ $ours }`
needs_backticks = { $part } wird genau so angezeigt, weil dieser Text in doppelten Anführungszeichen steht
    .hint = um einen Wert einzusetzen, setz den Text zwischen Backticks, etwa `Punkte ${"{"}score{"}"}`
needs_dollar = die Klammern um `{ $name }` werden genau so angezeigt
    .hint = um den Wert einzusetzen, schreib ein `$` davor
changes_parameter = `{ $name }` ist eine Kopie des übergebenen Werts, also geht diese Änderung verloren
    .hint = schreib stattdessen `this` und ruf mit einem Punkt auf, etwa `thing.{ $function }(...)`; oder gib `{ $name }` zurück und speichere das Ergebnis
changes_hiding_parameter = das ändert den Parameter `{ $name }`, nicht die gleichnamige Variable der obersten Ebene
    .hint = um jene Variable zu ändern, nimm `{ $name }` aus den Klammern oder gib dem Parameter einen anderen Namen
hides_variable = dieses `let` legt ein zweites `{ $name }` an, das nie gelesen wird
    .hint = um `{ $name }` auf der obersten Ebene zu ändern, entferne `let`
uses_nothing = `{ $name }` gibt nichts zurück, aber hier wird das Ergebnis benutzt
    .hint = beende `{ $name }` mit `return` und einem Wert
drawn_too_early = was `{ $name }` hier zeichnet, ist nie zu sehen, denn `draw` löscht den Bildschirm bei { $place }
    .hint = verschieb es in `fn draw()`, hinter `clear_screen`
never_run = die Konsole wird `{ $name }` nie aufrufen
    .hint = die Konsole ruft stattdessen diese Funktion auf: `{ $callback }`
caret_for_power = `^` kippt Bits und rechnet keine Potenz
    .hint = für ein Quadrat schreib `** 2`
empty_block = `{"{"}{"}"}` ist ein leerer Block und ergibt nichts
    .hint = für eine leere Map schreib `#{"{"}{"}"}`
hidden_by_method = steht vor dem Punkt { $kind }, ruft `.{ $name }(...)` die Methode der Konsole auf und nie diese Funktion
    .hint = gib dieser Funktion einen anderen Namen
sides_swapped = das speichert in `{ $name }`, was dann nichts benutzt: die Seiten von `=` sind vertauscht
    .hint = was sich ändert, steht links: `{ $ours }`
replaces_parameter = `{ $name }` ist eine Kopie des übergebenen Werts, also geht diese Änderung verloren
    .hint = um den Wert zu behalten, speichere ihn in einer Variablen von außerhalb der Funktion, oder gib ihn mit `return` zurück
never_reached = das läuft nie, denn das `return` in Zeile { $line } hat die Funktion schon verlassen
    .hint = lösch dieses `return`, oder verschieb das hier darüber
one_round_only = jeder Weg durch diese Schleife endet mit `return`, also sieht sie nur das erste Element
    .hint = die Antwort, die alle braucht, kommt nach der `{"}"}` der Schleife
result_dropped = `{ $name }` gibt nur einen Wert zurück, und der wird hier weggeworfen
    .hint = speichere ihn mit `=` in einer Variablen, oder benutz ihn nach `return` oder `if`
escape_in_backticks = zwischen Backticks wird `{ $escape }` genau so gezeigt, wie es dasteht
    .hint = für eine neue Zeile häng "{ $escape }" in doppelten Anführungszeichen mit `+` an, oder beginn im Text selbst eine neue Zeile
lone_text = "{ $text }" steht nur hier; anderswo gehört "{ $near }" zu `{ $name }`
    .hint = Texte sind nur gleich, wenn jeder Buchstabe gleich ist; schreib "{ $near }"
variable_in_quotes = "{ $name }" in Anführungszeichen ist nur Text, und nichts benutzt die Variable `{ $name }`
    .hint = um ihren Wert zu benutzen, lass die Anführungszeichen weg
stores_what_is_taken = `{ $call }` gibt zurück, was es herausnimmt, also wird das in `{ $name }` gespeichert
    .hint = es ändert `{ $name }` von selbst; entferne `{ $name } =`
