//! `while`, `do`, `loop` and `for`.

use super::calls::call_in_rhai;
use super::evaluator::{Evaluator, Flow, Unwind};
use super::operators::Operator;
use super::resume::run_in_rhai;
use super::statements::{release, time_for};
use super::tree::{Block, ForLoop, Items, Resume, WhileKind, WhileLoop};
use crate::script::language::Counter;
use crate::script::link::constant;
use crate::script::values::{Value, ValueRef, peek};
use rhai::{Array, FlowControl, Ident, Position, Stmt, StmtBlock};
use std::ops::{Range, RangeInclusive};

/// Whole numbers from one up or down to another, which is left out.
#[derive(Clone, Copy)]
struct Stride {
    from: i64,
    to: i64,
    step: i64,
}

impl WhileLoop {
    #[inline(never)]
    pub fn eval(&self, ev: &mut Evaluator) -> Flow {
        let (floor, mut turns) = (ev.cx.memory.stack.len(), 0);
        // In Rhai, `continue` in a `do` loop skips the condition.
        let mut asks = self.kind == WhileKind::While;
        let why = loop {
            if asks {
                let answer = match &self.last_test {
                    None => self.condition.holds(ev),
                    Some(counter) => self.ask_at_the_end(ev, counter),
                };
                match answer {
                    Ok(holds) if holds == (self.kind == WhileKind::DoUntil) => {
                        return Ok(Value::Unit);
                    }
                    Ok(_) => {}
                    Err(Unwind::Error(error)) => break Unwind::Error(error),
                    Err(for_an_outer_loop) => return Err(for_an_outer_loop),
                }
            }
            turns += 1;
            match turn(ev, &self.body, self.at) {
                Ok(()) => asks = true,
                Err(Unwind::Continue) => {
                    ev.cx.memory.shrink_to(floor);
                    asks = self.kind == WhileKind::While;
                }
                Err(why) => break why,
            }
        };
        ev.cx.memory.shrink_to(floor);
        end_loop(ev, why, self.at, true, turns)
    }

    #[inline(never)]
    fn ask_at_the_end(&self, ev: &mut Evaluator, counter: &Counter) -> Flow<bool> {
        counter.runs.update(|runs| runs + 1);
        if !ev.cx.host.meter.is_timing.get() {
            return self.condition.holds(ev);
        }
        let outer = ev.cx.functions.stopwatch.running();
        time_for(ev, counter.number.or(outer));
        let answer = self.condition.holds(ev);
        time_for(ev, outer);
        answer
    }
}

#[inline(always)]
fn turn(ev: &mut Evaluator, body: &Block, at: Position) -> Flow<()> {
    ev.step(at)?;
    body.exec(ev)
}

fn end_loop(ev: &Evaluator, why: Unwind, at: Position, is_open_ended: bool, turns: u64) -> Flow {
    if matches!(&why, Unwind::Error(error) if !error.is_catchable()) {
        ev.cx.host.trail.borrow_mut().leave_loop(at, is_open_ended, turns);
    }
    match why {
        Unwind::Break(value) => Ok(value),
        other => Err(other),
    }
}

impl ForLoop {
    #[inline(never)]
    pub fn eval(&self, ev: &mut Evaluator) -> Flow {
        let floor = ev.cx.memory.stack.len();
        let flow = match self.push_items(ev)? {
            Some(stride) => self.count(ev, stride),
            None => self.go_through_value(ev, floor),
        };
        release(ev, &self.body.variables);
        ev.cx.memory.shrink_to(floor);
        flow
    }

