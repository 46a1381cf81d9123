//! What the studio says.

macro_rules! problems {
    ($($name:ident($($blank:ident),*) = $message:literal, $hint:literal;)*) => {$(
        pub fn $name($($blank: impl std::fmt::Display),*) -> $crate::messages::Problem {
            let mut problem = super::script::thrown(format!($message));
            problem.hint = format!($hint).into();
            problem
        }
    )*};
}

macro_rules! phrases {
    ($($name:ident($($blank:ident),*) = $text:literal;)*) => {$(
        pub fn $name($($blank: impl std::fmt::Display),*) -> String {
            std::fmt::format(format_args!($text))
        }
    )*};
}

macro_rules! labels {
    ($($name:ident = $text:literal;)*) => {$(pub const $name: &str = $text;)*};
}

/// A button: its text, the key that also presses it, and what the status line says about it.
pub struct Action {
    pub label: &'static str,
    pub key: &'static str,
    pub tip: &'static str,
}

macro_rules! actions {
    ($($name:ident = $label:literal, $key:literal, $tip:literal;)*) => {$(
        pub const $name: Action = Action { label: $label, key: $key, tip: $tip };
    )*};
}

actions! {
    CLOSE = "Close", "escape", "Escape";
    OK = "OK", "enter", "Enter";
    HELP = "Help", "f1", "F1: list the keys";
    SHELF = "Shelf", "f2", "F2: back to all the carts. Unsaved edits are kept";
    PLAY = "Play", "f3", "F3: save, and let the game fill the window";
    EDIT = "Edit", "f3", "F3: change this cart while it plays";
    PLAY_THIS = "Play", "", "Enter: play this cart";
    COPY_CART = "Copy", "", "Make a cart of your own from this one";
    NEW_CART = "New", "", "Start a new cart";
    LARGER = "A+", "ctrl+equals", "Ctrl and +: larger letters";
    SMALLER = "A-", "ctrl+minus", "Ctrl and -: smaller letters";

    SHARE = "Share", "", "Make a cartridge, a web page, a screenshot or a GIF";
    CARTRIDGE = "Cartridge", "", "A picture that holds the whole cart";
    WEB_PAGE = "Web page", "", "One file that plays in any browser";
    SCREENSHOT = "Screenshot", "f12", "F12: the game as it is now";
    GIF = "GIF", "f4", "F4: the last eight seconds";

    CODE = "Code", "ctrl+1", "Ctrl+1: the cart's files";
    PIECES = "Pieces", "ctrl+2", "Ctrl+2: draw a piece, and it drops into the game";
    COLOURS = "Colours", "ctrl+3", "Ctrl+3: change the game's colours as it plays";
    SPRITES = "Sprites", "ctrl+4", "Ctrl+4: paint small pictures";
    SOUNDS = "Sounds", "ctrl+5", "Ctrl+5: write sounds and music";
    INSPECT = "Inspect", "ctrl+6", "Ctrl+6: watch the variables change";
    CHECKS = "Checks", "ctrl+7", "Ctrl+7: the cart's tests, run at every save";
    VERSIONS = "Versions", "ctrl+8", "Ctrl+8: bring back a file as it was";
    SAVE = "Save", "ctrl+s", "Ctrl+S: save, and the game goes on with the change";

    WIDE = "Wide", "ctrl+e", "Ctrl+E: more room for the code, and a smaller game while you type";
    FIND = "Find", "ctrl+f", "Ctrl+F: look for text in every file";
    NEXT = "Next", "enter", "Enter: the next place";
    ADD_FILE = "+", "", "Add a file to the cart";
    SHOW_IN_CODE = "Show me", "", "Go to the line";

    PAUSE = "Pause", "f6", "F6: stop the game, or play on from here";
    BACK = "Back", "", "Shift+F7: one frame back";
    STEP = "Step", "f7", "F7: one frame on";
    SLOW = "Slow", "f8", "F8: slow motion";
    REPLAY = "Replay", "f9", "F9: play your last seconds again, under the new code";
    RESTART = "Restart", "", "Ctrl+R: start the cart again";

    NEW = "New", "", "Add another";
    COPY = "Copy", "", "Add a copy of this one";
    DELETE = "Delete", "", "Take this one out. Ctrl+Z brings it back";
    DEAL = "Deal it", "", "Make this the next piece out of the bag";
    ERASER = "Eraser", "", "Paint see-through pixels";
    NEW_SOUND = "+Sound", "", "Add a sound effect";
    NEW_MUSIC = "+Music", "", "Add a tune that repeats";
    LISTEN = "Listen", "", "Play this one, or stop it";
    BRING_BACK = "Bring back", "", "Use this version. The present one is kept too";
}

/// The studio's own, which a cart in it is never sent.
pub const FUNCTION_KEYS: [&str; 10] = ["f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f12"];
pub const FOCUS_KEY: &str = "f5";
pub const CHANNELS: [&str; 3] = ["Red", "Green", "Blue"];

/// Shown in two columns. One with no meaning is a heading.
pub const KEYS: &[(&str, &str)] = &[
    ("Anywhere", ""),
    ("F1", "these keys"),
    ("F2", "back to the shelf"),
    ("F3", "edit, or play full size"),
    ("F4", "save a GIF of the last seconds"),
    ("F12", "save a screenshot"),
    ("F11", "full screen"),
    ("Ctrl+R", "restart the cart"),
    ("Ctrl and + or -", "larger or smaller letters"),
    ("", ""),
    ("Time", ""),
    ("F6", "pause, or play on"),
    ("F7, Shift+F7", "one frame on, one frame back"),
    ("F8", "slow motion"),
    ("F9", "replay under the new code"),
    ("Editing", ""),
    ("Ctrl+S", "save: the game takes the change"),
    ("F5", "keys to the game, or to the code"),
    ("Ctrl+1 to 8", "the tabs"),
    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
    ("Ctrl+X, C, V", "cut, copy, paste"),
    ("Ctrl+A", "select all"),
    ("Ctrl+F", "find"),
    ("Ctrl+Space", "offer names"),
    ("Tab", "take the offer, or indent"),
    ("Shift+Tab", "indent less"),
    ("Shift+arrows", "select"),
    ("Ctrl+arrows", "move by words"),
    ("Ctrl+E", "more room for the code"),
    ("On a Mac", "Cmd works as Ctrl"),
];

