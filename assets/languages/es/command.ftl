### Lo que dicen los comandos.

no_such_cart = no hay ningún cartucho llamado `{ $name }`
    .hint = indica una carpeta, un archivo .rhai, un .png empaquetado o uno de estos: { $bundled }
no_such_language = Minobox no habla `{ $code }`
    .hint = usa uno de estos: { $known }
same_file = `{ $path }` aparece dos veces, y escribirlo destruiría lo que contiene
    .hint = da a cada archivo su propio nombre; no se ha cambiado nada
no_tests = este cartucho no tiene pruebas
    .hint = escribe una `fn test_algo() {"{"} ... {"}"}` en un archivo llamado tests.rhai
cart_changed = el cartucho ha cambiado desde que se grabó `{ $path }`
    .hint = la partida puede salir distinta

what_a_cart_is = Un cartucho es una carpeta, un archivo .rhai, un .png empaquetado o uno de los incluidos: { $bundled }.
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
