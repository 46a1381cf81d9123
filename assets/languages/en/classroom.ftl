### What lessons say.

no_such_lesson = there is no lesson { $number }
    .hint = they go from 1 to { $count }; `minobox lesson` lists them

lesson_made =
    Made { $path }. Open it, with its text and checks beside the code:

        minobox edit { $path }

    Or read its lesson.md, use `minobox run` with any editor, and check with `minobox test`.
lesson_title = Lesson { $number }: { $title }
how_to_start = `minobox lesson 1 -o my-lesson` writes a starter. The lessons are also on the shelf that `minobox` opens.

game_carried = Your own game has come along: its name, colours, drawings and extra functions.
game_partly_carried = Your own game has come along, but a part of it does not fit this lesson. That part is still in your earlier lesson.
game_not_carried = Your own game could not come along, so this is the plain starter. Your work is still in your earlier lesson.
