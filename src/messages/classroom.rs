//! What lessons say.

messages! {
    problems {
        no_such_lesson(number, count);
    }
    texts {
        lesson_made(path);
        lesson_title(number, title);
        how_to_start();
        game_carried();
        game_partly_carried();
        game_not_carried();
    }
}
