//! What the sound editor says.

messages! {
    problems {
        bad_slide(word);
        bad_vibrato(word);
        bad_volume(word);
        mark_twice(word, mark);
        mark_alone(word);
        unknown_mark(word);
    }
    texts {
        coin();
        jump();
        boom();
        laser();
        hurt();
        power_up();
        blip();
        starter_tip();
        duty();
        repeats_after();
        draw();
        draw_tip();
        select();
        select_tip();
        slide();
        slide_tip();
        all();
        select_all();
        copy();
        copy_notes();
        paste();
        paste_notes();
        erase();
        erase_notes();
        octave_down();
        semitone_down();
        semitone_up();
        octave_up();
        page_up();
        page_down();
        delete_key();
        vibrato();
        note_volume();
        selected(notes);
        out_of_range();
        not_notes();
        too_many_steps(most);
    }
}
