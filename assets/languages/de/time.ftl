## The time bar

time_bar = Zeit
time_bar_tip = Spule bis zu fünf Minuten zurück und drücke dann Pause, um weiterzuspielen
seconds_ago = vor { $seconds } s
frame_number = Frame { $frame }
pause = Pause
pause_tip = das Spiel anhalten oder von hier weiterspielen
back = Zurück
back_tip = einen Frame zurück
step = Schritt
step_tip = einen Frame weiter
slow = Langsam
slow_tip = Zeitlupe
replay = Wiederholen
replay_tip = diesen Moment mit denselben Tasten und dem neuesten Code noch einmal spielen
restart = Neustart
restart_tip = das Modul neu starten
playing_again = Das Spiel wird nachgespielt ...
undo_take = Alten Verlauf zurückholen
undo_take_tip = Das Weiterspielen aus der Vergangenheit hat ersetzt, was danach kam. So holst du es zurück
restore_saves = Neueren Spielstand zurückholen
restore_saves_tip = Das Weiterspielen aus der Vergangenheit hat einen neueren Spielstand ersetzt, zum Beispiel Rekorde

## Inspect

inspect_hint = Was gelb ist, hat sich gerade geändert. Klicke auf eine Variable oder Zelle, um die Zeile zu sehen, die sie zuletzt geändert hat.
no_variables = Hier erscheinen Variablen, die außerhalb aller Funktionen mit `let` angelegt werden.
variables_at_end = Das sind die Variablen am Ende des Frames, nicht an der markierten Zeile.
variables_before_failure = Dieser Frame ist fehlgeschlagen. Das sind die Variablen von davor, nicht an der markierten Zeile.
own_variables = Das sind die Variablen deines eigenen Spiels, nicht die des Checks.
constants = Konstanten
unfold = { $name } aufklappen
fold = { $name } zuklappen
left_out =
    { $count ->
        [one] Ein weiterer Eintrag wird nicht gezeigt.
       *[other] { $count } weitere Einträge werden nicht gezeigt.
    }
picture_of = Bild von { $name }
variable_tip = Klicke, um die Zeile zu sehen, die { $name } zuletzt geändert hat
cell_tip = x { $x }, y { $y }. Klicke, um die Zeile zu sehen, die sie zuletzt geändert hat

## Stepping by line

pixel_tip = x { $x }, y { $y }. Klicke, um die Zeile zu sehen, die das gezeichnet hat
by_line = Zeile für Zeile
by_line_tip = diesen Frame Zeile für Zeile durchgehen
next_line = Nächste Zeile
next_line_tip = weiter zur nächsten Zeile, über Aufrufe hinweg
previous_line = Vorige Zeile
previous_line_tip = zurück zur Zeile davor, über Aufrufe hinweg
into = Hinein
into_tip = weiter, hinein in die Funktion, die diese Zeile aufruft
back_into = Rückwärts hinein
back_into_tip = zurück, hinein in die Funktion, die gerade zu Ende ging
out = Hinaus
out_tip = Weiter zur Zeile, die nach dieser Funktion läuft
stop_stepping = Beenden
stop_stepping_tip = Nicht mehr Zeile für Zeile gehen. Das Spiel bleibt angehalten
steps_bar = Schritte dieses Frames
step_of_frame = Schritt { $step } von { $steps } in Frame { $frame }
step_of_start = Schritt { $step } von { $steps } vor dem ersten Frame
step_of_redraw = Schritt { $step } von { $steps } in `draw`, das für deine Änderung noch einmal lief
outdated_trace = Der Code hat sich geändert, seit dieser Frame gespielt wurde. „Wiederholen“ (F9) spielt ihn mit dem neuen Code.
partial_trace = In diesem Frame liefen zu viele Zeilen oder zu tiefe Aufrufe, um allem zu folgen. Deshalb siehst du nur einen Teil.
in_library = Diese Zeile steht in der Bibliothek { $library }:
line_was = Diese Zeile wurde seitdem geändert. Sie lautete:
calls = Aufrufe bis hierher
call = { $function }, { $file }:{ $line }
call_at_top_level = außerhalb der Funktionen, { $file }:{ $line }
call_tip = Zu dieser Zeile zurückgehen
wrote = Diese Zeile änderte
read = Diese Zeile las
locals = Lokale Variablen davor
no_line_ran = In diesem Frame lief keine Zeile des Moduls.
nothing_earlier = Weiter zurück reicht die Aufzeichnung nicht.
nothing_later = Das ist die letzte Zeile, die lief.

## The margin

margin_of = Zeile { $line }
margin_tip = Klicke, um herauszufinden, wann sie lief, oder um dort anzuhalten
line_has_run = Zeile { $line } ist gerade gelaufen.
line_has_partly_run = Zeile { $line } ist gerade gelaufen, aber nicht ihr Teil `{ $statement }`
line_has_not_run = Zeile { $line } ist in letzter Zeit nicht gelaufen.
line_is_costly = Zeile { $line } ist gerade gelaufen und braucht { $percent } % der Zeit des Moduls.
line_not_running = Das Spiel kennt diese Zeile noch nicht. Mit Strg+S übernimmt es deine Änderungen.
no_code_here = In dieser Zeile läuft nichts.
about_statement = Zu `{ $statement }`
last_run = Dorthin, wo Zeile { $line } zuletzt lief
next_run = Dorthin, wo Zeile { $line } als Nächstes lief
pause_there = Anhalten, wenn Zeile { $line } läuft
no_pause_there = Nicht bei Zeile { $line } anhalten
stop_waiting = Nicht bei { $file }:{ $line } anhalten
stop_waiting_tip = Das Spiel hält an, wenn diese Zeile das nächste Mal läuft

## A failed check

in_failed_check = Das sind die Schritte von { $check }, bis zu der Stelle, an der der Check fehlschlug.
step_of_check = Schritt { $step } von { $steps } des Checks
no_failure = Zu { $check } gibt es keinen Fehlschlag, den du durchgehen könntest.
partial_check = In diesem Check liefen zu viele Zeilen, um alle zu zeigen. Deshalb siehst du nur einen Teil.
line_ran_in_check = Zeile { $line } ist in diesem Check gelaufen.
line_ran_partly_in_check = Zeile { $line } ist in diesem Check gelaufen, aber nicht ihr Teil `{ $statement }`
line_not_in_check = Zeile { $line } ist in diesem Check nicht gelaufen.
not_in_check = Diese Zeile ist in diesem Check nicht gelaufen.
not_earlier_in_check = Diese Zeile ist in diesem Check vorher nicht gelaufen.
not_later_in_check = Diese Zeile läuft in diesem Check danach nicht mehr.
outside_the_steps = Diese Zeile ist in diesem Check gelaufen, aber der gezeigte Teil verrät nicht, wann.

## Cost

cost_meter = Last
cost = Last { $percent } %
cost_tip = Wie viel von der Zeit eines Frames das Modul braucht. Klicke für die aufwendigsten Zeilen
cost_in_full = Das Modul braucht { $percent } % der Zeit eines Frames. Über 100 % wird das Spiel langsamer.
costly_line = { $percent } % davon in { $file }:{ $line }
