### Was ein laufendes Spiel über sich sagt.

old_version_runs = Die letzte fehlerfreie Version läuft weiter.
waiting_for_edit = Behebe den Fehler und speichere. Strg+R startet neu.
saves_unread = Das Spiel startet ohne seinen Spielstand: { $why } ({ $path })
saves_unwritten = Das Spiel kann nicht speichern, aber du kannst weiterspielen: { $why } ({ $path })
saves_set_aside = Der Spielstand war beschädigt, darum fängt das Spiel neu an. Er liegt als Sicherung in { $path }
newer_saves = der Spielstand hat das Format { $format } und braucht ein neueres Minobox

replay_line = eine Eingabezeile beginnt mit der Nummer eines Frames, nicht mit `{ $word }`
    .hint = zum Beispiel `10 tap enter`
replay_number = hier muss eine ganze Zahl stehen, nicht `{ $word }`
    .hint = benutze nur Ziffern
replay_no_key = `{ $command }` braucht eine Taste
    .hint = zum Beispiel `10 { $command } left`
replay_extra = `{ $word }` bleibt am Ende dieser Zeile übrig
    .hint = schreibe nur eine Eingabe in jede Zeile
replay_saved = der Spielstand in dieser Zeile ist beschädigt
    .hint = nimm neu auf, oder lösche die Zeile, um ohne Spielstand zu beginnen
replay_saved_too_big = der Spielstand in dieser Zeile liegt über der Grenze von 1 MB
    .hint = nimm neu auf, oder lösche die Zeile, um ohne Spielstand zu beginnen
replay_crowded = Frame { $frame } hat mehr als die erlaubten 10.000 Tastendrücke
    .hint = verteile sie auf mehr Frames
replay_too_long = dieser Frame liegt über der Grenze von { $most }
    .hint = eine Sekunde hat 60 Frames
saves_clashed = Dieses Spiel ist zweimal offen, und beide haben gespeichert. Bestenlisten behalten die Einträge von beiden. Die übrigen Werte des anderen liegen in der Sicherung { $backup }
saves_replaced = Das Weiterspielen aus der Vergangenheit hat neuere Daten überschrieben. Die Zeitleiste kann sie zurückholen.
saves_restored = Der neuere Spielstand ist wieder da.
take_replaced = Du spielst aus der Vergangenheit weiter. Das ersetzt die Tasten, die danach kamen. Die Zeitleiste kann das rückgängig machen.
take_undone = Deine früheren Tasten sind wieder da.
relapse = Das Spiel lief dort weiter, wo es stand, und traf auf denselben Fehler. Wenn deine Änderung stimmt, hat eine Variable noch einen falschen Wert von vorher: Starte neu (Strg+R).
restart_to_see = { $count ->
    [one] { $names } behält seinen Wert, solange das Spiel läuft.
   *[other] { $names } behalten ihre Werte, solange das Spiel läuft.
} Starte mit Strg+R neu, um deine Änderung zu sehen.

## Der Debugger

never_happened = Das ist seit dem Start des Spiels nicht passiert.
not_run_since = Diese Zeile läuft in den späteren Frames der Zeitleiste nicht.
before_the_history = Das ist in der Zeit, die das Spiel aufgezeichnet hat, nicht passiert.
changed_by_edit = Deine Änderung hat diesen Wert gesetzt, und keine Zeile hat ihn seitdem verändert.
too_many_steps = Es ist in diesem Frame passiert, aber er hat zu viele Schritte oder zu tiefe Aufrufe, um die Zeile zu finden.
not_run_since_written = Diese Zeile ist nicht gelaufen, seit sie geschrieben oder zuletzt geändert wurde.
fails_before_it_runs = Mit diesen Tasten bleibt das Spiel mit einem Fehler stehen, bevor diese Zeile läuft.
pause_is_gone = Die Zeile, bei der das Spiel anhalten sollte, gibt es nicht mehr. Es hält dort also nicht an.
too_long_to_tell = Dieser Frame hat zu viele Schritte oder zu tiefe Aufrufe, um zu sagen, ob es hier passiert ist.
init_not_run = Dein neues `init` ist noch nicht gelaufen. Drücke Neustart (Strg+R), damit es läuft.
