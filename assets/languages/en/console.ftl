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
replay_too_long = this frame is past the limit of { $most }
    .hint = there are 60 frames in a second
