//! What a running game says about itself.

messages! {
    problems {
        replay_line(word);
        replay_number(word);
        replay_no_key(command);
        replay_extra(word);
        replay_saved();
        replay_saved_too_big();
        replay_crowded(frame);
        replay_too_long(most);
    }
    texts {
        old_version_runs();
        waiting_for_edit();
        saves_unread(path, why);
        saves_unwritten(path, why);
        saves_set_aside(path);
        newer_saves(format);
        saves_clashed(backup);
        saves_replaced();
        saves_restored();
        take_replaced();
        take_undone();
        relapse();
        restart_to_see(count, names);
        never_happened();
        not_run_since();
        before_the_history();
        changed_by_edit();
        too_many_steps();
        too_long_to_tell();
        not_run_since_written();
        fails_before_it_runs();
        pause_is_gone();
        init_not_run();
    }
}
