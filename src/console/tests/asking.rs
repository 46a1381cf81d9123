//! Putting questions to a playback, and waiting for its answers.

use crate::console::{Answer, Line, Question, SessionPlayback, StatementRef, Trace};
use std::rc::Rc;

pub fn line(line: usize) -> Line {
    Line { file: "main.rhai".into(), line }
}

pub fn lines(trace: &Trace) -> Vec<usize> {
    trace.steps.iter().map(|step| step.line.line).collect()
}

pub fn shown(values: &[(String, String)]) -> String {
    values.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join("; ")
}

pub fn variable(path: &[&str]) -> Question {
    Question::Variable(path.iter().map(|&part| part.into()).collect())
}

impl SessionPlayback {
    /// What the margin asks about for that line of main.rhai.
    #[track_caller]
    pub(super) fn statement(&self, line: usize) -> StatementRef {
        let version = self.session.stage.console().unwrap().statements();
        StatementRef { index: version.main_on_line("main.rhai", line).unwrap(), version }
    }

    pub(super) fn is_marked(&self, line: usize) -> bool {
        self.activity().has_run(self.statement(line).index)
    }

    pub(super) fn finish_work(&mut self) {
        while self.progress().is_some() {
            self.tick(false);
        }
    }

    pub(super) fn answer(&mut self, question: Question) -> Answer {
        self.ask(question);
        self.finish_work();
        self.take_answer().unwrap()
    }

    /// The frame, and the line.
    #[track_caller]
    pub(super) fn find(&mut self, question: Question) -> (u64, usize) {
        match self.answer(question) {
            Answer::Found { frame, step } => {
                assert_eq!(self.timeline().now + u64::from(self.session.is_stopped()), frame);
                (frame, self.traced().steps[step].line.line)
            }
            Answer::NotFound(why) => panic!("{why}"),
        }
    }

    #[track_caller]
    pub(super) fn last_run(&mut self, line: usize) -> (u64, usize) {
        self.find(Question::LastRun(self.statement(line)))
    }

    #[track_caller]
    pub(super) fn next_run(&mut self, line: usize) -> (u64, usize) {
        self.find(Question::NextRun(self.statement(line)))
    }

    pub(super) fn traced(&mut self) -> Rc<Trace> {
        self.start_tracing();
        self.finish_work();
        self.trace().unwrap()
    }
}
