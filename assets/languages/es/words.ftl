### Partes de mensajes.

did_you_mean = ¿querías decir `{ $name }`?
called_from = en `{ $function }`, llamada desde { $place }
more_calls = ... y { $count } llamadas más
text = texto
list = un array
map = un mapa
number = un número
number_between = un número entero de { $low } a { $high }
true_or_false = true o false
settings = un grupo de líneas `nombre: valor`
picture = una lista de filas, como [.X., XXX]
offset = un par como [-1, 0]
list_of_text = un array de textos
list_with = un array que contiene { $item }
field_of = un tablero de { $width } por { $height }
not_a_number = NaN (el resultado de una cuenta como 0.0 / 0.0)
language_name = Español
values = { $count ->
    [one] 1 valor
   *[other] { $count } valores
}
nothing = nada
both = { $most } y { $last }
commas = { $most }, { $last }
whole_number = un número entero
decimal_number = un número decimal
character = un carácter
unit = nada, `()`
function = una función
field = un tablero
piece = una pieza
bag = una bolsa
tilemap = un mapa de baldosas
range = un rango
other_value = otra clase de valor
