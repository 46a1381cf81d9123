### Lo que dicen los comandos.

no_such_cart = no hay ningún cartucho llamado `{ $name }`
    .hint = indica una carpeta, un archivo .rhai, un .png empaquetado, una entrega, una página exportada, un archivo con un cartucho como texto o uno de estos: { $bundled }
no_such_language = Minobox no habla `{ $code }`
    .hint = usa uno de estos: { $known }
same_file = `{ $path }` aparece dos veces, y escribirlo destruiría lo que contiene
    .hint = da a cada archivo su propio nombre; no se ha cambiado nada
no_tests = este cartucho no tiene pruebas
    .hint = escribe una `fn test_algo() {"{"} ... {"}"}` en un archivo llamado tests.rhai
cart_changed = el cartucho ha cambiado desde que se grabó `{ $path }`
    .hint = la partida puede salir distinta

what_a_cart_is = Un cartucho es una carpeta, un archivo .rhai, un .png empaquetado, una entrega, una página exportada, un archivo con un cartucho como texto o uno de los incluidos: { $bundled }.
test_passed = ok    { $name }
test_failed = FAIL  { $name }
test_summary = superadas: { $passed }, fallidas: { $failed }
edit_taken = El cartucho se ha vuelto a cargar.
no_mistakes = No se han encontrado errores.
check_summary = { $errors ->
    [one] 1 error
   *[other] { $errors } errores
}, { $warnings ->
    [one] 1 aviso
   *[other] { $warnings } avisos
}

## Seguimiento

trace_too_long = el fotograma { $frame } tiene demasiados pasos para seguirlo
    .hint = `minobox run --profile` muestra qué líneas se llevan el trabajo
never_drawn = nada ha dibujado en { $x },{ $y } hasta el final del fotograma { $frame }
    .hint = la pantalla empieza en negro; prueba con un fotograma posterior
no_such_variable = en el nivel superior no hay ninguna variable, ni parte de una, llamada `{ $name }`
    .hint = `minobox run --state` las escribe todas
trace_is_partial = El fotograma sigue. Estas son solo sus primeras { $count } instrucciones.
in_frame = fotograma { $frame }
before_frame = al empezar, antes del fotograma { $frame }
called_from = llamada desde { $line }
not_a_pixel = escríbelo como 160,120, con x de 0 a 319 e y de 0 a 239
costliest_lines = Las líneas más costosas, con su parte del tiempo:
misleading_ending = `{ $path }` se escribió como { $format }, aunque su nombre no lo dice. Usa { $flag } para un archivo de ese tipo.
