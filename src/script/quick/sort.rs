//! `sort` with a closure.

use super::callbacks::Callback;
use super::look::Seen;
use super::operators::Operator;
use super::tree::{Node, Statement};
use super::{Flow, Run, Stop};
use crate::script::builtins::{in_order, sorted_order};
use crate::script::held::Held;

/// The two sides of a closure such as `|a, b| b.score - a.score`, worked out once for each item.
struct Sides {
    operator: Operator,
    left: Vec<Held>,
    right: Vec<Held>,
    /// The left side is about the second item.
    is_reversed: bool,
}

impl Run<'_> {
    /// Gives the indexes in their new order.
    pub(super) fn sort(&mut self, callback: &Callback, length: usize) -> Flow<Vec<usize>> {
        let outer = (self.base, self.this);
        (self.base, self.this) = (callback.base, None);
        let sides = [false, true].into_iter().find_map(|way| self.sides(callback, length, way));
        (self.base, self.this) = outer;
        sorted_order(length, |a, b| {
            let answer = sides.as_ref().map_or(Seen::Unknown, |sides| {
                let (left, right) = if sides.is_reversed { (b, a) } else { (a, b) };
                let (left, right) =
                    (Seen::held(&sides.left[left]), Seen::held(&sides.right[right]));
                sides.operator.binary(left, right, &self.host.meter)
            });
            let is_in_order = match answer {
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

    /// `None` unless the closure is one calm operation, each side of which needs only one item.
    fn sides(&mut self, callback: &Callback, length: usize, is_reversed: bool) -> Option<Sides> {
        let [Statement { node: Node::Return(answer), runs }] = &callback.body.block.statements[..]
        else {
            return None;
        };
        let Node::Binary(binary) = &**answer else { return None };
        let (a, b) = (callback.params.start, callback.params.start + 1);
        let (first, second) = if is_reversed { (b, a) } else { (a, b) };
        let mut side = |node: &Node, used: usize, unused: usize| {
            // A side that looks at this comes to nothing.
            self.memory.stack[unused].set(Held::Unset);
            let mut values = Vec::with_capacity(length);
            for index in 0..length {
                self.lend_item(callback.items, index, used)?;
                values.push(self.look(node).cheap_copy()?);
            }
            Some(values)
        };
        let (left, right) =
            (side(&binary.left, first, second)?, side(&binary.right, second, first)?);
        runs.set(runs.get() + u64::from(length > 1));
        Some(Sides { operator: binary.operator, left, right, is_reversed })
    }
}
