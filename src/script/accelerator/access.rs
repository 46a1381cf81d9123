//! Follows a chain such as `players[i].shots.push(x)` the thorough way, one link at a time.

use super::look::Seen;
use super::memory::{Home, Key, Place};
use super::operators::Operator;
use super::tree::{Access, Node, Root, Step};
use super::{Flow, Run, Stop};
use crate::messages::engine as say;
use crate::script::held::Held;
use crate::script::link::Chain;
use rhai::{Dynamic, EvalAltResult as Error, ImmutableString, Position, Token};

/// A chain whose operands are on the stack.
#[derive(Clone, Copy)]
pub struct Route<'r> {
    pub chain: &'r Chain,
    pub steps: &'r [Step],
    pub operands: usize,
}

impl Run<'_> {
    #[inline(never)]
    pub(super) fn access(&mut self, access: &Access) -> Flow {
        let seen = self.look_access(access);
        if let Some(value) = seen.cheap_copy() {
            return Ok(value);
        }
        if let Seen::Other(_) = seen
            && let Some(lent) = self.lend_calmly(access)
        {
            return Ok(lent);
        }
        self.access_thoroughly(access, 0)
    }

    /// The first `ready` operands are on the stack already.
    #[inline(never)]
    pub(super) fn access_thoroughly(&mut self, access: &Access, ready: usize) -> Flow {
        let (floor, chain) = (self.memory.stack.len() - ready, &*access.chain);
        let mut home = None;
        if let Root::Value(first) = &access.root
            && chain.plain_call().is_some()
        {
            home = Some(self.push_value(first)?);
        }
        let operands = self.memory.stack.len() - ready;
        for operand in &access.operands[ready..] {
            self.push_value(operand)?;
        }
        let place = match (&access.root, home) {
            (_, Some(home)) => Place::new(home),
            (Root::Value(root), None) => Place::new(self.push_value(root)?),
            (root, None) => self.place_of(root, chain)?,
        };
        if let Root::Local { is_constant: true, slot } = access.root
            && !(chain.assignment.is_none() && access.steps.iter().all(Step::only_looks))
        {
            self.memory.stack[self.base + slot].freeze();
        }
        let flow = self.follow(place, Route { chain, steps: &access.steps, operands });
        self.memory.shrink_to(floor);
        flow
    }

    #[inline(never)]
    fn push_value(&mut self, node: &Node) -> Flow<Home> {
        let index = self.memory.push_slot();
        self.put(node, index).map(|()| Home::Stack(index))
    }

    /// The variable that a chain starts in, and the binding if it starts inside that.
    #[inline(always)]
    pub(super) fn home_of(&self, root: &Root) -> Option<(Home, Option<usize>)> {
        match root {
            Root::Local { slot, .. } => Some((Home::Stack(self.base + slot), None)),
            Root::Global(slot) => Some((Home::Global(*slot), None)),
            Root::This => Some((self.memory.bound[self.this?].home, self.this)),
            Root::Value(_) => None,
        }
    }

    #[inline(always)]
    pub(super) fn place_of(&self, root: &Root, chain: &Chain) -> Flow<Place> {
        let Some((home, bound)) = self.home_of(root) else {
            return Err(Error::ErrorUnboundThis(chain.at).into());
        };
        let place = bound.map_or_else(|| Place::new(home), |this| self.memory.bound[this].clone());
        match self.memory.home(home) {
            None if bound.is_some() => Err(Stop::problem(say::this_is_gone(), chain.at)),
            None | Some(Held::Unset) => {
                Err(Stop::problem(say::no_value_yet(chain.name.as_str()), chain.at))
            }
            _ => Ok(place),
        }
    }

    pub(super) fn follow(&mut self, place: Place, route: Route) -> Flow {
        let flow = self.follow_links(place, route);
        if self.memory.is_touched {
            self.show_the_watch();
        }
        flow
    }

    #[cold]
    fn show_the_watch(&mut self) {
        self.memory.is_touched = false;
        if let Some(watch) = self.host.watch.borrow().upgrade()
            && let Some(held) = self.memory.globals.get(watch.slot)
        {
            match held.dynamic() {
                Some(value) => (watch.look)(value),
                None => (watch.look)(&held.to_dynamic()),
            }
        }
    }

    #[inline(always)]
    fn follow_links(&mut self, mut place: Place, route: Route) -> Flow {
        if self.memory.home(place.home).is_some_and(Held::is_captured) {
            return self.follow_captured(place.home, route);
        }
        let Route { chain, steps, operands } = route;
        for (number, (link, step)) in chain.links.iter().zip(steps).enumerate() {
            let seen = self.memory.look(&place);
            let key = match (step, seen) {
                (_, Seen::Unit) if link.optional => return Ok(Held::Unit),
                (Step::Key(..), _) => link.key().cloned().map(Key::Name),
                (Step::Index(index), _) => {
                    Key::new(seen, Seen::held(&self.memory.stack[operands + index]))
                }
                (Step::Call(_), _) => None,
            };
            let result = match (step, key, seen) {
                (Step::Call(callee), ..) => self.call_on(&place, callee, route, number)?,
                (_, Some(key), Seen::Other(value)) if key.of(value).is_some() => {
                    place.keys.push(key);
                    continue;
                }
                (_, key, _) => match self.derived(seen, route, number) {
                    Some(result) => result,
                    None => return self.leave_the_containers(&place, key, route, number),
                },
            };
            if number + 1 == steps.len() {
                return Ok(result);
            }
            self.memory.stack.push(result);
            place = Place::new(Home::Stack(self.memory.stack.len() - 1));
        }
        self.arrive(&place, route)
    }

    #[inline(never)]
    fn arrive(&mut self, place: &Place, route: Route) -> Flow {
        let Some((sign, at)) = &route.chain.assignment else {
            return self
                .memory
                .lend(place)
                .ok_or_else(|| Stop::problem(say::this_is_gone(), route.chain.at));
        };
        let operator = sign.get_base_op_from_assignment().as_ref().map(Operator::of);
        match self.assign_at(place, operator, route.operands, *at)? {
            true => Ok(Held::Unit),
            false => self.ask_about(place, route, route.steps.len()..route.steps.len()),
        }
    }

    /// A property or a character, if the rest of the chain cannot change it.
    #[inline(never)]
    fn derived(&self, owner: Seen, route: Route, number: usize) -> Option<Held> {
        let only_reads = route.steps[number..].iter().all(Step::only_looks);
        if self.rhai_alone || route.chain.assignment.is_some() || !only_reads {
            return None;
        }
        match &route.steps[number] {
            Step::Key(_, property) => self.property(owner, property),
            Step::Index(index) => {
                let Held::Int(index) = self.memory.stack[route.operands + index] else {
                    return None;
                };
                let letter =
                    owner.get::<ImmutableString>()?.chars().nth(usize::try_from(index).ok()?);
                self.host.meter.poll().is_none().then_some(Held::Own(letter?.into()))
            }
            Step::Call(_) => None,
        }
    }

    /// The next link does not lead to an item of an array or map.
    #[inline(never)]
    fn leave_the_containers(
        &mut self,
        place: &Place,
        key: Option<Key>,
        route: Route,
        number: usize,
    ) -> Flow {
        if let (Some((Token::Equals, at)), Some(key)) = (&route.chain.assignment, key)
            && number + 1 == route.steps.len()
            && self.insert_at(place, key, route.operands, *at)?
        {
            return Ok(Held::Unit);
        }
        self.ask_about(place, route, number..route.steps.len())
    }

    /// As in Rhai, a variable that a closure has captured is locked while a chain works on it.
    #[inline(never)]
    fn follow_captured(&mut self, home: Home, route: Route) -> Flow {
        let mut cell = self.memory.home(home).map(Held::to_dynamic).unwrap_or_default();
        let Some(mut content) = cell.write_lock::<Dynamic>() else {
            return Err(Error::ErrorDataRace(String::new(), Position::NONE).into());
        };
        let index = self.memory.stack.len();
        let place = Place::new(Home::Stack(index));
        if let Some(Step::Call(callee)) = route.steps.first() {
            if callee.name == "is_shared" && callee.args.is_empty() && route.steps.len() == 1 {
                return Ok(Held::Bool(true));
            }
            if !callee.dot && !route.steps[0].only_looks() {
                self.memory.stack.push(Held::new(content.clone()));
                drop(content);
                return self.follow(place, route);
            }
        }
        self.memory.stack.push(Held::Own(content.take()));
        let result = self.follow(place, route).map(|value| Held::new(value.into_dynamic()));
        self.memory.shrink_to(index + 1);
        *content = self.memory.take(index).into_variable();
        result
    }
}
