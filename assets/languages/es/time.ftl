## The time bar

time_bar = Tiempo
time_bar_tip = Arrastra para retroceder hasta cinco minutos, y pulsa Pausa para seguir jugando
seconds_ago = hace { $seconds } s
frame_number = fotogr. { $frame }
pause = Pausa
pause_tip = parar el juego, o seguir jugando desde aquí
back = Atrás
back_tip = un fotograma atrás
step = Avanzar
step_tip = un fotograma adelante
slow = Lento
slow_tip = cámara lenta
replay = Repetir
replay_tip = repetir este momento, con las mismas teclas y el código más nuevo
restart = Reiniciar
restart_tip = empezar el cartucho de nuevo
playing_again = Recorriendo la partida...
undo_take = Recuperar la partida reemplazada
undo_take_tip = Seguir jugando desde el pasado reemplazó lo que venía después. Esto lo recupera
restore_saves = Recuperar los datos más nuevos
restore_saves_tip = Seguir jugando desde el pasado reemplazó datos guardados más nuevos, como los récords

## Inspect

inspect_hint = Lo amarillo acaba de cambiar. Haz clic en una variable o casilla para ver la última línea que la cambió.
no_variables = Aquí aparecen las variables creadas con `let` fuera de las funciones.
variables_at_end = Estas son las variables al final del fotograma, no en la línea marcada.
variables_before_failure = Este fotograma falló, así que estas son las variables de antes de él, no las de la línea marcada.
own_variables = Estas son las variables de tu partida, no las de la comprobación.
constants = Constantes
unfold = Abrir { $name }
fold = Cerrar { $name }
left_out =
    { $count ->
        [one] Hay uno más que no se muestra.
       *[other] Hay { $count } más que no se muestran.
    }
picture_of = Imagen de { $name }
variable_tip = Haz clic para ver la última línea que cambió { $name }
cell_tip = x { $x }, y { $y }. Haz clic para ver la última línea que la cambió

## Stepping by line

pixel_tip = x { $x }, y { $y }. Haz clic para ver la línea que lo dibujó
by_line = Línea a línea
by_line_tip = recorrer este fotograma línea a línea
next_line = Línea siguiente
next_line_tip = ir a la línea siguiente, sin entrar en las llamadas
previous_line = Línea anterior
previous_line_tip = volver a la línea anterior, sin entrar en las llamadas
into = Entrar
into_tip = avanzar y entrar en la función que llama esta línea
back_into = Entrar hacia atrás
back_into_tip = retroceder y entrar en la función que acaba de terminar
out = Salir
out_tip = Ir a la línea que se ejecuta después de esta función
stop_stepping = Terminar
stop_stepping_tip = Dejar de ir línea a línea. El juego sigue en pausa
steps_bar = Pasos de este fotograma
step_of_frame = Paso { $step } de { $steps } del fotograma { $frame }
step_of_start = Paso { $step } de { $steps } antes del primer fotograma
step_of_redraw = Paso { $step } de { $steps } de `draw`, ejecutada de nuevo para mostrar tu cambio
outdated_trace = El código ha cambiado desde que se ejecutó este fotograma. «Repetir» (F9) lo ejecuta con el código nuevo.
partial_trace = Este fotograma ejecutó demasiadas líneas, o llamadas demasiado profundas, para seguirlo entero, así que solo se muestra una parte.
in_library = Esta línea está en la biblioteca { $library }:
line_was = Esta línea se ha editado desde entonces. Era:
calls = Llamadas hasta aquí
call = { $function }, { $file }:{ $line }
call_at_top_level = fuera de las funciones, { $file }:{ $line }
call_tip = Volver a esta línea
wrote = Esta línea escribió
read = Esta línea leyó
locals = Variables locales antes
no_line_ran = En este fotograma no se ejecutó ninguna línea del cartucho.
nothing_earlier = Esta es la línea más antigua que se recuerda.
nothing_later = Esta es la última línea que se ejecutó.

## The margin

margin_of = Línea { $line }
margin_tip = Haz clic para ver cuándo se ejecutó, o para pausar ahí
line_has_run = La línea { $line } acaba de ejecutarse.
line_has_partly_run = La línea { $line } acaba de ejecutarse, pero no su parte `{ $statement }`
line_has_not_run = La línea { $line } no se ha ejecutado últimamente.
line_is_costly = La línea { $line } acaba de ejecutarse y usa el { $percent } % del tiempo del cartucho.
line_not_running = El juego aún no tiene esta línea. Ctrl+S le pasa tus cambios.
no_code_here = En esta línea no se ejecuta nada.
about_statement = Sobre `{ $statement }`
last_run = Ir a la última vez que se ejecutó la línea { $line }
next_run = Ir a la siguiente vez que se ejecutó la línea { $line }
pause_there = Pausar cuando se ejecute la línea { $line }
no_pause_there = No pausar en la línea { $line }
stop_waiting = No pausar en { $file }:{ $line }
stop_waiting_tip = El juego se pausará la próxima vez que se ejecute esa línea

## A failed check

in_failed_check = Estos son los pasos de { $check }, hasta donde falló.
step_of_check = Paso { $step } de { $steps } de la comprobación
no_failure = { $check } no tiene una partida fallida que recorrer.
partial_check = Esta comprobación ejecutó demasiadas líneas para mostrarlas todas, así que solo se muestra una parte.
line_ran_in_check = La línea { $line } se ejecutó en esta comprobación.
line_ran_partly_in_check = La línea { $line } se ejecutó en esta comprobación, pero no su parte `{ $statement }`
line_not_in_check = La línea { $line } no se ejecutó en esta comprobación.
not_in_check = Esa línea no se ejecutó en esta comprobación.
not_earlier_in_check = Esa línea no se ejecutó antes en esta comprobación.
not_later_in_check = Esa línea no se ejecuta después en esta comprobación.
outside_the_steps = Esa línea se ejecutó en esta comprobación, pero la parte que se muestra no dice cuándo.

## Cost

cost_meter = Coste
cost = Coste { $percent } %
cost_tip = Cuánto tiempo de cada fotograma usa el cartucho. Haz clic para ver sus líneas más costosas
cost_in_full = El cartucho usa el { $percent } % del tiempo de cada fotograma. Por encima del 100 %, el juego va más lento.
costly_line = El { $percent } % en { $file }:{ $line }
