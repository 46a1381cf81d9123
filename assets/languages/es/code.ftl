## Files

files = Archivo
no_files = Este cartucho no tiene archivos que editar. Elige «Nuevo archivo» en el menú «Archivo».
new_file = Nuevo archivo
rename_file = Cambiar el nombre de { $file }
delete_file = Borrar { $file }
restore_file = Recuperar { $file }
open_file = Abrir { $file }
choose_file = Elegir un archivo
code_of = Texto de { $file }

## The menu

more = Más
undo = Deshacer
redo = Rehacer
cut = Cortar
copy = Copiar
paste = Pegar
select_all = Seleccionar todo
comment_out = Comentar o descomentar
offer_names = Proponer nombres
go_to_bracket = Ir al paréntesis que le corresponde
go_to_definition = Ir a la definición
go_back = Volver de la definición
find_and_replace = Buscar y reemplazar

## Finding

find = Buscar
find_tip = buscar un texto en todos los archivos
text_to_find = Texto que buscas
previous = Anterior
previous_tip = Mayús+Intro: el resultado anterior
next = Siguiente
next_tip = el resultado siguiente
close = Cerrar
close_tip = Esc: volver al código
match_case = Mayúsculas
whole_words = Palabras enteras
this_file_only = Solo este archivo
replacing = Reemplazar también
not_in_cart = No está en este cartucho
not_in_file = No está en este archivo
place_of = { $index } de { $count }
places =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
replace_with = Reemplazar por
replace = Reemplazar
replace_tip = Reemplazar este y pasar al siguiente
replace_all = Reemplazar todos
replace_all_tip = Reemplazar todos los resultados
replaced =
    { $places ->
        [one] Se ha reemplazado { $places } resultado
       *[other] Se han reemplazado { $places } resultados
    } en { $files ->
        [one] { $files } archivo
       *[other] { $files } archivos
    }.
undo_replacing = Deshacer en todos
undo_replacing_tip = Recuperar lo que cambió «Reemplazar todos»

## Names and help

hint = Cambia algo y pulsa Ctrl+S: el juego sigue con el cambio. Pon el cursor en un nombre para saber qué es, o en un número para arrastrarlo.
tab_leaves = Ahora Tab pasa al control siguiente. Con cualquier otra tecla sigues escribiendo.
tab_key = Tab
take_offer = Escribir { $name }
made_at = Este nombre se crea en { $file }, en la línea { $line }.
no_name_here = Primero pon el cursor en el nombre de una función o de una variable.
not_defined_in_code = `{ $name }` no está definido en los scripts de este cartucho. La franja bajo el código dice qué es.
in_library = Esto está en la biblioteca { $library }, que viene con Minobox.

## Mistakes

problem_at = { $file }:{ $line }: { $message }
problems =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
go_there = Ver dónde
next_problem = Otro problema
go_to_problem = Ir a la línea
mend = Arreglar
mend_tip = Hacer este cambio por mí y guardar. Ctrl+Z lo deshace

## Numbers and colours

drag = arrastra
drag_number = Arrastrar el número
drag_tip = Haz clic en un número, arrástralo a un lado y mira el juego. { $up } y { $down } también lo cambian.
pick_colour = Elegir un color
pick_colour_tip = El juego cambia mientras eliges
change_colour = Cambiar el color { $name }
done = Listo
tidy_already = La sangría ya está ordenada.
more_offers = { $count } más
first_offers = Al principio
show_more_offers = Mostrar más nombres
rename_everywhere = Renombrar en todas partes
tidy = Ordenar la sangría
