//! Which lines have run, and at what cost, from the counts that a running program keeps.

use super::Line;
use crate::script::Program;
use crate::script::language::Count;
use std::rc::{Rc, Weak};

/// Tells what has happened between one reading of a program's counts and the next.
#[derive(Default)]
pub struct LineReader {
    program: Weak<Program>,
    counts: Vec<Count>,
}

/// What one line did between two readings.
pub struct LineWork {
    /// In the whole program. `Program::line` says where that is.
    pub number: usize,
    pub has_run: bool,
    /// The script steps that it took itself, apart from the functions that it called.
    pub cost: u64,
}

impl LineReader {
    pub fn last_read(&self, program: &Rc<Program>) -> bool {
        self.program.as_ptr() == Rc::as_ptr(program)
    }

    /// Leaves out the lines that did nothing. A new program is read from its start.
    pub fn read(&mut self, program: &Rc<Program>, mut take: impl FnMut(LineWork)) {
        let counts = program.functions.line_counts.counts();
        if !self.last_read(program) {
            self.program = Rc::downgrade(program);
            self.counts = vec![Count::default(); counts.len()];
        }
        for (number, (now, before)) in counts.zip(&mut self.counts).enumerate() {
            if now != *before {
                let (runs, work) = (now.runs - before.runs, now.work - before.work);
                take(LineWork { number, has_run: runs > 0, cost: runs.saturating_add(work) });
                *before = now;
            }
        }
    }
}

impl Program {
    pub fn line(&self, number: usize) -> Option<Line> {
        let (script, line) = self.sources.line(number)?;
        Some(Line { file: script.name.clone(), line })
    }

    pub fn text_of_line(&self, number: usize) -> &str {
        let line = self.sources.line(number);
        line.and_then(|(script, line)| script.text.lines().nth(line - 1)).map_or("", str::trim)
    }

    /// It grows whenever a statement begins on that line.
    pub fn runs_of(&self, line: &Line) -> u64 {
        let number = self.sources.number_of(&line.file, line.line);
        number.map_or(0, |number| self.functions.line_counts.count(number).runs)
    }
}
