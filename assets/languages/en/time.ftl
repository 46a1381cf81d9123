## The time bar

time_bar = Time
time_bar_tip = Drag back through the last five minutes, then press Pause to play on
seconds_ago = { $seconds } s ago
frame_number = frame { $frame }
pause = Pause
pause_tip = stop the game, or play on from here
back = Back
back_tip = one frame back
step = Step
step_tip = one frame on
slow = Slow
slow_tip = slow motion
replay = Replay
replay_tip = play this moment again, with the same keys, under the newest code
restart = Restart
restart_tip = start the cart again
playing_again = Going through the game...
undo_take = Bring back the play I replaced
undo_take_tip = Playing on from the past replaced what came after. This brings it back
restore_saves = Bring back the newer saved data
restore_saves_tip = Playing on from the past replaced newer saved data, such as high scores

## Inspect

inspect_hint = Yellow has just changed. Click a variable or a cell to see the line that changed it last.
no_variables = Variables made with `let` outside any function show here.
variables_at_end = These are the variables at the end of the frame, not at the marked line.
variables_before_failure = This frame failed, so these are the variables from before it, not at the marked line.
own_variables = These are the variables of your own game, not of the check's.
constants = Constants
unfold = Open { $name }
fold = Close { $name }
left_out =
    { $count ->
        [one] One more is not shown.
       *[other] { $count } more are not shown.
    }
picture_of = Picture of { $name }
variable_tip = Click to see the line that last changed { $name }
cell_tip = x { $x }, y { $y }. Click to see the line that last changed it

## Stepping by line

pixel_tip = x { $x }, y { $y }. Click to see the line that drew it
by_line = Line by line
by_line_tip = go through this frame one line at a time
next_line = Next line
next_line_tip = on to the next line, over any call
previous_line = Previous line
previous_line_tip = back to the line before, over any call
into = Into call
into_tip = on, and into the function that this line calls
back_into = Back into call
back_into_tip = back, and into the function that has just ended
out = Out of call
out_tip = On to the line that runs after this function
stop_stepping = Finish
stop_stepping_tip = Stop going line by line. The game stays paused
steps_bar = Steps of this frame
step_of_frame = Step { $step } of { $steps } in frame { $frame }
step_of_start = Step { $step } of { $steps } before the first frame
step_of_redraw = Step { $step } of { $steps } of `draw`, run again to show your edit
outdated_trace = The code has changed since this frame was played. Replay (F9) plays it with the new code.
partial_trace = This frame ran too many lines, or called too deeply, to follow all of it, so only a part of it is shown.
in_library = This line is in the library { $library }:
line_was = This line has been edited since. It was:
calls = Calls that led here
call = { $function }, { $file }:{ $line }
call_at_top_level = outside any function, { $file }:{ $line }
call_tip = Go back to this line
wrote = This line changed
read = This line read
locals = Local variables before it
no_line_ran = No line of the cart ran in this frame.
nothing_earlier = This is the earliest line that is remembered.
nothing_later = This is the last line that ran.

## The margin

margin_of = Line { $line }
margin_tip = Click to find when it ran, or to pause there
line_has_run = Line { $line } has just run.
line_has_partly_run = Line { $line } has just run, but not its part `{ $statement }`
line_has_not_run = Line { $line } has not run lately.
line_is_costly = Line { $line } has just run, and takes { $percent }% of the cart's time.
line_not_running = The game does not have this line yet. Ctrl+S gives it your changes.
no_code_here = Nothing runs on this line.
about_statement = About `{ $statement }`
last_run = Go to when line { $line } last ran
next_run = Go to when line { $line } ran next
pause_there = Pause when line { $line } runs
no_pause_there = Do not pause at line { $line }
stop_waiting = Do not pause at { $file }:{ $line }
stop_waiting_tip = The game will pause when that line next runs

## A failed check

in_failed_check = These are the steps of { $check }, up to where it failed.
step_of_check = Step { $step } of { $steps } of the check
no_failure = { $check } has no failed game to step through.
partial_check = This check ran too many lines to show them all, so only a part of it is shown.
line_ran_in_check = Line { $line } ran in this check.
line_ran_partly_in_check = Line { $line } ran in this check, but not its part `{ $statement }`
line_not_in_check = Line { $line } did not run in this check.
not_in_check = That line did not run in this check.
not_earlier_in_check = That line did not run earlier in this check.
not_later_in_check = That line does not run later in this check.
outside_the_steps = That line ran in this check, but the part that is shown does not tell when.

## Cost

cost_meter = Cost
cost = Cost { $percent }%
cost_tip = How much of each frame's time the cart uses. Click for its costliest lines
cost_in_full = The cart uses { $percent }% of each frame's time. Above 100%, the game slows down.
costly_line = { $percent }% of that in { $file }:{ $line }
