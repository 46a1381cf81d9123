### What lessons say.

no_such_lesson = there is no lesson { $number }
    .hint = they go from 1 to { $count }; `minobox lesson` lists them

lesson_made =
    Made { $path }. Open it, with its text and checks beside the code:

        minobox edit { $path }

    Or read its lesson.md, use `minobox run` with any editor, and check with `minobox test`.
lesson_title = Lesson { $number }: { $title }
how_to_start = `minobox lesson 1 -o my-lesson` writes a starter. The lessons are also on the shelf that `minobox` opens.
