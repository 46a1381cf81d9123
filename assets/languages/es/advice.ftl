### Consejos que se han probado, y lo que es seguro cuando ninguno funciona.

made_later = aquí `{ $name }` aún no existe: su `let` viene después, en la línea { $line }
    .hint = créala antes de la línea que la usa
outside_its_braces = `{ $name }` solo existe dentro de las {"{"} {"}"} que empiezan en la línea { $line }, y esto queda fuera
    .hint = una línea que usa `{ $name }` debe ir antes de su `{"}"}`
of_another_function = aquí no hay ninguna variable llamada `{ $name }`
    .hint = la `{ $name }` de otra función solo existe allí; aquí puedes usar { $known }, o crear una con `let` o `for`
write_instead = escribe `{ $ours }` en lugar de `{ $theirs }`
in_quotes = es un texto, así que ponlo entre comillas: "{ $name }"
without_quotes = entre comillas es solo un texto; quítalas: `{ $code }`
other_order = los valores están en otro orden; escribe `{ $ours }`
move_into_loop = mueve esto dentro del bucle de la línea { $line }, antes de su `{"}"}`
move_into_braces = mueve esto dentro de las llaves de la línea { $line }, antes de su `{"}"}`
make_top_level = la `{ $name }` de la línea { $line } solo existe en `init`; para compartirla, pon su `let` fuera de todas las funciones
variables_here = aquí puedes usar { $known }; un texto lleva comillas, como "{ $name }", y una variable nueva necesita `let`
functions_here = revisa el nombre y los valores que recibe; este cartucho tiene { $known }
was_called = antes esto se llamaba `{ $name }`, y otras líneas aún usan ese nombre
was_deleted = se creaba con `{ $code }`, que ya no está; cambia también esta línea, o vuelve a ponerlo
put_back = después de esta línea se ha borrado `{ $code }`; con eso, el error no aparece
from_this_change = sin este cambio tuyo no ocurre, así que revisa los valores de aquí y de dónde vienen
file_gone = { $file } ya no está en este cartucho; recupéralo y esto volverá a funcionar
no_settings = este cartucho no tiene cart.yaml; recupéralo si se borró, o crea uno con `use: [{ $library }]`
constant_stays = debe quedarse como está; lo que cambia es lo que va antes del `=` o del punto
ends_up_as_color = este `{ $code }` acaba allí como color; un color es un texto, como "cyan"
one_index = para elegir de un array, calcula un solo número entero y ponlo entre [ ]
check_this = revisa esta parte de la línea
check_the_call = revisa los valores que recibe aquí `{ $usage }`, y su orden
check_the_kinds = revisa qué hay a cada lado del signo; un número entre comillas es un texto
in_function = { $message } (en `{ $function }`, en { $file }:{ $line })
in_line = { $message } (en { $file }:{ $line })
with_values = falla cuando { $values }; { $hint }
is = `{ $code }` es { $value }
the_array = el array { $items }
array_of = un array de { $length }
map_with = un mapa con { $keys }
the_text = el texto { $text }
empty_text = un texto vacío, ""
works_on_map = `{ $code }` es { $value }; elige con uno de esos nombres, como `{ $example }`, u obtenlos todos con `.keys()`
works_on_array = `{ $code }` es { $value }; elige un elemento por su número, como `{ $code }[0]`
works_on_function = `{ $code }` es una función; llámala con paréntesis, como `{ $code }(...)`
works_on_object = `{ $code }` es { $value }; después del punto puedes escribir: { $known }
works_on_single = `{ $code }` es { $value }: un solo valor, no un array ni un mapa
still_being_made = esto se ejecuta para crear `{ $name }`, así que aún no puede usar `{ $name }`; trabaja con una variable propia y devuélvela con `return`
is_a_function = `{ $name }` es una función, y en ella no se guarda nada; llámala así: `{ $usage }`
compare_its_result = eso es lo que devuelve `{ $name }`; una comparación, como `... != ""`, lo convierte en true o false, aquí o en su `return`
or_make_it = { $hint }; si eso debe estar en `{ $name }`, créala antes con `let`