labels! {
    HELP_TITLE = "Keys";
    TAB_KEY = "Tab";
    TIMELINE_TIP = "Drag back through the last five minutes, then press Pause to play on";
    SCREEN_TIP = "Click the game, or press F5, to play it";
    GAME_HAS_KEYS = "The keyboard plays the game. F5: type in the code";
    EDITOR_HAS_KEYS = "The keyboard types in the code. F5: play the game.  Ctrl+S: save";
    FIX_SETTINGS_FIRST = "cart.yaml has a mistake. Mend that first:";
    LESSON = "Lesson";
    LOG = "Log";
    EMPTY_LOG = "What the cart prints shows here. Try print(frame());";
    CODE_HINT = "Change something, then press Ctrl+S: the game goes on with the change. Put the cursor on a call to read about it.";
    GO_TO_PROBLEM = "Click to go to the line";
    STOPPED_AGAIN = "The game went on from where it had stopped, and met the same mistake. If your change is right, a variable still holds a bad value from before: press Restart (Ctrl+R).";
    NEXT_LESSON = "Try the stretch task, or go to the Shelf (F2) for the next lesson.";
    PIXELS_CUT = "That cut off some pixels. Ctrl+Z brings them back.";
    CANNOT_RUN = "The checks cannot run";

    GAMES = "Games";
    YOUR_CARTS = "Your carts";
    LESSONS = "Lessons";
    SHELF_HINT = "Or drop a cart on this window";

    NAME_THE_FILE = "A name for the new file";
    NAME_THE_COPY = "A name for the copy";
    NAME_THE_CART = "A name for the new cart";
    NAME_THE_PIECE = "A name for the new piece";
    NAME_THE_COLOUR = "A name for the new colour";
    NAME_THE_SPRITE = "A name for the new sprite";
    NAME_THE_SOUND = "A name for the new sound";
    NAME_THE_MUSIC = "A name for the new tune";
    TYPE_THE_COLOUR = "The colour, as #rrggbb or by name";

    GRID_TIP = "Click or drag to add and take away cells";
    TURNS_TIP = "The piece as it turns";
    NO_PIECES = "cart.yaml has no pieces. New adds one.";
    NEEDS_A_CELL = "Click the grid: a piece needs at least one cell.";
    KICKS = "Kicks";
    KICKS_TIP = "Where a turn may push the piece when it does not fit";
    COPIES = "In each bag";
    LAB_SAYS = "The lab says";
    LAB_IS_PLAYING = "A bot is playing with these pieces...";
    RAINBOW_TIP = "Drag, and watch the game";
    NO_SPRITES = "This cart has no sprites yet. New adds one.";
    PAINT_TIP = "Click or drag to paint";
    WIDTH = "Width";
    HEIGHT = "Height";
    NO_SOUNDS = "This cart has no sounds or music yet. +Sound adds one.";
    ROLL_TIP = "Click for a note, and drag right to hold it. Click a note to take it away";
    FRAMES_A_STEP = "Slowness";
    STEPS = "Steps";
    PAGE = "Page";
    NO_VARIABLES = "Variables made with `let` outside any function show here.";
    CHANGED_MARK = "Yellow: changed in this frame. Try Pause and Step.";
    NO_VERSIONS = "Each time you save a file, the version before is kept here.";
    SAME_AS_NOW = "This is the same as the file now.";
    WOULD_CHANGE = "Bringing it back takes out - and puts in +";
    FROM_ELSEWHERE = "saved by another program";
    JUST_NOW = "just now";
}

phrases! {
    draft_restored(file) = "Your unsaved edits to {file} are back. Ctrl+S saves them.";
    clash(file) = "Another program changed {file} while you were editing it. Your edits are still here, and its version is under Versions.";
    seconds_ago(seconds) = "{seconds} s ago";
    minutes_ago(minutes) = "{minutes} min ago";
    hours_ago(hours) = "{hours} h ago";
    days_ago(days) = "{days} days ago";
    frame_number(frame) = "frame {frame}";
    piece_named(name) = "piece {name}";
    line_number(line) = "line {line}";
    not_found(text) = "`{text}` is not in this cart.";
    all_pass(count) = "All {count} checks pass!";
    some_pass(passed, count) = "{passed} of {count} checks pass";
    exported(place) = "Saved as {place}";
    copy_made(place) = "This copy is yours to change, with high scores of its own: {place}";
    earlier_copy(place) = "This is the copy that you made before: {place}";
    exported_with_mistake(place, mistake) = "Saved as {place}, but the cart has a mistake in it. {mistake}";
    stays_out(piece) = "{piece} is one of the standard seven, so it stays here with 0 in each bag.";
    sprite_usage(name) = "In draw(): sprite(\"{name}\", 20, 20);";
    sound_usage(name) = "In the code: play(\"{name}\");";
    music_usage(name) = "In the code: music(\"{name}\");";
}

problems! {
    name_taken(name) = "there is already one called `{name}`", "choose another name";
    bad_file_name(name) = "`{name}` cannot be the name of a file", "use letters, digits, - and _";
    too_many_inks() = "this sprite has no letter left for another colour", "paint with a colour that it already has";
}
