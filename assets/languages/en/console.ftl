### What a running game says about itself.

old_version_runs = The last good version is still running.
waiting_for_edit = Fix it and save to go on. Ctrl+R restarts.
saves_unread = The game starts without its saved data: { $why } ({ $path })
saves_unwritten = The game cannot save, but you can play on: { $why } ({ $path })
saves_set_aside = The save file was damaged, so the game starts afresh. It is kept as the backup { $path }
newer_saves = the save file is in format { $format }, which needs a newer Minobox

replay_line = a line of input starts with a frame number, not `{ $word }`
    .hint = for example `10 tap enter`
replay_number = a whole number is needed here, not `{ $word }`
    .hint = use digits only
replay_no_key = `{ $command }` needs a key
    .hint = for example `10 { $command } left`
replay_extra = `{ $word }` is left over at the end of this line
    .hint = write one thing a line
replay_saved = the saved data on this line is damaged
    .hint = record again, or remove the line to start with none
replay_saved_too_big = the saved data on this line is over the limit of 1 MB
    .hint = record again, or remove the line to start with none
replay_crowded = frame { $frame } has more than the limit of 10,000 taps
    .hint = spread them over more frames
replay_too_long = this frame is past the limit of { $most }
    .hint = there are 60 frames in a second
saves_clashed = This game is open twice, and both have saved. Score tables keep the rows of both. The other's further values are in the backup { $backup }
saves_replaced = Playing on from the past has saved over newer data. The time bar can bring that back.
saves_restored = The newer saved data is back.
take_replaced = You are playing on from the past, which replaces the keys that came after. The time bar can undo that.
take_undone = Your earlier keys are back.
relapse = The game went on from where it had stopped, and met the same mistake. If your change is right, a variable still holds a bad value from before: press Restart (Ctrl+R).
restart_to_see = { $count ->
    [one] { $names } keeps its value while the game runs.
   *[other] { $names } keep their values while the game runs.
} Press Ctrl+R to restart and see your change.

## The debugger

never_happened = That has not happened since the game started.
not_run_since = That line does not run in the later frames on the time bar.
before_the_history = That has not happened in the time that the game remembers.
changed_by_edit = Your edit gave it that value, and no line has changed it since.
too_many_steps = It happened in this frame, but the frame has too many steps, or calls that go too deep, to find the line.
not_run_since_written = That line has not run since it was written or last changed.
fails_before_it_runs = With these keys, the game stops with an error before that line runs.
pause_is_gone = The line at which the game was to pause is gone, so it will not pause there.
too_long_to_tell = This frame has too many steps, or calls that go too deep, to tell whether it happened here.
init_not_run = Your new `init` has not run yet. Press Restart (Ctrl+R) to run it.