    /// Puts the value to go through on the stack, unless it is only a run of numbers.
    #[inline(never)]
    fn push_items(&self, ev: &mut Evaluator) -> Flow<Option<Stride>> {
        let value = match &self.items {
            Items::Other(node) => node.eval(ev)?,
            Items::Range(range) => {
                let (from, to) = (range.left.eval(ev)?, range.right.eval(ev)?);
                let extra = i64::from(range.operator == Operator::Range { inclusive: true });
                if let (&Value::Int(from), &Value::Int(to)) = (&from, &to)
                    && let Some(to) = to.checked_add(extra)
                {
                    return Ok(Some(Stride { from, to, step: 1 }));
                }
                range.combine(ev, from, to)?
            }
            Items::Stride(call, arguments) => {
                let start = arguments.push(ev)?;
                match ev.cx.memory.stack[start..] {
                    [Value::Int(from), Value::Int(to)] => {
                        return Ok(Some(Stride { from, to, step: 1 }));
                    }
                    [Value::Int(from), Value::Int(to), Value::Int(step)]
                        if step != 0
                            && from.checked_add(step).and(to.checked_add(step)).is_some() =>
                    {
                        return Ok(Some(Stride { from, to, step }));
                    }
                    _ => call_in_rhai(ev, call, start, arguments.at)?,
                }
            }
        };
        ev.cx.memory.stack.push(value);
        Ok(None)
    }

    #[inline(never)]
    fn count(&self, ev: &mut Evaluator, Stride { from, to, step }: Stride) -> Flow {
        let mut next = from;
        self.go_through(ev, |ev, _, slot| {
            let number = next;
            next = next.saturating_add(step);
            let goes_on = if step > 0 { number < to } else { number > to };
            if goes_on {
                ev.set_variable(slot, Value::Int(number));
            }
            goes_on
        })
    }

    #[inline(never)]
    fn go_through_value(&self, ev: &mut Evaluator, source: usize) -> Flow {
        let items = ValueRef::from(&ev.cx.memory.stack[source]);
        if items.get::<Array>().is_some() {
            return self.go_through(ev, |ev, index, slot| {
                let item = lend_item(&mut ev.cx.memory.stack[source], index);
                item.map(|item| ev.set_variable(slot, item)).is_some()
            });
        }
        if let Some(text) = items.text().cloned() {
            let mut letters = text.chars().map(Value::Char);
            return self.go_through(ev, |ev, _, slot| {
                letters.next().map(|letter| ev.set_variable(slot, letter)).is_some()
            });
        }
        let ends = items.get::<Range<i64>>().map(|range| (range.start, range.end)).or_else(|| {
            let range = items.get::<RangeInclusive<i64>>()?;
            Some((*range.start(), range.end().checked_add(1)?))
        });
        match ends {
            Some((from, to)) => self.count(ev, Stride { from, to, step: 1 }),
            None => self.have_rhai_go_through(ev, source),
        }
    }

    /// `next` is given the turn's number and the item's slot, and fills that if there is one more.
    fn go_through(
        &self,
        ev: &mut Evaluator,
        mut next: impl FnMut(&mut Evaluator, usize, usize) -> bool,
    ) -> Flow {
        let (body, floor) = (&*self.body, ev.cx.memory.stack.len());
        let (counts, item_slot) = (body.variables.len() > 1, body.variables.end - 1);
        let mut turns = 0;
        while next(ev, turns, item_slot) {
            if counts {
                ev.set_variable(body.variables.start, Value::Int(turns as i64));
            }
            turns += 1;
            match turn(ev, &body.block, self.at) {
                Ok(()) => {}
                Err(Unwind::Continue) => ev.cx.memory.shrink_to(floor),
                Err(why) => return end_loop(ev, why, self.at, false, turns as u64),
            }
        }
        Ok(Value::Unit)
    }

    #[cold]
    fn have_rhai_go_through(&self, ev: &mut Evaluator, source: usize) -> Flow {
        let variable = |name: &str| Ident { name: name.into(), pos: Position::NONE };
        let counter = (self.body.variables.len() > 1).then(|| variable("counter"));
        let expr = constant(ev.cx.memory.take(source).into_dynamic(), self.items_at);
        let flow =
            FlowControl { expr, body: Resume::block(ev, &self.body), branch: StmtBlock::NONE };
        let statement = Stmt::For((variable("item"), counter, flow).into(), Position::NONE);
        run_in_rhai(ev, statement).or_else(|why| end_loop(ev, why, self.at, false, 1))
    }
}

#[inline(always)]
pub fn lend_item(array: &mut Value, index: usize) -> Option<Value> {
    let item = ValueRef::of(peek::<Array>(array.dynamic()?)?.get(index)?);
    item.cheap_copy().or_else(|| {
        array.share();
        array.part(|items| peek::<Array>(items)?.get(index))
    })
}
