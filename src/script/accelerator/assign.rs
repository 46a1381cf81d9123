//! Assignments whose target is there to be changed. Any other goes the thorough way, in `access`.

use super::expressions::append;
use super::look::{Seen, position};
use super::memory::{Home, Key, Place};
use super::operators::Operator;
use super::tree::{Access, Root, Step};
use super::{Flow, Run};
use crate::script::held::{Held, entry, entry_mut, peek_mut};
use crate::script::meter::Meter;
use rhai::{Array, Dynamic, ImmutableString, Map, Position};

/// The most indexes in a target that is found the fast way.
const MAX_STEPS: usize = 4;

impl Run<'_> {
    #[inline(always)]
    pub(super) fn assign(&mut self, access: &Access) -> Flow<()> {
        let new = self.look(&access.operands[0]).bare();
        if !matches!(new, Seen::Unknown) && self.assign_bare(access, new).is_some() {
            return Ok(());
        }
        self.assign_any(access)
    }

    /// Puts a number or a truth value in place of another.
    #[inline(never)]
    fn assign_bare(&mut self, access: &Access, new: Seen<'static>) -> Option<()> {
        let meter = &self.host.meter;
        if access.steps.is_empty() && !matches!(access.root, Root::This) {
            let variable = match access.root {
                Root::Local { slot, is_constant: false } => {
                    &mut self.memory.stack[self.base + slot]
                }
                Root::Global(slot) => self.memory.unwatched_global(slot)?,
                _ => return None,
            };
            if variable.is_bare() {
                let result = combined(access.operator, Seen::held(variable), new, meter);
                return result.put(variable).then_some(());
            }
        }
        let target = self.assigned(access).filter(|it| !it.is_shared() && !it.is_read_only())?;
        let result = combined(access.operator, Seen::of(target).bare(), new, meter);
        let mut set = |new| std::mem::forget(std::mem::replace(target, new));
        match result {
            Seen::Int(int) => set(Dynamic::from_int(int)),
            Seen::Float(float) => set(Dynamic::from_float(float.get())),
            other => set(other.to_held()?.into_dynamic()),
        }
        Some(())
    }

    #[inline(never)]
    pub(super) fn push_item(&mut self, access: &Access) -> Flow {
        let item = match self.look(&access.operands[0]) {
            Seen::Int(int) => Dynamic::from_int(int),
            _ => {
                let item = self.value(&access.operands[0])?;
                self.own(item, access.chain.at)?
            }
        };
        let target = self.target(access, &access.steps[..access.steps.len() - 1]);
        let Some(items) = target.filter(|it| !it.is_read_only()).and_then(peek_mut::<Array>) else {
            self.memory.stack.push(Held::new(item));
            return self.access_thoroughly(access, 1);
        };
        let grows = items.len() == items.capacity();
        items.push(item);
        if grows {
            self.poll(access.chain.at)?;
        }
        Ok(Held::Unit)
    }

    #[inline(always)]
    fn assigned(&mut self, access: &Access) -> Option<&mut Dynamic> {
        if access.is_calm { self.target(access, &access.steps) } else { None }
    }

    #[inline(never)]
    fn assign_any(&mut self, access: &Access) -> Flow<()> {
        let mut value = self.value(&access.operands[0])?;
        let new = Seen::held(&value).bare();
        if !matches!(new, Seen::Unknown) && self.assign_bare(access, new).is_some() {
            return Ok(());
        }
        if let (Root::Local { slot, is_constant: false }, [], None) =
            (&access.root, &access.steps[..], access.operator)
            && !self.memory.stack[self.base + slot].is_captured()
            && !self.memory.is_constant(&Place::new(Home::Stack(self.base + slot)))
        {
            let old = std::mem::replace(&mut self.memory.stack[self.base + slot], value);
            self.memory.spares.take_back(old);
            return Ok(());
        }
        if access.is_calm && access.operator.is_none() {
            let (new, is_in_method) =
                (self.own(value, access.chain.at)?, !self.memory.bound.is_empty());
            // Replacing an array or a map may take away the item that `this` stands for.
            let is_plain = |old: &Dynamic| {
                let may_hold_this = is_in_method && Seen::of(old).is_container();
                !(old.is_shared() || old.is_read_only() || may_hold_this)
            };
            match self.assigned(access) {
                Some(target) if is_plain(target) => {
                    let old = std::mem::replace(target, new);
                    self.memory.spares.take_back_value(old);
                    return Ok(());
                }
                _ => value = Held::Own(new),
            }
        }
        self.memory.stack.push(value);
        self.access_thoroughly(access, 1).map(Held::discard)
    }

    /// `None` unless it exists, and nothing has to be copied before it is changed.
    #[inline(always)]
    fn target(&mut self, access: &Access, steps: &[Step]) -> Option<&mut Dynamic> {
        if steps.len() > MAX_STEPS {
            return None;
        }
        let (mut indexes, mut name) = ([0; MAX_STEPS], None);
        for (number, (step, index)) in steps.iter().zip(&mut indexes).enumerate() {
            if let Step::Index(operand) = step {
                match self.look_index(&access.operands[*operand]) {
                    Seen::Int(int) => *index = int,
                    text if name.is_none() => {
                        name = Some((number, text.get::<ImmutableString>()?.clone()));
                    }
                    _ => return None,
                }
            }
        }
        let memory = &mut self.memory;
        let mut value = match access.root {
            Root::Local { slot, is_constant: false } => {
                let variable = &mut memory.stack[self.base + slot];
                if matches!(variable, Held::Part(_)) && !steps.is_empty() {
                    memory.spares.make_mut(variable);
                    self.host.meter.poll().is_none().then_some(())?;
                }
                variable.get_mut()?
            }
            Root::Global(slot) => memory.unwatched_global(slot)?.get_mut()?,
            Root::This => {
                let Place { home, keys } = &memory.bound[self.this?];
                let root = match *home {
                    Home::Stack(index) => &mut memory.stack[index],
                    Home::Global(slot) if memory.watched != Some(slot) => {
                        memory.written.add(slot);
                        memory.globals.get_mut(slot)?
                    }
                    _ => return None,
                };
                keys.iter().try_fold(root.get_mut()?, |value, key| key.of_mut(value))?
            }
            _ => return None,
        };
        for (number, (step, &index)) in steps.iter().zip(&indexes).enumerate() {
            let key = match (step, &name) {
                (Step::Key(key, _), _) => key,
                (_, Some((named, key))) if *named == number => key.as_ref(),
                _ => {
                    let items = peek_mut::<Array>(value)?;
                    let index = position(index, items.len());
                    value = items.get_mut(index)?;
                    continue;
                }
            };
            value = entry_mut(peek_mut(value)?, key)?;
        }
        Some(value)
    }

    /// Assigns the value at `source` on the stack. False if that is left to Rhai.
    pub(super) fn assign_at(
        &mut self,
        place: &Place,
        operator: Option<Operator>,
        source: usize,
        at: Position,
    ) -> Flow<bool> {
        if self.memory.is_constant(place) {
            return Ok(false);
        }
        let (old, new) = (self.memory.look(place), Seen::held(&self.memory.stack[source]));
        let value = match operator {
            None => self.memory.take(source),
            Some(Operator::Add) if old.get::<ImmutableString>().is_some() => {
                let more = self.memory.take(source);
                let text = self.memory.get_mut(place).and_then(peek_mut::<ImmutableString>);
                let done = text.is_some_and(|text| append(text.make_mut(), Seen::held(&more)));
                // It may be all that keeps the old text alive, which must not count as memory.
                match done {
                    true => drop(more),
                    false => self.memory.stack[source] = more,
                }
                return self.poll(at).map(|()| done);
            }
            Some(operator) => match operator.binary(old.bare(), new, &self.host.meter).to_held() {
                Some(result) => result,
                None => return Ok(false),
            },
        };
        let value = self.own(value, at)?;
        self.memory.touch(place.home);
        self.rearrange(place, |run| match run.memory.home_mut(place.home) {
            Some(variable) if place.keys.is_empty() => *variable = Held::new(value),
            _ => {
                run.memory.get_mut(place).into_iter().zip([value]).for_each(|(old, new)| *old = new)
            }
        });
        self.poll(at).map(|()| true)
    }

    /// `map.set(key, value)`, with the two on the stack. False if that is left to Rhai.
    pub(super) fn set_at(&mut self, place: &Place, args: usize, at: Position) -> Flow<bool> {
        let key = Seen::held(&self.memory.stack[args]).get::<ImmutableString>().cloned();
        let map = self.memory.look(place).get::<Map>().filter(|_| !self.memory.is_constant(place));
        let Some((key, map)) = key.zip(map).filter(|_| self.memory.bound.is_empty()) else {
            return Ok(false);
        };
        if entry(map, key.as_ref()).is_none() {
            return self.insert_at(place, Key::Name(key), args + 1, at);
        }
        let value = self.memory.take(args + 1);
        let value = self.own(value, at)?;
        let map = self.memory.get_mut(place).and_then(peek_mut::<Map>);
        if let Some(old) = map.and_then(|map| entry_mut(map, key.as_ref())) {
            *old = value;
        }
        self.poll(at).map(|()| true)
    }

    /// Gives a map a key that it lacks. False if that is left to Rhai.
    pub(super) fn insert_at(
        &mut self,
        place: &Place,
        key: Key,
        source: usize,
        at: Position,
    ) -> Flow<bool> {
        let is_map = self.memory.look(place).get::<Map>().is_some();
        let (Key::Name(name), true, false) = (key, is_map, self.memory.is_constant(place)) else {
            return Ok(false);
        };
        let value = self.memory.take(source);
        let value = self.own(value, at)?;
        if let Some(map) = self.memory.get_mut(place).and_then(peek_mut::<Map>) {
            map.insert(name.into(), value);
        }
        self.poll(at).map(|()| true)
    }
}

/// What an assignment makes of two bare values.
#[inline(always)]
fn combined(
    operator: Option<Operator>,
    old: Seen,
    new: Seen<'static>,
    meter: &Meter,
) -> Seen<'static> {
    match (operator, old) {
        (_, Seen::Unknown) => Seen::Unknown,
        (Some(operator), _) => operator.binary(old, new, meter),
        (None, _) => new,
    }
}
