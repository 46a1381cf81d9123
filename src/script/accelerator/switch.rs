//! `switch`. Rhai keeps only a hash of each case, so it is asked which case a value has, and the
//! answer is remembered.

use super::evaluator::{Evaluator, Flow};
use super::tree::{Subject, Switch};
use crate::script::language::Outcome;
use crate::script::link::constant;
use crate::script::values::{Value, ValueRef, could_be_written_out};
use rhai::{Expr, Position, Stmt, StmtBlock};

const MOST_REMEMBERED: usize = 1000;
const LONGEST_REMEMBERED: usize = 64;

impl Switch {
    #[inline(never)]
    pub fn eval(&self, ev: &mut Evaluator) -> Flow {
        match self.choose_arm(ev)? {
            Some(arm) => self.arms[arm].1.eval(ev),
            None => Ok(Value::Unit),
        }
    }

    #[inline(never)]
    fn choose_arm(&self, ev: &mut Evaluator) -> Flow<Option<usize>> {
        let subject = self.subject.eval(ev)?;
        let number = ValueRef::from(&subject).scalar();
        for &arm in self.case_of(ev, subject)?.map_or(&[][..], |case| &self.cases[case]) {
            if self.arms[arm].0.holds(ev)? {
                return Ok(Some(arm));
            }
        }
        for range in &self.ranges {
            let is_in = match number {
                ValueRef::Int(int) => range.contains_int(int),
                ValueRef::Float(float) => range.contains_float(float.get()),
                _ => false,
            };
            if is_in && self.arms[range.index()].0.holds(ev)? {
                return Ok(Some(range.index()));
            }
        }
        Ok(self.default)
    }

    fn case_of(&self, ev: &mut Evaluator, subject: Value) -> Outcome<Option<usize>> {
        let key = match ValueRef::from(&subject) {
            _ if self.cases.is_empty() => return Ok(None),
            ValueRef::Int(int) => Some(Subject::Int(int)),
            ValueRef::Char(letter) => Some(Subject::Char(letter.get())),
            ValueRef::True => Some(Subject::Bool(true)),
            ValueRef::False => Some(Subject::Bool(false)),
            other => {
                other.text().filter(|it| it.len() <= LONGEST_REMEMBERED).cloned().map(Subject::Text)
            }
        };
        if let Some(known) = key.as_ref().and_then(|key| self.answers.borrow().get(key).copied()) {
            return Ok(known);
        }
        let case = self.ask_rhai(ev, subject)?;
        let mut answers = self.answers.borrow_mut();
        if let Some(key) = key.filter(|_| answers.len() < MOST_REMEMBERED) {
            answers.insert(key, case);
        }
        Ok(case)
    }

    #[cold]
    fn ask_rhai(&self, ev: &mut Evaluator, subject: Value) -> Outcome<Option<usize>> {
        if !subject.dynamic().is_none_or(could_be_written_out) {
            return ev.cx.poll(Position::NONE).map(|()| None);
        }
        let parts = (constant(subject.into_dynamic(), Position::NONE), self.question.clone());
        let question = [Stmt::Switch(parts.into(), Position::NONE)];
        let question = StmtBlock::new(question, Position::NONE, Position::NONE);
        let answer = ev.cx.rhai.eval(&Expr::Stmt(question.into()), None)?;
        Ok(answer.as_int().ok().map(|case| case as usize))
    }
}
