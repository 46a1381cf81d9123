//! What a traced run looks out for.

use super::Line;
use super::digest::digest;
use super::inspect::follow;
use super::variables::each_variable;
use crate::script::Program;
use crate::script::api::{Host, SharedField};
use rhai::Dynamic;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// What last drew there?
    Pixel(i64, i64),
    /// What last changed the value at this path of Inspect's?
    Variable(Vec<String>),
    /// What last changed this cell of the field at this path?
    Cell(Vec<String>, i64, i64),
    LastRun(Line),
    NextRun(Line),
}

/// Notices what a question about a pixel or a value asks for, between any two moments.
pub struct Lookout {
    question: Question,
    last_seen: Option<u64>,
}

impl Lookout {
    pub fn new(question: &Question, host: &Host, program: &Program) -> Self {
        let mut lookout = Self { question: question.clone(), last_seen: None };
        lookout.has_happened(host, program);
        lookout
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Since the last call.
    pub fn has_happened(&mut self, host: &Host, program: &Program) -> bool {
        let seen = match &self.question {
            Question::Pixel(x, y) => {
                let screen = &mut host.state.borrow_mut().screen;
                let was_drawn = !screen.is_marked(*x, *y) && screen.get(*x, *y).is_some();
                screen.mark(*x, *y);
                return was_drawn;
            }
            Question::Variable(path) => read(host, program, path, &|value| Some(digest(value))),
            Question::Cell(path, x, y) => read(host, program, path, &|field| cell(field, *x, *y)),
            Question::LastRun(_) | Question::NextRun(_) => None,
        };
        seen.is_some_and(|seen| std::mem::replace(&mut self.last_seen, seen) != seen)
    }

    /// Takes the mark off the screen, which must be done before it is shown.
    pub fn leave(&self, host: &Host) {
        if let Question::Pixel(x, y) = self.question {
            host.state.borrow_mut().screen.unmark(x, y);
        }
    }

    /// The value as it was last seen.
    pub fn seen(&self) -> Option<u64> {
        self.last_seen
    }
}

/// `None` while the variable is out of sight, as it is when Rhai is working on it.
fn read(
    host: &Host,
    program: &Program,
    path: &[String],
    look: &dyn Fn(&Dynamic) -> Option<u64>,
) -> Option<Option<u64>> {
    let (variable, inner) = path.split_first()?;
    let mut seen = None;
    each_variable(host, program, &mut |name, value, _| {
        if name == variable {
            seen = Some(None);
            follow(value, inner, &mut |part| seen = Some(look(part)));
        }
    });
    seen
}

fn cell(value: &Dynamic, x: i64, y: i64) -> Option<u64> {
    let field = value.read_lock::<SharedField>()?;
    let within = |at: i64, size: i32| i32::try_from(at).ok().filter(|at| (0..size).contains(at));
    let (x, y) = (within(x, field.board().width())?, within(y, field.board().height())?);
    Some(digest(&(&**field.get(x, y)).into()))
}
