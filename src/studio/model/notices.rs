//! What the studio has to tell the user, for a few seconds.

use crate::messages::{Id, Problem, Text};

const LEAST_FRAMES: usize = 6 * 60;
const FRAMES_A_LETTER: usize = 4;
const MOST_AT_ONCE: usize = 3;

#[derive(Default)]
pub struct Notices(Vec<Notice>);

pub struct Notice {
    pub text: Text,
    pub hint: Option<Text>,
    pub is_problem: bool,
    frames_left: usize,
}

impl Notices {
    pub fn tell(&mut self, text: Text) {
        self.add(text, None, false);
    }

    pub fn complain(&mut self, problem: &Problem) {
        let hint = Some(problem.hint.clone()).filter(|hint| !hint.is_empty());
        self.add(problem.message.clone(), hint, true);
    }

    /// Shows the problem, if it is one.
    pub fn report<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.inspect_err(|problem| self.complain(problem)).ok()
    }

    /// The oldest first.
    pub fn all(&self) -> &[Notice] {
        &self.0
    }

    pub fn dismiss(&mut self) {
        self.0.clear();
    }

    /// For a kind of notice that is no longer true.
    pub fn forget(&mut self, id: Id) {
        self.0.retain(|notice| !notice.text.is(id));
    }

    /// For when the user has moved on, so that no refusal outlasts what it was about.
    pub fn dismiss_problems(&mut self) {
        self.0.retain(|notice| !notice.is_problem);
    }

    /// Once a frame. True if one has gone.
    pub fn age(&mut self) -> bool {
        let before = self.0.len();
        self.0.iter_mut().for_each(|notice| notice.frames_left -= 1);
        self.0.retain(|notice| notice.frames_left > 0);
        self.0.len() < before
    }

    fn add(&mut self, text: Text, hint: Option<Text>, is_problem: bool) {
        self.0.retain(|notice| notice.text != text);
        if self.0.len() == MOST_AT_ONCE {
            self.0.remove(0);
        }
        let frames_left = LEAST_FRAMES + FRAMES_A_LETTER * text.to_string().len().min(300);
        self.0.push(Notice { text, hint, is_problem, frames_left });
    }
}
