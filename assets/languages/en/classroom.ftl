### What lessons say.

no_such_lesson = there is no lesson { $number }
    .hint = they go from 1 to { $count }; `minobox lesson` lists them

lesson_made =
    Made { $path }. Open it, with its text and checks beside the code:

        minobox edit { $path }

    Or read its lesson.md, use `minobox run` with any editor, and check with `minobox test`.
lesson_title = Lesson { $number }: { $title }
how_to_start = `minobox lesson 1 -o my-lesson` writes a starter. The lessons are also on the shelf that `minobox` opens.

project_starts_afresh = a project starts afresh, so nothing can come along
    .hint = leave out `--from`
game_carried = Your own work comes along: { $came }.
game_partly_carried = This comes along: { $came }. This stays in your earlier lesson: { $stayed }. { $file } shows it, and says why.
game_not_carried = This stays in your earlier lesson: { $stayed }. { $file } shows it, and says why.
left_behind = What stayed in lesson { $lesson }
left_behind_explained = Nothing is lost: it is all still there. If you miss a line of your own, copy it into one of the functions at the end of main.rhai that are marked as yours. Those come along to later lessons.
lesson_has_its_own = This lesson needs its own version of it.
only_for_practice = It was only for practice.
no_place_here = This lesson's game does not use it.
gives_an_error = In this lesson it gives an error: { $error }
breaks_the_game = With it, this lesson's game would break its own rules.
is_unfinished = With it, a check of lesson { $lesson } fails, so you get the course's version.
no_time_to_try = There was no time to try whether it works here.
hint_for_step = A hint for step { $step }: { $hint } There are more in hints.md.
used_show_me = opened Show me at { $count ->
        [one] step
       *[other] steps
    } { $steps }
first_hint = A hint
next_hint = Another hint
show_me = Show me
show_me_is_recorded = Your teacher will see that you opened Show me. Your mark stays the same.
show_me_title = The lines of step { $step }
show_me_explained = Compare the two, and mend yours by hand if you can. Or put these in. Your text then stays under Versions, and Ctrl+Z brings it back.
your_lines = Yours now
lines_of_step = The step's
lines_afterwards = Afterwards
put_them_in = Put them in
step_again = Start this step again
step_again_explained = This takes back what you have typed while this step was showing. Your text stays under Versions, and Ctrl+Z brings it back.
take_it_back = Take it back
step_is_untouched = You have changed nothing since you began this step. Older texts are under Versions.
bring_game = Bring my game from lesson { $lesson }
bring_game_explained = Your work on this lesson's steps stays. Any text that is replaced is kept under Versions.
bring_it = Bring it
nothing_to_bring = Lesson { $lesson } has nothing of yours that is not here already.
more_to_bring = Your game in lesson { $lesson } has things that are not here yet. You can bring them on the Intro page.
plain_starter = Take the plain starter
plain_starter_explained = This starts the whole lesson again, without your own game. All that you have now stays under Versions.
start_afresh = Start afresh
is_the_plain_starter = This is the plain starter already.
show_left_behind = What stayed behind
help_with_step = Help with step { $step }
lesson_break = Break
all_tools = All tools
all_tools_tip = Show the other tabs, the files and the time bar
projects = Projects
new_lesson = New lesson
new_lesson_tip = For teachers: write a lesson of your own, from a small one that works
name_the_lesson = A name for the new lesson
my_lesson = My lesson
has_the_lines = You already have this step's lines. If it does not work yet, go through the earlier steps, which this one builds on. Then save, and press Ctrl+R.
later_step_would_go = These lines go only as far as step { $step }. What you wrote in the same function for step { $later } may be right, even where it is red, and putting these in would take it out.
own_would_go = You also have your own version of this here, which may be newer than the one in lesson { $lesson } and would be replaced: { $names }.
