//! `while`, `do`, `loop` and `for`.

use super::look::Seen;
use super::memory::Home;
use super::operators::Operator;
use super::tree::{Block, ForLoop, Items, WhileKind, WhileLoop};
use super::{Flow, Run, Stop};
use crate::script::held::{Held, peek};
use crate::script::link::constant;
use rhai::{Array, Dynamic, FlowControl, Ident, ImmutableString, Map, Position, Stmt, StmtBlock};
use std::ops::{Range, RangeInclusive};

/// Whole numbers from one up or down to another, which is left out.
#[derive(Clone, Copy)]
struct Stride {
    from: i64,
    to: i64,
    step: i64,
}

impl Run<'_> {
    #[inline(never)]
    pub(super) fn while_loop(
        &mut self,
        WhileLoop { condition, kind, body, at }: &WhileLoop,
    ) -> Flow {
        let (floor, mut turns) = (self.memory.stack.len(), 0);
        // In Rhai, `continue` in a `do` loop skips the condition.
        let mut asks = *kind == WhileKind::While;
        let stop = loop {
            if asks {
                match self.holds(condition) {
                    Ok(holds) if holds == (*kind == WhileKind::DoUntil) => return Ok(Held::Unit),
                    Ok(_) => {}
                    Err(Stop::Error(error)) => break Stop::Error(error),
                    Err(for_an_outer_loop) => return Err(for_an_outer_loop),
                }
            }
            turns += 1;
            match self.turn(body, *at) {
                Ok(()) => asks = true,
                Err(Stop::Continue) => {
                    self.memory.shrink_to(floor);
                    asks = *kind == WhileKind::While;
                }
                Err(stop) => break stop,
            }
        };
        self.memory.shrink_to(floor);
        self.end_loop(stop, *at, true, turns)
    }

    #[inline(always)]
    fn turn(&mut self, body: &Block, at: Position) -> Flow<()> {
        self.step(at)?;
        self.perform_block(body)
    }

    fn end_loop(&mut self, stop: Stop, at: Position, is_open_ended: bool, turns: u64) -> Flow {
        match &stop {
            Stop::Break => return Ok(std::mem::take(&mut self.carried)),
            Stop::Error(error) if !error.is_catchable() => {
                self.host.trail.borrow_mut().leave_loop(at, is_open_ended, turns);
            }
            _ => {}
        }
        Err(stop)
    }

    #[inline(never)]
    pub(super) fn for_loop(&mut self, for_loop: &ForLoop) -> Flow {
        let floor = self.memory.stack.len();
        let flow = match self.push_items(&for_loop.items)? {
            Some(stride) => self.count(stride, for_loop),
            None => self.go_through_value(floor, for_loop),
        };
        self.empty(&for_loop.body.variables);
        self.memory.shrink_to(floor);
        flow
    }

    /// Puts the value to go through on the stack, unless it is only a run of numbers.
    #[inline(never)]
    fn push_items(&mut self, items: &Items) -> Flow<Option<Stride>> {
        let value = match items {
            Items::Other(node) => self.value(node)?,
            Items::Range(range) => {
                let (from, to) = (self.value(&range.left)?, self.value(&range.right)?);
                let extra = i64::from(range.operator == Operator::Range { inclusive: true });
                if let (&Held::Int(from), &Held::Int(to)) = (&from, &to)
                    && let Some(to) = to.checked_add(extra)
                {
                    return Ok(Some(Stride { from, to, step: 1 }));
                }
                self.combine(range, from, to)?
            }
            Items::Stride(call, arguments) => {
                let start = self.push_arguments(arguments)?;
                match self.memory.stack[start..] {
                    [Held::Int(from), Held::Int(to)] => {
                        return Ok(Some(Stride { from, to, step: 1 }));
                    }
                    [Held::Int(from), Held::Int(to), Held::Int(step)]
                        if step != 0
                            && from.checked_add(step).and(to.checked_add(step)).is_some() =>
                    {
                        return Ok(Some(Stride { from, to, step }));
                    }
                    _ => self.ask_call(call, start, arguments.at)?,
                }
            }
        };
        self.memory.stack.push(value);
        Ok(None)
    }

    #[inline(never)]
    fn count(&mut self, Stride { from, to, step }: Stride, for_loop: &ForLoop) -> Flow {
        let mut next = from;
        self.go_through(for_loop, |run, _, slot| {
            let number = next;
            next = next.saturating_add(step);
            let goes_on = if step > 0 { number < to } else { number > to };
            if goes_on {
                run.set_variable(slot, Held::Int(number));
            }
            goes_on
        })
    }

    #[inline(never)]
    fn go_through_value(&mut self, source: usize, for_loop: &ForLoop) -> Flow {
        let items = Seen::held(&self.memory.stack[source]);
        if items.get::<Array>().is_some() {
            return self.go_through(for_loop, |run, index, slot| {
                if !run.memory.stack[run.base + slot].is_captured() {
                    return run.lend_item(source, index, run.base + slot).is_some();
                }
                run.item_of(source, index).map(|item| run.set_variable(slot, item)).is_some()
            });
        }
        if let Some(text) = items.get::<ImmutableString>().cloned() {
            let mut letters = text.chars().map(|letter| Held::Own(letter.into()));
            return self.go_through(for_loop, |run, _, slot| {
                letters.next().map(|letter| run.set_variable(slot, letter)).is_some()
            });
        }
        let ends = items.get::<Range<i64>>().map(|range| (range.start, range.end)).or_else(|| {
            let range = items.get::<RangeInclusive<i64>>()?;
            Some((*range.start(), range.end().checked_add(1)?))
        });
        match ends {
            Some((from, to)) => self.count(Stride { from, to, step: 1 }, for_loop),
            None => self.have_rhai_go_through(source, for_loop),
        }
    }

    /// Lends an item of the array at that place on the stack.
    #[inline(never)]
    pub(super) fn item_of(&mut self, source: usize, index: usize) -> Option<Held> {
        let items = self.memory.home_mut(Home::Stack(source))?;
        let item = peek::<Array>(items.dynamic()?)?.get(index)?;
        Seen::of(item).cheap_copy().or_else(|| {
            items.share();
            items.part(|items| peek::<Array>(items)?.get(index))
        })
    }

    /// The same, straight into another place on the stack.
    #[inline(always)]
    pub(super) fn lend_item(&mut self, source: usize, index: usize, target: usize) -> Option<()> {
        let [items, place] = self.memory.stack.get_disjoint_mut([source, target]).ok()?;
        let item = peek::<Array>(items.dynamic()?)?.get(index)?;
        if let Some(&int) = peek(item) {
            place.set(Held::Int(int));
        } else if peek::<Map>(item).is_some() || peek::<Array>(item).is_some() {
            items.share();
            place.set(items.part(|items| peek::<Array>(items)?.get(index))?);
        } else {
            let item = self.item_of(source, index)?;
            self.memory.stack[target].set(item);
        }
        Some(())
    }

    /// `next` is given the turn's number and the item's slot, and fills that if there is one more.
    #[inline(always)]
    fn go_through(
        &mut self,
        for_loop: &ForLoop,
        mut next: impl FnMut(&mut Self, usize, usize) -> bool,
    ) -> Flow {
        let (body, floor) = (&*for_loop.body, self.memory.stack.len());
        let (counts, item_slot) = (body.variables.len() > 1, body.variables.end - 1);
        let mut turns = 0;
        while next(self, turns, item_slot) {
            if counts {
                self.set_variable(body.variables.start, Held::Int(turns as i64));
            }
            turns += 1;
            match self.turn(&body.block, for_loop.at) {
                Ok(()) => {}
                Err(Stop::Continue) => self.memory.shrink_to(floor),
                Err(stop) => return self.end_loop(stop, for_loop.at, false, turns as u64),
            }
        }
        Ok(Held::Unit)
    }

    /// A closure may have captured the loop's variable, and must see the new value.
    #[inline(always)]
    pub(super) fn set_variable(&mut self, slot: usize, value: Held) {
        match &mut self.memory.stack[self.base + slot] {
            Held::Own(cell) if cell.is_shared() => set_captured(cell, value),
            local => local.set(value),
        }
    }

    #[inline(never)]
    fn have_rhai_go_through(&mut self, source: usize, for_loop: &ForLoop) -> Flow {
        let variable = |name: &str| Ident { name: name.into(), pos: Position::NONE };
        let counter = (for_loop.body.variables.len() > 1).then(|| variable("counter"));
        let expr = constant(self.memory.take(source).into_dynamic(), for_loop.items_at);
        let flow =
            FlowControl { expr, body: self.resuming(&for_loop.body), branch: StmtBlock::NONE };
        let statement = Stmt::For((variable("item"), counter, flow).into(), Position::NONE);
        self.resume_within(statement).or_else(|stop| self.end_loop(stop, for_loop.at, false, 1))
    }
}

#[inline(never)]
fn set_captured(cell: &mut Dynamic, value: Held) {
    if let Some(mut content) = cell.write_lock::<Dynamic>() {
        *content = value.into_dynamic();
    }
}
