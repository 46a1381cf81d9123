//! What lies over the screen and takes all the input until it is closed.

use super::{BUTTON_HEIGHT, LINE, Rect, Stroke, Ui, theme};
use crate::messages::old_studio::{self as say, Action};

const LONGEST_ANSWER: usize = 40;

pub enum Dialog {
    Help,
    /// `suggested` text is replaced by the first thing typed.
    Question {
        question: &'static str,
        text: String,
        suggested: bool,
    },
    Menu {
        title: &'static str,
        actions: &'static [&'static Action],
    },
}

impl Ui {
    /// The reply comes from `answer`.
    pub fn ask(&mut self, question: &'static str, suggestion: impl Into<String>) {
        self.dialog = Some(Dialog::Question { question, text: suggestion.into(), suggested: true });
    }

    /// Once: what was typed for a question, or the label that was picked from a menu.
    pub fn answer(&mut self, to: &str) -> Option<String> {
        self.answer.take_if(|(question, _)| *question == to).map(|(_, text)| text)
    }

    pub fn draw_dialog(&mut self, mut dialog: Dialog) {
        let (title, width, height) = match &dialog {
            Dialog::Help => (say::HELP_TITLE, 610, say::KEYS.len().div_ceil(2) as i64 * LINE),
            Dialog::Question { question, .. } => (*question, 300, BUTTON_HEIGHT),
            Dialog::Menu { title, actions } => {
                (*title, 310, actions.len() as i64 * (BUTTON_HEIGHT + LINE + 4))
            }
        };
        let (screen, height) = (self.area(), height + 2 * BUTTON_HEIGHT + 20);
        let panel = Rect::new((screen.w - width) / 2, (screen.h - height) / 2, width, height);
        self.fill(panel.inset(-3), theme::WELL);
        self.fill(panel, theme::BAR);
        self.outline(panel, theme::ACCENT);
        let mut area = panel.inset(8);
        self.label(area.cut_top(BUTTON_HEIGHT), title, theme::ACCENT);
        let mut buttons = area.cut_bottom(BUTTON_HEIGHT);
        // A click meant for the thing being named must not land on another.
        let clicked_away = self.input.clicked
            && !self.clicked(panel)
            && !matches!(dialog, Dialog::Question { .. });
        let mut closed = self.button_on_right(&mut buttons, &say::CLOSE) || clicked_away;
        let mut answer = None;
        match &mut dialog {
            Dialog::Help => {
                self.draw_keys(area);
                closed |= self.input.take(say::HELP.key);
            }
            Dialog::Question { text, suggested, .. } => {
                self.text_field(area.cut_top(BUTTON_HEIGHT), text, suggested);
                answer = Some(text.trim().to_owned()).filter(|text| {
                    self.button_on_right(&mut buttons, &say::OK) && !text.is_empty()
                });
            }
            Dialog::Menu { actions, .. } => {
                for action in *actions {
                    answer = answer.or(self
                        .button(&mut area.cut_top(BUTTON_HEIGHT), action)
                        .then(|| action.label.into()));
                    self.label(area.cut_top(LINE + 2), action.tip, theme::QUIET);
                    area.cut_top(2);
                }
            }
        }
        self.dialog = Some(dialog).filter(|_| !closed && answer.is_none());
        self.answer = answer.map(|answer| (title, answer));
    }

    /// One line of typing. It takes the strokes that it uses.
    pub fn text_field(&mut self, area: Rect, text: &mut String, suggested: &mut bool) {
        self.input.strokes.retain(|stroke| {
            let typed = match stroke {
                Stroke::Text(typed) => Some(typed),
                Stroke::Key { name: "backspace", .. } => None,
                Stroke::Key { .. } => return true,
            };
            if std::mem::take(suggested) {
                text.clear();
            }
            match typed {
                Some(typed) if text.chars().count() < LONGEST_ANSWER => text.push_str(typed),
                Some(_) => {}
                None => drop(text.pop()),
            }
            false
        });
        self.fill(area.inset(1), theme::WELL);
        let mut inside = area.inset(3);
        let typed = inside.cut_left(crate::gfx::font::width(text));
        if *suggested {
            self.fill(typed, theme::SELECTION);
        }
        self.label(typed, text, theme::TEXT);
        self.fill(inside.cut_left(1), theme::ACCENT);
    }

    fn draw_keys(&mut self, mut area: Rect) {
        let width = area.w / 2;
        for keys in say::KEYS.chunks(say::KEYS.len().div_ceil(2)) {
            let mut column = area.cut_left(width);
            for (key, meaning) in keys {
                let mut row = column.cut_top(LINE);
                self.label(
                    row.cut_left(96),
                    key,
                    if meaning.is_empty() { theme::ACCENT } else { theme::CALL },
                );
                self.label(row, meaning, theme::TEXT);
            }
        }
    }
}
