//! Follows a path such as `sparks[i].x`. `None` means that nothing was done, and Rhai must look.

use super::Run;
use super::run::Frame;
use super::scalar::Scalar;
use super::tree::{ByType, MAX_STEPS, Node, Path, Root, Step};
use crate::script::api::Call;
use rhai::{Array, Dynamic, Identifier, Map};

/// Going through this many keys is faster than `Map::get`, which calls the C library for each.
const SMALL: usize = 8;

impl Frame<'_, '_> {
    /// The value that `take` is given may be shared.
    #[inline(always)]
    pub fn read<T>(&self, path: &Path, take: impl FnOnce(&Dynamic) -> Option<T>) -> Option<T> {
        let globals;
        let root = match path.root {
            Root::Local(place) => &self.locals[place],
            Root::This => self.this.as_deref()?,
            Root::Global(slot) => {
                globals = self.run.host.globals.borrow();
                &globals.get(slot)?.value
            }
        };
        if path.steps.is_empty() { take(root) } else { self.read_on(root, &path.steps, take) }
    }

    fn read_on<T>(
        &self,
        value: &Dynamic,
        steps: &[Step],
        take: impl FnOnce(&Dynamic) -> Option<T>,
    ) -> Option<T> {
        let Some((step, rest)) = steps.split_first() else { return take(value) };
        match step {
            Step::Key(key, getters) => match value.read_lock::<Map>() {
                Some(map) => {
                    let found =
                        if map.len() <= SMALL { find(map.iter(), key) } else { map.get(*key) };
                    self.read_on(found?, rest, take)
                }
                None => {
                    let got =
                        for_type(getters, value)?.run(self.run.host, &mut [&mut value.clone()]);
                    self.read_on(&got.ok()?, rest, take)
                }
            },
            Step::Index(index) => {
                let (index, items) = (self.int(index)?, value.read_lock::<Array>()?);
                self.read_on(items.get(position(index, &items)?)?, rest, take)
            }
            Step::Length => take(&(value.read_lock::<Array>()?.len() as i64).into()),
            Step::IsEmpty => take(&value.read_lock::<Array>()?.is_empty().into()),
        }
    }

    /// Locks what Rhai would lock: all that is shared on the way, except a top-level variable that
    /// is the whole path.
    #[inline(always)]
    pub fn change<T>(
        &mut self,
        path: &Path,
        change: impl FnOnce(&mut Run, &mut Dynamic) -> Option<T>,
    ) -> Option<T> {
        let mut indexes = [0; MAX_STEPS];
        for (step, found) in path.steps.iter().zip(&mut indexes) {
            if let Step::Index(index) = step {
                *found = self.int(index)?;
            }
        }
        let mut global;
        let root = match path.root {
            Root::Local(place) => &mut self.locals[place],
            Root::This => self.this.as_deref_mut()?,
            Root::Global(slot) => {
                global = self.run.host.globals.borrow().get(slot)?.value.clone();
                if path.steps.is_empty() {
                    return if global.is_locked() { None } else { change(self.run, &mut global) };
                }
                &mut global
            }
        };
        change_on(root, &path.steps, &indexes, |value| change(self.run, value))
    }

    pub fn int(&self, node: &Node) -> Option<i64> {
        match self.scalar(node)? {
            Scalar::Int(int) => Some(int),
            _ => None,
        }
    }
}

pub fn for_type(calls: &ByType, value: &Dynamic) -> Option<&'static Call> {
    let kind = value.read_lock::<Dynamic>().map(|value| Dynamic::type_id(&value))?;
    calls.iter().find(|(known, _)| *known == kind).map(|(_, call)| *call)
}

fn change_on<T>(
    value: &mut Dynamic,
    steps: &[Step],
    indexes: &[i64],
    change: impl FnOnce(&mut Dynamic) -> Option<T>,
) -> Option<T> {
    match steps {
        [] if value.is_shared() => change(&mut *value.write_lock()?),
        [] => change(value),
        [Step::Key(key, _), rest @ ..] => {
            let mut map = value.write_lock::<Map>()?;
            let found =
                if map.len() <= SMALL { find(map.iter_mut(), key) } else { map.get_mut(*key) };
            change_on(found?, rest, &indexes[1..], change)
        }
        [Step::Index(_), rest @ ..] => {
            let mut items = value.write_lock::<Array>()?;
            let position = position(indexes[0], &items)?;
            change_on(items.get_mut(position)?, rest, &indexes[1..], change)
        }
        _ => None,
    }
}

#[inline(always)]
fn find<'a, T>(mut entries: impl Iterator<Item = (&'a Identifier, T)>, key: &str) -> Option<T> {
    let is_key =
        |name: &str| name.len() == key.len() && name.bytes().zip(key.bytes()).all(|(a, b)| a == b);
    entries.find(|(name, _)| is_key(name)).map(|(_, value)| value)
}

/// A negative index counts from the end.
fn position(index: i64, items: &Array) -> Option<usize> {
    usize::try_from(if index < 0 { index + items.len() as i64 } else { index }).ok()
}
