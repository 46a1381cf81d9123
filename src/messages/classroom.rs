//! What lessons and grading say.

problems! {
    no_such_lesson(number, count) = "there is no lesson {number}", "they go from 1 to {count}; `minobox lesson` lists them";
    no_hand_ins(place) = "there are no hand-ins in `{place}`", "give a folder or a .zip with a folder, .rhai file, packed cart or .zip for each pupil";
    no_cart_inside() = "there is no cart in this hand-in", "it needs a main.rhai, another .rhai file or a packed cart";
    not_on_shelf(starter) = "none of the carts in this hand-in is called `{starter}`", "the pupil should open the lesson, save it, and download their carts again";
    defines_a_check(name) = "the hand-in defines its own `{name}`, a name that only the tests may use", "remove or rename that function";
    too_slow(seconds) = "not run, because the tests before it took over {seconds} seconds", "make the game do less in each frame";
}

phrases! {
    lesson_made(path) = "Made {path}. Open it, with its text and checks beside the code:\n\n    minobox edit {path}\n\nOr read its lesson.md, use `minobox run` with any editor, and check with `minobox test`.";
    lesson_title(number, title) = "Lesson {number}: {title}";
    how_to_start() = "`minobox lesson 1 -o my-lesson` writes a starter. The lessons are also on the shelf that `minobox` opens.";
    class_summary(whole, class) = "{whole} of {class} passed every test.";
    failed_by(count, test) = "{count} failed: {test}";
    out_of(count, class) = "{count} of {class}";
}

labels! {
    NAME = "Name";
    PASSED = "Passed";
    TESTS = "Tests";
    FIRST_FAILURE = "First failure";
    MOST_FAILED = "Most often failed";
    HAND_INS = "Hand-ins";
    SCREENSHOT = "The game after a second and a half";
    NOT_RUN = "No test could run";
}
