cannot_tidy = no se ha ordenado nada, porque a este paréntesis o a estas comillas les falta su pareja
    .hint = arregla eso primero
mend_before_renaming = no se puede renombrar nada hasta arreglar este error: { $mistake }
nothing_to_rename = aquí no hay nada que renombrar
    .hint = pon el cursor en el nombre de una variable, función, pieza, sprite, sonido, melodía o mapa
belongs_to_console = el nombre `{ $name }` es de la consola
console_calls = la consola llama a `{ $name }` por ese nombre, así que debe conservarlo
library_needs = { $library } necesita el nombre `{ $name }`, así que debe quedarse
    .hint = si tu juego no usa esa biblioteca, quítala de `use:` en cart.yaml
lesson_needs = esta lección y sus comprobaciones necesitan el nombre `{ $name }`, así que debe quedarse
is_a_key = `{ $name }` es una clave o una propiedad, y otros valores pueden tener una con ese nombre
    .hint = usa Buscar y Reemplazar, y mira cada sitio
is_not_defined = este cartucho no tiene ninguna definición donde esté escrito `{ $name }`
is_standard_piece = `{ $name }` es una de las siete piezas de la consola, y volvería junto a la renombrada
    .hint = haz una copia con el nombre nuevo
not_an_identifier = `{ $name }` no puede ser un nombre en el código
    .hint = usa letras de la a a la z, cifras y `_`, y empieza por una letra
not_a_name = un nombre tiene como mucho { $most } letras, sin espacios en los extremos y sin comillas, `\` ni `$`
name_is_reserved = el lenguaje se reserva `{ $name }`
    .hint = elige otro nombre
would_be_confused = en { $place }, `{ $name }` pasaría a significar otra cosa
    .hint = elige otro nombre
would_change_tests = una función solo es una prueba si su nombre empieza por `test_`, así que cambiarían las pruebas que se ejecutan
would_be_a_mistake = ese nombre causaría un error: { $mistake }
cannot_follow = no es seguro qué `{ $name }` es cuál en { $file }
    .hint = usa Buscar y Reemplazar, y mira cada sitio
doubt_dot_call = Lo que se llama aquí depende del valor que hay antes del punto.
doubt_built = Aquí se compone un nombre durante el juego, y no se puede cambiar automáticamente.
doubt_read = Aquí quizá se muestra el nombre o se usa como texto, y eso cambiaría con él.
doubt_kept = Aquí se guarda o se vuelve a leer un nombre. Lo guardado conserva el nombre antiguo.
doubt_same_name = Esto se llama igual, pero quizá significa otra cosa.
doubt_two_meanings = Este texto también nombra otra cosa, que conserva su nombre.
doubt_new_name = Este texto ya tiene el nombre nuevo, y pasaría a significar lo mismo.
doubt_letters = Una letra de aquí quizá representa la pieza.
doubt_color = Sin `color`, el color depende del nombre. Ahora es { $color }.
cannot_undo = el cambio de nombre se deshace en todos sus archivos a la vez, y { $file } ha cambiado desde entonces
    .hint = deshaz primero ese cambio, o vuelve a poner el nombre anterior
cannot_redo = el cambio de nombre se hace en todos sus archivos a la vez, y { $file } ya no está como estaba
    .hint = vuelve a renombrar
changed_meanwhile = no se ha renombrado nada, porque el cartucho ha cambiado mientras tanto
    .hint = empieza de nuevo
rename_thing_tip = Le da otro nombre, también en el código.
renamed_places = `{ $old }` ahora es `{ $new }` en { $count ->
        [one] { $count } sitio
       *[other] { $count } sitios
    }.
and_restarted = { $done } El juego ha vuelto a empezar.
rename_undone = El nombre anterior ha vuelto en todos los archivos.
rename_redone = El nombre nuevo ha vuelto en todos los archivos.
rename_to = ¿Renombrar { $old } a { $new }?
doubts_explained = El nombre cambiará en { $count ->
        [one] { $count } sitio
       *[other] { $count } sitios
    }. Las líneas de abajo son dudosas, así que el juego podría comportarse de otra forma. Donde haya una casilla, márcala para renombrar también ahí.
rename_here = Renombrar en { $file }, línea { $line }
look_first = Va a esta línea, sin renombrar nada.
rename_anyway = Renombrar igualmente
undo_tip = Deshacer el último cambio
redo_tip = Rehacer lo que se deshizo
gone_again = `{ $name }` ha vuelto a desaparecer.
