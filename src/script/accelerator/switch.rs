//! `switch`. Rhai keeps only a hash of each case, so it is asked which case a value has, and the
//! answer is remembered.

use super::look::Seen;
use super::lower::Lowering;
use super::tree::{Block, Condition, Node};
use super::{Flow, Run};
use crate::script::held::Held;
use crate::script::link::{LinkNode, constant};
use crate::script::nested::could_be_written_out;
use foldhash::HashMap;
use rhai::{
    BinaryExpr, Expr, ImmutableString, Position, RangeCase, Stmt, StmtBlock, SwitchCasesCollection,
};
use std::cell::RefCell;

const MOST_REMEMBERED: usize = 1000;
const LONGEST_REMEMBERED: usize = 64;

pub struct Switch {
    subject: Node,
    arms: Vec<(Condition, Block)>,
    /// The arms to try for each case, in order.
    cases: Vec<Vec<usize>>,
    ranges: Vec<RangeCase>,
    default: Option<usize>,
    /// A `switch` for Rhai that comes to the number of the case.
    question: SwitchCasesCollection,
    answers: RefCell<HashMap<Subject, Option<usize>>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Int(i64),
    Bool(bool),
    Char(char),
    Text(ImmutableString),
}

impl Switch {
    pub fn new(lowering: &mut Lowering, subject: &Expr, parsed: &SwitchCasesCollection) -> Self {
        let subject =
            lowering.expr(LinkNode::of(subject).map_or(subject, |(_, inputs)| &inputs[0]));
        // The arm that runs may stand before a guard that was tried.
        let guard = |arm: &BinaryExpr| lowering.repeated(|lowering| lowering.condition(&arm.lhs));
        let guards: Vec<Condition> = parsed.expressions.iter().map(guard).collect();
        let results = parsed.expressions.iter().map(|arm| lowering.arm(&arm.rhs));
        let (mut cases, mut numbered) = (Vec::new(), parsed.cases.clone());
        for case in numbered.values_mut() {
            let arms = std::mem::replace(&mut case.blocks, [cases.len()].into_iter().collect());
            cases.push(arms.to_vec());
        }
        let answer = |number| BinaryExpr {
            lhs: Expr::BoolConstant(true, Position::NONE),
            rhs: Expr::IntegerConstant(number as i64, Position::NONE),
        };
        let question = SwitchCasesCollection {
            expressions: (0..cases.len()).map(answer).collect(),
            cases: numbered,
            ranges: Default::default(),
            def_case: None,
        };
        Self {
            subject,
            arms: guards.into_iter().zip(results).collect(),
            cases,
            ranges: parsed.ranges.to_vec(),
            default: parsed.def_case,
            question,
            answers: RefCell::default(),
        }
    }
}

impl Run<'_> {
    #[inline(never)]
    pub(super) fn switch(&mut self, switch: &Switch) -> Flow {
        match self.choose_arm(switch)? {
            Some(arm) => self.block(&switch.arms[arm].1),
            None => Ok(Held::Unit),
        }
    }

    #[inline(never)]
    fn choose_arm(&mut self, switch: &Switch) -> Flow<Option<usize>> {
        let subject = self.value(&switch.subject)?;
        let number = Seen::held(&subject).bare();
        for &arm in self.case_of(subject, switch)?.map_or(&[][..], |case| &switch.cases[case]) {
            if self.holds(&switch.arms[arm].0)? {
                return Ok(Some(arm));
            }
        }
        for range in &switch.ranges {
            let is_in = match number {
                Seen::Int(int) => range.contains_int(int),
                Seen::Float(float) => range.contains_float(float.get()),
                _ => false,
            };
            if is_in && self.holds(&switch.arms[range.index()].0)? {
                return Ok(Some(range.index()));
            }
        }
        Ok(switch.default)
    }

    #[inline(always)]
    fn case_of(&mut self, subject: Held, switch: &Switch) -> Flow<Option<usize>> {
        let key = match Seen::held(&subject) {
            _ if switch.cases.is_empty() => return Ok(None),
            Seen::Int(int) => Some(Subject::Int(int)),
            truth @ (Seen::True | Seen::False) => Some(Subject::Bool(matches!(truth, Seen::True))),
            other => match other.get::<ImmutableString>() {
                Some(text) => {
                    (text.len() <= LONGEST_REMEMBERED).then(|| Subject::Text(text.clone()))
                }
                None => other.get().copied().map(Subject::Char),
            },
        };
        if let Some(known) = key.as_ref().and_then(|key| switch.answers.borrow().get(key).copied())
        {
            return Ok(known);
        }
        let case = self.ask_for_case(subject, switch)?;
        let mut answers = switch.answers.borrow_mut();
        if let Some(key) = key.filter(|_| answers.len() < MOST_REMEMBERED) {
            answers.insert(key, case);
        }
        Ok(case)
    }

    #[inline(never)]
    fn ask_for_case(&mut self, subject: Held, switch: &Switch) -> Flow<Option<usize>> {
        if !subject.dynamic().is_none_or(could_be_written_out) {
            return self.poll(Position::NONE).map(|()| None);
        }
        let parts = (constant(subject.into_dynamic(), Position::NONE), switch.question.clone());
        let question = [Stmt::Switch(parts.into(), Position::NONE)];
        let question = StmtBlock::new(question, Position::NONE, Position::NONE);
        let answer = self.rhai.eval(&Expr::Stmt(question.into()), None)?;
        Ok(answer.as_int().ok().map(|case| case as usize))
    }
}
