### Lo que dicen las lecciones.

no_such_lesson = no hay ninguna lección { $number }
    .hint = van de la 1 a la { $count }; `minobox lesson` las enumera

lesson_made =
    Se ha creado { $path }. Ábrelo, con su texto y sus comprobaciones junto al código:

        minobox edit { $path }

    O lee su lesson.md, usa `minobox run` con cualquier editor y comprueba con `minobox test`.
lesson_title = Lección { $number }: { $title }
how_to_start = `minobox lesson 1 -o my-lesson` escribe una plantilla. Las lecciones también están en el estante que abre `minobox`.

game_carried = Tu propio juego ha venido contigo: su nombre, sus colores, sus dibujos y sus funciones extra.
game_partly_carried = Tu propio juego ha venido contigo, pero una parte no encaja en esta lección. Esa parte sigue en tu lección anterior.
game_not_carried = Tu propio juego no ha podido venir, así que esta es la plantilla normal. Tu trabajo sigue en tu lección anterior.
