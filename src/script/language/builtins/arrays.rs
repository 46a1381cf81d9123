//! Sorting and searching arrays.

use super::Outcome;
use crate::messages::{engine as say, words};
use crate::script::calls::{Host, raise};
use crate::script::meter::Meter;
use crate::script::values::{Value, ValueRef, equal, peek};
use rhai::{
    Array, Dynamic, Engine, EvalAltResult, FnPtr, FuncRegistration, ImmutableString,
    NativeCallContext, Position,
};
use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

pub fn register(engine: &mut Engine, host: &Rc<Host>) {
    register_sorting(engine, host);
    register_searching(engine, host);
    register_reading(engine);
}

/// Rhai's sort ignores errors in the comparing function, can change its order with the compiler,
/// and cannot be stopped.
fn register_sorting(engine: &mut Engine, host: &Rc<Host>) {
    fn sort_with(context: NativeCallContext, items: &mut Array, compare: FnPtr) -> Outcome<()> {
        let order = sorted_by_answers(items.len(), Position::NONE, |a, b| {
            compare.call_raw(&context, None, [items[a].clone(), items[b].clone()]).map(Value::new)
        })?;
        *items = rearranged(items, &order);
        Ok(())
    }
    for name in ["sort", "sort_by"] {
        FuncRegistration::new(name).with_purity(false).register_into_engine(engine, sort_with);
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |context: NativeCallContext, mut items: Array, compare: FnPtr| {
            sort_with(context, &mut items, compare).map(|()| items)
        });
    }
    for (ending, falls) in [("", false), ("_desc", true)] {
        let shared = host.clone();
        let in_place = move |items: &mut Array| sort(items, falls, &shared.meter);
        FuncRegistration::new(format!("sort{ending}"))
            .with_purity(false)
            .register_into_engine(engine, in_place);
        let shared = host.clone();
        engine.register_fn(format!("order{ending}"), move |mut items: Array| {
            sort(&mut items, falls, &shared.meter).map(|()| items)
        });
    }
}

/// Has the errors of Rhai's own.
fn sort(items: &mut Array, falls: bool, meter: &Meter) -> Outcome<()> {
    fn by<T: Clone + PartialOrd + 'static>(
        items: &[Dynamic],
        a: usize,
        b: usize,
    ) -> Option<Ordering> {
        Some(peek::<T>(&items[a])?.partial_cmp(peek(&items[b])?).unwrap_or(Ordering::Equal))
    }
    let refuse = |why: String| Box::new(EvalAltResult::ErrorFunctionNotFound(why, Position::NONE));
    if items.iter().any(|item| item.type_id() != items[0].type_id()) {
        return Err(refuse("elements of different types cannot be sorted".into()));
    }
    if items.first().is_some_and(Dynamic::is_int) {
        // Equal numbers cannot be told apart, so any way of sorting gives the same.
        items.sort_unstable_by_key(|item| {
            peek::<i64>(item).map(|&int| if falls { !int } else { int })
        });
        return Ok(());
    }
    let order = sorted_order(items.len(), |a, b| {
        if let Some(limit) = meter.poll() {
            return Err(raise(limit.problem()));
        }
        let order = by::<ImmutableString>(items, a, b)
            .or_else(|| by::<f64>(items, a, b))
            .or_else(|| by::<char>(items, a, b))
            .or_else(|| by::<bool>(items, a, b))
            .or_else(|| by::<()>(items, a, b))
            .ok_or_else(|| {
                refuse(format!("elements of {} cannot be sorted", items[a].type_name()))
            })?;
        Ok(if falls { order.is_ge() } else { order.is_le() })
    })?;
    *items = rearranged(items, &order);
    Ok(())
}

/// The indexes up to `length`, in the order that a comparing function's answers give.
pub fn sorted_by_answers(
    length: usize,
    at: Position,
    mut ask: impl FnMut(usize, usize) -> Outcome<Value>,
) -> Outcome<Vec<usize>> {
    sorted_order(length, |a, b| {
        let answer = ask(a, b)?;
        let in_order = match (&answer).into() {
            ValueRef::Int(difference) => difference <= 0,
            ValueRef::Float(difference) => difference.get() <= 0.0,
            ValueRef::True => true,
            // Unless `b` comes before `a` either, it is a tie.
            ValueRef::False => !matches!((&ask(b, a)?).into(), ValueRef::True),
            _ => {
                let kind = words::type_of(answer.into_dynamic().type_name());
                let mut error = raise(say::bad_comparison(kind));
                error.set_position(at);
                return Err(error);
            }
        };
        answer.discard();
        Ok(in_order)
    })
}

