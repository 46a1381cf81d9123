### Lo que dicen las lecciones.

no_such_lesson = no hay ninguna lección { $number }
    .hint = van de la 1 a la { $count }; `minobox lesson` las enumera

lesson_made =
    Se ha creado { $path }. Ábrelo, con su texto y sus comprobaciones junto al código:

        minobox edit { $path }

    O lee su lesson.md, usa `minobox run` con cualquier editor y comprueba con `minobox test`.
lesson_title = Lección { $number }: { $title }
how_to_start = `minobox lesson 1 -o my-lesson` escribe una plantilla. Las lecciones también están en el estante que abre `minobox`.

project_starts_afresh = un proyecto empieza de cero, así que no se puede traer nada
    .hint = quita `--from`
game_carried = Tu propio trabajo viene contigo: { $came }.
game_partly_carried = Esto viene contigo: { $came }. Esto se queda en tu lección anterior: { $stayed }. { $file } lo muestra y dice por qué.
game_not_carried = Esto se queda en tu lección anterior: { $stayed }. { $file } lo muestra y dice por qué.
left_behind = Lo que se quedó en la lección { $lesson }
left_behind_explained = No se ha perdido nada: todo sigue allí. Si echas de menos una línea tuya, cópiala en una de las funciones del final de main.rhai que están marcadas como tuyas. Esas pasan a las lecciones siguientes.
lesson_has_its_own = Esta lección necesita su propia versión.
only_for_practice = Era solo para practicar.
no_place_here = El juego de esta lección no lo usa.
gives_an_error = En esta lección da un error: { $error }
breaks_the_game = Con esto, el juego de esta lección rompería sus propias reglas.
is_unfinished = Con esto falla una comprobación de la lección { $lesson }, así que recibes la versión del curso.
no_time_to_try = No ha dado tiempo a probar si funciona aquí.
hint_for_step = Una pista para el paso { $step }: { $hint } Hay más en hints.md.
used_show_me = abrió «Enséñamelo» en { $count ->
        [one] el paso
       *[other] los pasos
    } { $steps }
first_hint = Una pista
next_hint = Otra pista
show_me = Enséñamelo
show_me_is_recorded = Tu profe verá que has abierto «Enséñamelo». Tu nota no cambia.
show_me_title = Las líneas del paso { $step }
show_me_explained = Compara las dos y corrige las tuyas a mano si puedes. O pon estas. Tu texto queda entonces en Versiones, y Ctrl+Z lo recupera.
your_lines = Las tuyas ahora
lines_of_step = Las del paso
lines_afterwards = Después
put_them_in = Ponerlas
step_again = Empezar este paso de nuevo
step_again_explained = Esto deshace lo que has escrito mientras se veía este paso. Tu texto queda en Versiones, y Ctrl+Z lo recupera.
take_it_back = Deshacerlo
step_is_untouched = No has cambiado nada desde que empezaste este paso. Los textos anteriores están en Versiones.
bring_game = Traer mi juego de la lección { $lesson }
bring_game_explained = Tu trabajo en los pasos de esta lección se mantiene. Todo texto que se sustituya queda en Versiones.
bring_it = Traerlo
nothing_to_bring = La lección { $lesson } no tiene nada tuyo que no esté ya aquí.
more_to_bring = Tu juego de la lección { $lesson } tiene cosas que aún no están aquí. Puedes traerlas en la página Inicio.
plain_starter = Usar la plantilla original
plain_starter_explained = Esto empieza toda la lección de nuevo, sin tu propio juego. Todo lo que tienes ahora queda en Versiones.
start_afresh = Empezar de cero
is_the_plain_starter = Esta ya es la plantilla original.
show_left_behind = Lo que se quedó atrás
help_with_step = Ayuda con el paso { $step }
lesson_break = Descanso
all_tools = Más herramientas
all_tools_tip = Mostrar las demás pestañas, los archivos y la barra de tiempo
projects = Proyectos
new_lesson = Nueva lección
new_lesson_tip = Para docentes: escribir una lección propia a partir de una pequeña que funciona
name_the_lesson = Un nombre para la lección nueva
my_lesson = Mi lección
has_the_lines = Ya tienes las líneas de este paso. Si aún no funciona, repasa los pasos anteriores, en los que se apoya este. Luego guarda y pulsa Ctrl+R.
later_step_would_go = Estas líneas solo llegan hasta el paso { $step }. Lo que escribiste en la misma función para el paso { $later } puede estar bien aunque salga en rojo, y al poner estas se quitaría.
own_would_go = De esto también tienes aquí tu propia versión, que puede ser más nueva que la de la lección { $lesson } y se sustituiría: { $names }.
