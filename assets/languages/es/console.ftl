### Lo que un juego en marcha dice de sí mismo.

old_version_runs = La última versión buena sigue en marcha.
waiting_for_edit = Corrígelo y guarda. Ctrl+R reinicia.
saves_unread = El juego empieza sin sus datos guardados: { $why } ({ $path })
saves_unwritten = El juego no puede guardar, pero puedes seguir jugando: { $why } ({ $path })
saves_set_aside = El archivo de datos guardados estaba dañado, así que el juego empieza de cero. Queda como copia de seguridad en { $path }
newer_saves = los datos guardados tienen el formato { $format }, que necesita un Minobox más nuevo

replay_line = una línea de entrada empieza con un número de fotograma, no con `{ $word }`
    .hint = por ejemplo `10 tap enter`
replay_number = aquí hace falta un número entero, no `{ $word }`
    .hint = usa solo cifras
replay_no_key = `{ $command }` necesita una tecla
    .hint = por ejemplo `10 { $command } left`
replay_extra = `{ $word }` sobra al final de esta línea
    .hint = escribe una sola cosa por línea
replay_saved = los datos guardados de esta línea están dañados
    .hint = graba de nuevo, o quita la línea para empezar sin datos
replay_saved_too_big = los datos guardados de esta línea superan el límite de 1 MB
    .hint = graba de nuevo, o quita la línea para empezar sin datos
replay_crowded = el fotograma { $frame } supera el límite de 10 000 pulsaciones
    .hint = repártelas en más fotogramas
replay_too_long = este fotograma pasa del límite de { $most }
    .hint = un segundo tiene 60 fotogramas
saves_clashed = Este juego está abierto dos veces, y los dos han guardado. Las tablas de récords conservan las filas de ambos. Los demás valores del otro están en la copia de seguridad { $backup }
saves_replaced = Al seguir jugando desde el pasado se han sobrescrito datos más nuevos. La barra de tiempo puede recuperarlos.
saves_restored = Se han recuperado los datos guardados más nuevos.
take_replaced = Sigues jugando desde el pasado, y eso sustituye las teclas que venían después. La barra de tiempo puede deshacerlo.
take_undone = Se ha recuperado tu partida de antes.
relapse = El juego siguió desde donde se había parado y dio con el mismo error. Si tu cambio es correcto, una variable aún guarda un valor malo de antes: reinicia (Ctrl+R).
restart_to_see = { $count ->
    [one] { $names } conserva su valor mientras el juego está en marcha.
   *[other] { $names } conservan su valor mientras el juego está en marcha.
} Pulsa Ctrl+R para reiniciar y ver tu cambio.

## El depurador

never_happened = Eso no ha pasado desde que empezó el juego.
not_run_since = Esa línea no se ejecuta en los fotogramas posteriores de la barra de tiempo.
before_the_history = Eso no ha pasado en el tiempo que el juego recuerda.
changed_by_edit = Tu cambio le dio ese valor, y ninguna línea lo ha modificado desde entonces.
too_many_steps = Pasó en este fotograma, pero tiene demasiados pasos, o llamadas demasiado profundas, para encontrar la línea.
not_run_since_written = Esa línea no se ha ejecutado desde que se escribió o se cambió por última vez.
fails_before_it_runs = Con estas teclas, el juego se detiene con un error antes de que se ejecute esa línea.
pause_is_gone = La línea en la que el juego iba a pausarse ya no existe, así que no se pausará ahí.
too_long_to_tell = Este fotograma tiene demasiados pasos, o llamadas demasiado profundas, para saber si pasó aquí.
init_not_run = Tu nuevo `init` aún no se ha ejecutado. Pulsa Reiniciar (Ctrl+R) para ejecutarlo.
