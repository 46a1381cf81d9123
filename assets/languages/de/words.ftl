### Teile von Meldungen.

did_you_mean = meintest du `{ $name }`?
called_from = in `{ $function }`, aufgerufen von { $place }
more_calls = ... und { $count } weitere Aufrufe
text = Text
list = ein Array
map = eine Map
number = eine Zahl
number_between = eine ganze Zahl von { $low } bis { $high }
true_or_false = true oder false
settings = eine Gruppe von Zeilen wie `name: wert`
picture = eine Liste von Reihen, wie [.X., XXX]
offset = ein Paar wie [-1, 0]
list_of_text = ein Array aus Texten
list_with = ein Array mit { $item } darin
field_of = ein Spielfeld von { $width } mal { $height }
not_a_number = NaN (das Ergebnis einer Rechnung wie 0.0 / 0.0)
language_name = Deutsch
values = { $count ->
    [one] 1 Wert
   *[other] { $count } Werte
}
nothing = nichts
both = { $most } und { $last }
commas = { $most }, { $last }
whole_number = eine ganze Zahl
decimal_number = eine Kommazahl
character = ein Zeichen
unit = nichts, `()`
function = eine Funktion
field = ein Spielfeld
piece = ein Stein
bag = ein Beutel
tilemap = eine Kachelkarte
range = ein Bereich
other_value = eine andere Art von Wert
