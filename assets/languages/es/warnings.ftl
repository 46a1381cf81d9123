compares_only = `==` solo compara, y la respuesta se pierde
    .hint = para guardar un valor en `{ $name }`, escribe `=`
works_out_only = `{ $sign }` solo calcula un valor, y ese valor se pierde
    .hint = para cambiar `{ $name }`, escribe `{ $ours }`
unused_answer = el resultado de este `{ $sign }` se pierde
    .hint = guárdalo en una variable, o pregúntalo con `if`
backwards_assignment = `{ $word }` sustituye el valor, porque Rhai lo lee como `=` y un signo
    .hint = para cambiar el valor en esa cantidad, escribe `{ $ours }`
chained_comparison = dos comparaciones no se pueden encadenar: la segunda recibe el true o el false de la primera
    .hint = haz dos preguntas: `{ $ours }`
needs_backticks = { $part } se muestra tal cual, porque este texto va entre comillas dobles
    .hint = para insertar un valor, pon el texto entre acentos graves, como `Puntos ${"{"}score{"}"}`
needs_dollar = las llaves alrededor de `{ $name }` se muestran tal cual
    .hint = para insertar su valor, pon un `$` delante
changes_parameter = `{ $name }` es una copia de lo que se pasó, así que este cambio se pierde
    .hint = escribe `this` en su lugar y llama con un punto, como `thing.{ $function }(...)`; o devuelve `{ $name }` y guarda el resultado
changes_hiding_parameter = esto cambia el parámetro `{ $name }`, no la variable del nivel superior con ese nombre
    .hint = para cambiar esa variable, quita `{ $name }` de los paréntesis o da otro nombre al parámetro
hides_variable = este `let` crea un segundo `{ $name }`, que nadie lee
    .hint = para cambiar el `{ $name }` del nivel superior, quita `let`
uses_nothing = `{ $name }` no devuelve nada, pero aquí se usa su resultado
    .hint = termina `{ $name }` con `return` y un valor
drawn_too_early = lo que `{ $name }` dibuja aquí nunca se ve, porque `draw` borra la pantalla en { $place }
    .hint = muévelo a `fn draw()`, después de `clear_screen`
never_run = la consola nunca llamará a `{ $name }`
    .hint = la función a la que llama es `{ $callback }`
caret_for_power = `^` invierte bits y no eleva a una potencia
    .hint = para un cuadrado, escribe `** 2`
empty_block = `{"{"}{"}"}` es un bloque vacío, que no da nada
    .hint = para un mapa vacío, escribe `#{"{"}{"}"}`
hidden_by_method = con { $kind }, `.{ $name }(...)` llama al método de la consola, y nunca a esta función
    .hint = da otro nombre a esta función
sides_swapped = esto guarda en `{ $name }`, que luego nada usa: los lados del `=` están al revés
    .hint = lo que cambia va a la izquierda: `{ $ours }`
replaces_parameter = `{ $name }` es una copia de lo que se pasó, así que este cambio se pierde
    .hint = para conservar el valor, guárdalo en una variable de fuera de la función, o devuélvelo con `return`
never_reached = esto nunca se ejecuta, porque el `return` de la línea { $line } ya ha salido de la función
    .hint = borra ese `return`, o mueve esto encima
one_round_only = todos los caminos de este bucle terminan en `return`, así que solo mira el primer elemento
    .hint = la respuesta que los necesita todos va después de la `{"}"}` del bucle
result_dropped = `{ $name }` solo devuelve un valor, y aquí se pierde
    .hint = guárdalo en una variable con `=`, o úsalo después de `return` o `if`
escape_in_backticks = entre acentos graves, `{ $escape }` se muestra tal como está escrito
    .hint = para otra línea, une "{ $escape }" entre comillas dobles con `+`, o empieza otra línea dentro del propio texto
lone_text = "{ $text }" solo aparece aquí; en otros sitios `{ $name }` va con "{ $near }"
    .hint = dos textos solo son iguales si coinciden todas sus letras; escribe "{ $near }"
variable_in_quotes = "{ $name }" entre comillas es solo un texto, y nada usa la variable `{ $name }`
    .hint = para usar su valor, quita las comillas
stores_what_is_taken = `{ $call }` devuelve lo que saca, así que eso se guarda en `{ $name }`
    .hint = ya cambia `{ $name }` por sí solo; quita `{ $name } =`
