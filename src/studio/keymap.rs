//! Every shortcut of the studio, once. The views ask it what was pressed, and the help, the tips and
//! the menus ask it what to write.

use crate::messages::{System, Text, keys, studio as say};

/// Makes `Shortcut` and the help's `SECTIONS`. Keys in square brackets work too, but are not shown.
macro_rules! keymap {
    ($($title:ident {
        $($meaning:ident: $($name:ident = $($shown:literal)|+ $([$($hidden:literal),+])?),+;)+
    })+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Shortcut { $($($($name,)+)+)+ }

        pub const SECTIONS: &[Section] = &[$(Section {
            title: say::$title,
            rows: &[$(Row { meaning: say::$meaning, shortcuts: &[$(Shortcut::$name),+] }),+],
        }),+];

        impl Shortcut {
            fn usually_shown(self) -> &'static [&'static str] {
                match self { $($($(Self::$name => &[$($shown),+],)+)+)+ }
            }

            fn usually_hidden(self) -> &'static [&'static str] {
                match self { $($($(Self::$name => &[$($($hidden),+)?],)+)+)+ }
            }
        }
    };
}

keymap! {
    keys_anywhere {
        key_help: Help = "F1";
        key_shelf: Shelf = "F2";
        key_edit: EditOrPlay = "F3";
        key_gif: Gif = "F4";
        key_full_screen: FullScreen = "F11";
        key_screenshot: Screenshot = "F12";
        key_restart: Restart = "Ctrl+R";
        key_zoom: Larger = "Ctrl++" ["Ctrl+="], Smaller = "Ctrl+-", UsualSize = "Ctrl+0";
        key_buttons: ToButtons = "Shift+F5";
    }
    keys_shelf {
        key_open_chosen: OpenChosen = "Enter";
        key_open: Open = "Ctrl+O";
    }
    keys_time {
        key_pause: Pause = "F6";
        key_step: Step = "F7", Back = "Shift+F7";
        key_slow: Slow = "F8";
        key_replay: Replay = "F9";
        key_line: NextLine = "F10", PreviousLine = "Shift+F10";
        key_into: IntoCall = "Ctrl+F10", BackIntoCall = "Ctrl+Shift+F10";
    }
    keys_editing {
        key_save: Save = "Ctrl+S";
        key_focus: SwapKeys = "F5";
        key_tabs: CodeTab = "Ctrl+1", PiecesTab = "Ctrl+2", ColoursTab = "Ctrl+3",
            SpritesTab = "Ctrl+4", SoundsTab = "Ctrl+5", InspectTab = "Ctrl+6",
            ChecksTab = "Ctrl+7", VersionsTab = "Ctrl+8", TilemapsTab = "Ctrl+9";
        key_wide: Wide = "Ctrl+E";
        key_undo: Undo = "Ctrl+Z", Redo = "Ctrl+Y" ["Ctrl+Shift+Z"];
        key_clipboard: Cut = "Ctrl+X", Copy = "Ctrl+C", Paste = "Ctrl+V";
        key_select_all: SelectAll = "Ctrl+A";
        key_find: Find = "Ctrl+F", Replace = "Ctrl+H";
        key_find_next: FindNext = "Ctrl+G", FindPrevious = "Ctrl+Shift+G";
        key_definition: Definition = "Ctrl+B", GoBack = "Ctrl+Shift+B";
        key_rename: Rename = "Shift+F6";
        key_tidy: Tidy = "Ctrl+Shift+F";
        key_bracket: Bracket = "Ctrl+M";
        key_comment: Comment = "Ctrl+/";
        key_offer: Offer = "Ctrl+I" | "Ctrl+Space";
        key_indent: Indent = "Tab" ["Ctrl+]"], Outdent = "Shift+Tab" ["Ctrl+["];
        key_words: WordLeft = "Ctrl+Left" ["Alt+Left"], WordRight = "Ctrl+Right" ["Alt+Right"];
        key_number: NumberUp = "Alt+Up", NumberDown = "Alt+Down";
        key_leave: LeaveCode = "Esc";
    }
}

/// In place of keys that a system keeps for itself, or has another use for. On a Mac, Ctrl means Cmd.
const OWN_KEYS: [(System, Shortcut, &[&str]); 7] = [
    (System::Mac, Shortcut::Replace, &["Ctrl+Alt+F"]),
    (System::Mac, Shortcut::Bracket, &["Ctrl+J"]),
    (System::Mac, Shortcut::Offer, &["Ctrl+I"]),
    (System::Mac, Shortcut::WordLeft, &["Alt+Left"]),
    (System::Mac, Shortcut::WordRight, &["Alt+Right"]),
    (System::Chromebook, Shortcut::NumberUp, &["Ctrl+Up"]),
    (System::Chromebook, Shortcut::NumberDown, &["Ctrl+Down"]),
];
/// A row with more keys than this shows only its first and its last.
const MOST_SHOWN: usize = 3;
/// The keys that a game which fills the window may have, though the studio has a use for them.
const LEFT_TO_GAMES: [&str; 2] = ["f10", "f11"];
/// A key as it is written here, and as it is shown.
const SIGNS: [(&str, &str); 4] = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
/// A key as it is written here, and as a cart names it. A German keyboard has its plus where others have a bracket.
const CONSOLE_NAMES: [(&str, &str); 3] = [("=", "equals"), ("-", "minus"), ("+", "right_bracket")];