/// The indexes up to `length`, by a merge sort. A script can see the order of its questions.
fn sorted_order<E>(
    length: usize,
    mut in_order: impl FnMut(usize, usize) -> Result<bool, E>,
) -> Result<Vec<usize>, E> {
    fn merge_sort<E>(
        order: &mut [usize],
        left: &mut Vec<usize>,
        in_order: &mut impl FnMut(usize, usize) -> Result<bool, E>,
    ) -> Result<(), E> {
        let middle = order.len() / 2;
        for half in [0..middle, middle..order.len()] {
            if half.len() > 1 {
                merge_sort(&mut order[half], left, in_order)?;
            }
        }
        left.clear();
        left.extend_from_slice(&order[..middle]);
        let (mut taken, mut right) = (0, middle);
        while taken < middle {
            let next = taken + right - middle;
            if right == order.len() || in_order(left[taken], order[right])? {
                (order[next], taken) = (left[taken], taken + 1);
            } else {
                (order[next], right) = (order[right], right + 1);
            }
        }
        Ok(())
    }
    let mut order: Vec<usize> = (0..length).collect();
    merge_sort(&mut order, &mut Vec::with_capacity(length / 2), &mut in_order).map(|()| order)
}

/// Takes the items out, in a new order.
pub fn rearranged(items: &mut Array, order: &[usize]) -> Array {
    order.iter().map(|&index| items[index].take()).collect()
}

/// Given text, Rhai's `index_of` calls the function of that name, if there happens to be one.
fn register_searching(engine: &mut Engine, host: &Rc<Host>) {
    let host = host.clone();
    let find = move |items: &mut Array, text: ImmutableString, start: i64| {
        let start = if start < 0 { (items.len() as i64 + start).max(0) } else { start };
        let text = Dynamic::from(text);
        let is_it =
            |&(index, item): &(i64, &Dynamic)| index >= start && equal(item, &text, &host.meter);
        (0..).zip(&*items).find(is_it).map_or(-1, |(index, _)| index)
    };
    engine.register_fn("index_of", find.clone());
    engine.register_fn("index_of", move |items: &mut Array, text: ImmutableString| {
        find(items, text, 0)
    });
}

/// Rhai marks its own versions of these as changing the array, and so refuses them on a constant.
fn register_reading(engine: &mut Engine) {
    engine.register_fn("get", |items: &mut Array, index: i64| {
        part(items, index, 1).first().cloned().unwrap_or_default()
    });
    engine.register_fn("extract", |items: &mut Array, start: i64| {
        part(items, start, i64::MAX).to_vec()
    });
    engine.register_fn("extract", |items: &mut Array, start: i64, count: i64| {
        part(items, start, count).to_vec()
    });
    engine.register_fn("extract", |items: &mut Array, range: Range<i64>| {
        let (start, count) = start_and_count(&range);
        part(items, start, count).to_vec()
    });
    engine.register_fn("extract", |items: &mut Array, range: RangeInclusive<i64>| {
        let start = 0.max(*range.start());
        part(items, start, (start.max(*range.end()) - start).saturating_add(1)).to_vec()
    });
}

/// As much as there is of `count` items. A negative `start` counts from the end.
pub fn part(items: &[Dynamic], start: i64, count: i64) -> &[Dynamic] {
    let within =
        |number: i64, most: usize| usize::try_from(number.max(0)).map_or(most, |n| n.min(most));
    let start = if start < 0 { start + items.len() as i64 } else { start };
    let rest = &items[within(start, items.len())..];
    &rest[..within(count, rest.len())]
}

pub fn start_and_count(range: &Range<i64>) -> (i64, i64) {
    let start = range.start.max(0);
    (start, range.end.max(start) - start)
}
