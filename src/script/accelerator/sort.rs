//! `sort` with a closure.
//!
//! A closure that only looks at its two items is not run for each pair. The parts of it that are
//! about one item, such as `b.score`, are worked out once for each item, and a `Rule` does the rest.

use super::callbacks::Callback;
use super::look::Seen;
use super::sort_rule::{Column, Pair, Reading, Rule};
use super::{Flow, Run, Stop};
use crate::script::builtins::{in_order, sorted_order};
use crate::script::held::{Held, is_short};
use rhai::ImmutableString;

/// Fewer items are sorted sooner than a rule is made.
const FEWEST_FOR_A_RULE: usize = 3;
/// In all the columns, which count as the cart's memory.
const MOST_VALUES: usize = 1_200_000;

impl Run<'_> {
    /// Gives the indexes in their new order.
    pub(super) fn sort(&mut self, callback: &Callback, length: usize) -> Flow<Vec<usize>> {
        let mut reading = Reading::new(self.code, callback.params.start - callback.base);
        let rule = (length >= FEWEST_FOR_A_RULE).then(|| reading.rule(callback.body)).flatten();
        let Some(rule) = rule.filter(|_| reading.columns.len() * length <= MOST_VALUES) else {
            return sorted_order(length, |a, b| self.compare(callback, a, b));
        };
        let columns = reading.columns.iter().map(|column| self.fill(column, callback, length));
        let columns = columns.collect::<Flow<Vec<_>>>()?;
        let meter = &self.host.meter;
        // The commonest closure, such as `|a, b| b.score - a.score`, is worth a loop of its own.
        if let Rule::Return(runs, answer) = &rule
            && let Rule::Binary(operator, operands) = &**answer
            && let [Rule::Column(left, left_side), Rule::Column(right, _)] = **operands
        {
            let (left, right) = (&columns[left][..], &columns[right][..]);
            runs.set(runs.get() + length as u64);
            return self.sort_by(callback, length, |[a, b]| {
                let (first, second) = if left_side == 0 { (a, b) } else { (b, a) };
                operator.binary(Seen::held(&left[first]), Seen::held(&right[second]), meter)
            });
        }
        let mut pair = Pair::new(&columns, meter, callback.body.slots);
        self.sort_by(callback, length, |items| pair.answer(&rule, items).bare())
    }

    #[inline(always)]
    fn sort_by(
        &mut self,
        callback: &Callback,
        length: usize,
        mut answer: impl FnMut([usize; 2]) -> Seen<'static>,
    ) -> Flow<Vec<usize>> {
        sorted_order(length, |a, b| {
            let is_in_order = match answer([a, b]) {
                Seen::Int(difference) => difference <= 0,
                Seen::Float(difference) => difference.get() <= 0.0,
                Seen::True => true,
                Seen::False => false,
                _ => return self.compare(callback, a, b),
            };
            self.step(callback.at).map(|()| is_in_order)
        })
    }

    #[inline(never)]
    fn compare(&mut self, callback: &Callback, a: usize, b: usize) -> Flow<bool> {
        self.lend_item(callback.items, a, callback.params.start);
        self.lend_item(callback.items, b, callback.params.start + 1);
        self.run_callback(callback, None)?;
        if let Held::Int(difference) = self.carried {
            return Ok(difference <= 0);
        }
        let answer = self.take_carried().into_dynamic();
        in_order(&answer).map_err(|problem| Stop::problem(problem, callback.at))
    }

    /// The column's value for each item. A mistake is left for the closure itself to meet, if it does.
    fn fill(&mut self, column: &Column, callback: &Callback, length: usize) -> Flow<Vec<Held>> {
        let (outer, floor) = ((self.base, self.this), self.memory.stack.len());
        (self.base, self.this) = (callback.base, None);
        self.rhai.global.level += 1;
        let mut values = vec![Held::Unset; length];
        let flow = values.iter_mut().enumerate().try_for_each(|(index, place)| {
            self.lend_item(callback.items, index, callback.params.start + column.side);
            let seen = self.look(column.node);
            if seen.put(place) {
                return Ok(());
            }
            let value = seen.cheap_copy().or_else(|| self.value(column.node).ok().filter(is_small));
            place.set(value.unwrap_or(Held::Unset));
            self.memory.shrink_to(floor);
            self.poll(callback.at)
        });
        self.rhai.global.level -= 1;
        (self.base, self.this) = outer;
        flow.map(|()| values)
    }
}

/// A value that has just been made is kept only if it takes next to no memory.
fn is_small(value: &Held) -> bool {
    let text = Seen::held(value).get::<ImmutableString>();
    value.is_bare() || matches!(value, Held::Own(_)) && text.is_some_and(|it| is_short(it.as_ref()))
}