pub struct Section {
    pub title: fn() -> Text,
    pub rows: &'static [Row],
}

pub struct Row {
    pub meaning: fn() -> Text,
    shortcuts: &'static [Shortcut],
}

/// A key, with what is held down for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    pub key: &'static str,
}

impl Shortcut {
    pub fn all() -> impl Iterator<Item = Self> {
        SECTIONS.iter().flat_map(Section::shortcuts)
    }

    pub fn chords(self) -> impl Iterator<Item = Chord> {
        let hidden = if self.own_keys().is_some() { &[] } else { self.usually_hidden() };
        self.shown().iter().chain(hidden).map(|written| Chord::read(written))
    }

    fn shown(self) -> &'static [&'static str] {
        self.own_keys().unwrap_or(self.usually_shown())
    }

    fn own_keys(self) -> Option<&'static [&'static str]> {
        let is_it = |(system, shortcut, _): &_| (*system, *shortcut) == (System::current(), self);
        OWN_KEYS.into_iter().find(is_it).map(|(.., keys)| keys)
    }

    /// Held down, these go on. Any other acts once a press.
    pub fn repeats(self) -> bool {
        use Shortcut::*;
        let of_time = [Step, Back, NextLine, PreviousLine, IntoCall, BackIntoCall];
        of_time.contains(&self) || [Undo, Redo, Larger, Smaller].contains(&self)
    }

    /// In the user's language.
    pub fn label(self) -> String {
        Chord::read(self.shown()[0]).label()
    }

    /// For the button that does the same.
    pub fn tip(self, what_it_does: Text) -> Text {
        say::tip_with_keys(self.label(), what_it_does)
    }
}

impl Section {
    fn shortcuts(&self) -> impl Iterator<Item = Shortcut> {
        self.rows.iter().flat_map(|row| row.shortcuts).copied()
    }
}

impl Row {
    pub fn label(&self) -> String {
        let shown = self.shortcuts.iter().flat_map(|shortcut| shortcut.shown());
        let labels: Vec<String> = shown.map(|written| Chord::read(written).label()).collect();
        match &labels[..] {
            [first, .., last] if labels.len() > MOST_SHOWN => format!("{first} … {last}"),
            _ => labels.join(", "),
        }
    }
}

impl Chord {
    fn read(written: &'static str) -> Self {
        let mut key = written;
        let [ctrl, shift, alt] = ["Ctrl+", "Shift+", "Alt+"]
            .map(|held| key.strip_prefix(held).map(|rest| key = rest).is_some());
        Self { ctrl, shift, alt, key }
    }

    fn label(self) -> String {
        let key = match SIGNS.iter().find(|(written, _)| *written == self.key) {
            Some((_, sign)) => (*sign).into(),
            None if self.key == "Space" => say::space(),
            None if self.key == "Enter" => say::enter(),
            None => self.key.into(),
        };
        let parts = [
            (self.ctrl, say::ctrl()),
            (self.shift, say::shift()),
            (self.alt, "Alt".into()),
            (true, key),
        ];
        let parts =
            parts.iter().filter(|(is_there, _)| *is_there).map(|(_, part)| part.to_string());
        let label = parts.collect::<Vec<_>>().join("+");
        if self.is_function_key() && System::current() == System::Chromebook {
            return keys::with_search(label).to_string();
        }
        System::name_keys(&label).into()
    }

    fn is_function_key(self) -> bool {
        self.key.len() > 1 && self.key.starts_with('F')
    }

    fn is_on(self, console_name: &str) -> bool {
        self.key.eq_ignore_ascii_case(console_name)
            || CONSOLE_NAMES.contains(&(self.key, console_name))
    }
}

/// Whether the key that a cart knows by this name is the studio's, and so never reaches the game.
pub fn is_reserved(console_name: &str, with_ctrl: bool, is_editing: bool) -> bool {
    let mut all = Shortcut::all().flat_map(Shortcut::chords);
    let mut anywhere = SECTIONS[0].shortcuts().flat_map(Shortcut::chords);
    if all.any(|chord| chord.is_function_key() && chord.is_on(console_name)) {
        is_editing || !LEFT_TO_GAMES.contains(&console_name)
    } else {
        with_ctrl && (is_editing || anywhere.any(|chord| chord.ctrl && chord.is_on(console_name)))
    }
}
