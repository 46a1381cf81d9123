### Ratschläge, die ausprobiert wurden, und was sicher ist, wenn keiner hilft.

made_later = `{ $name }` gibt es hier noch nicht: das `let` dazu kommt erst in Zeile { $line }
    .hint = leg die Variable vor der Zeile an, die sie benutzt
outside_its_braces = `{ $name }` gibt es nur in den {"{"} {"}"}, die in Zeile { $line } beginnen, und das hier steht außerhalb
    .hint = eine Zeile, die `{ $name }` benutzt, muss vor deren `{"}"}` stehen
of_another_function = hier gibt es keine Variable namens `{ $name }`
    .hint = ein `{ $name }` einer anderen Funktion gibt es nur dort; hier kannst du { $known } benutzen, oder mit `let` oder `for` eine anlegen
write_instead = schreib `{ $ours }` statt `{ $theirs }`
in_quotes = das ist als Text gemeint, also setz es in Anführungszeichen: "{ $name }"
without_quotes = in Anführungszeichen ist es nur Text; lass sie weg: `{ $code }`
other_order = die Werte stehen in der falschen Reihenfolge; schreib `{ $ours }`
move_into_loop = verschieb das in die Schleife aus Zeile { $line }, vor deren `{"}"}`
move_into_braces = verschieb das in die Klammern aus Zeile { $line }, vor deren `{"}"}`
make_top_level = das `{ $name }` aus Zeile { $line } gibt es nur in `init`; um es zu teilen, schreib sein `let` außerhalb aller Funktionen
variables_here = hier kannst du { $known } benutzen; ein Text braucht Anführungszeichen, wie "{ $name }", und eine neue Variable braucht `let`
functions_here = prüf den Namen und die Werte, die dazugehören; dieses Modul hat { $known }
was_called = das hieß vorher `{ $name }`, und andere Zeilen benutzen diesen Namen noch
was_deleted = das wurde mit `{ $code }` angelegt, und das ist weg; ändere auch diese Zeile, oder setz es wieder ein
put_back = nach dieser Zeile wurde `{ $code }` gelöscht; damit kommt der Fehler nicht
from_this_change = ohne diese Änderung von dir passiert das nicht, also prüf die Werte hier und woher sie kommen
file_gone = { $file } fehlt jetzt in diesem Modul; hol die Datei zurück, dann geht das wieder
no_settings = dieses Modul hat keine cart.yaml; hol sie zurück, falls sie gelöscht wurde, oder leg eine mit `use: [{ $library }]` an
constant_stays = sie soll so bleiben; geändert wird das, was vor dem `=` oder dem Punkt steht
ends_up_as_color = dieses `{ $code }` kommt dort als Farbe an; eine Farbe ist ein Text, wie "cyan"
one_index = um etwas aus einem Array zu holen, rechne eine einzige ganze Zahl aus und schreib sie in [ ]
check_this = prüf diesen Teil der Zeile
check_the_call = prüf die Werte, die `{ $usage }` hier bekommt, und ihre Reihenfolge
check_the_kinds = prüf, was auf beiden Seiten des Zeichens steht; eine Zahl in Anführungszeichen ist Text
in_function = { $message } (in `{ $function }`, bei { $file }:{ $line })
in_line = { $message } (bei { $file }:{ $line })
with_values = es geht schief bei diesen Werten: { $values }; { $hint }
is = `{ $code }` ist { $value }
the_array = das Array { $items }
array_of = ein Array der Länge { $length }
map_with = eine Map mit { $keys }
the_text = der Text { $text }
empty_text = leerer Text, ""
works_on_map = `{ $code }` ist { $value }; hol etwas mit einem dieser Namen heraus, etwa `{ $example }`, oder alle Namen mit `.keys()`
works_on_array = `{ $code }` ist { $value }; hol ein Element mit seiner Nummer heraus, etwa `{ $code }[0]`
works_on_function = `{ $code }` ist eine Funktion; ruf sie mit runden Klammern auf, etwa `{ $code }(...)`
works_on_object = `{ $code }` ist { $value }; nach dem Punkt kann stehen: { $known }
works_on_single = `{ $code }` ist { $value }: ein einzelner Wert, kein Array und keine Map
still_being_made = das hier läuft, um `{ $name }` anzulegen, und kann `{ $name }` darum noch nicht benutzen; arbeite mit einer eigenen Variablen und gib sie mit `return` zurück
is_a_function = `{ $name }` ist eine Funktion, darin wird nichts gespeichert; ruf sie so auf: `{ $usage }`
compare_its_result = das gibt `{ $name }` zurück; ein Vergleich wie `... != ""` macht daraus true oder false, hier oder in ihrem `return`
or_make_it = { $hint }; wenn das in `{ $name }` stehen soll, leg die Variable zuerst mit `let` an
