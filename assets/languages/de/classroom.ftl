### Was Lektionen sagen.

no_such_lesson = es gibt keine Lektion { $number }
    .hint = sie gehen von 1 bis { $count }; `minobox lesson` zählt sie auf

lesson_made =
    { $path } ist angelegt. Öffne es, mit Text und Prüfungen neben dem Code:

        minobox edit { $path }

    Oder lies lesson.md, nimm `minobox run` mit einem beliebigen Editor und prüfe mit `minobox test`.
lesson_title = Lektion { $number }: { $title }
how_to_start = `minobox lesson 1 -o my-lesson` schreibt eine Vorlage. Die Lektionen stehen auch im Regal, das `minobox` öffnet.

game_carried = Dein eigenes Spiel ist mitgekommen: sein Name, seine Farben, Zeichnungen und zusätzlichen Funktionen.
game_partly_carried = Dein eigenes Spiel ist mitgekommen, aber ein Teil passt nicht zu dieser Lektion. Er ist noch in deiner früheren Lektion.
game_not_carried = Dein eigenes Spiel konnte nicht mitkommen, darum ist das die einfache Vorlage. Deine Arbeit ist noch in deiner früheren Lektion.
