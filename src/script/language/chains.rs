//! Follows a chain such as `players[i].shots.push(x)` from its variable, one link at a time.

use super::context::{Context, Outcome, fail};
use super::path::{Key, Path, Variable};
use crate::messages::engine as say;
use crate::script::link::{Chain, Link, LinkKind};
use crate::script::values::{Value, ValueRef};
use rhai::{Dynamic, EvalAltResult as Error, Position};
use std::ops::Range;

/// A chain whose operands are on the stack.
#[derive(Clone, Copy)]
pub struct Route<'r> {
    pub chain: &'r Chain,
    /// Where they start.
    pub operands: usize,
    /// It is known to change nothing.
    pub only_reads: bool,
}

impl Route<'_> {
    /// Where a link's operands are on the stack.
    pub fn operands_of(&self, link: &Link) -> Range<usize> {
        self.operands + link.operands.start..self.operands + link.operands.end
    }
}

impl Context<'_> {
    /// Where a chain starts that has this variable as its root, or else `this`.
    pub fn start_of(&self, variable: Option<Variable>, chain: &Chain) -> Outcome<Path> {
        let path = match (variable, self.this) {
            (Some(variable), _) => Path::new(variable),
            (None, Some(this)) => self.memory.bindings[this].clone(),
            (None, None) => return Err(Error::ErrorUnboundThis(chain.at).into()),
        };
        match self.memory.variable(path.variable) {
            None if variable.is_none() => Err(fail(say::this_is_gone(), chain.at)),
            None | Some(Value::Unset) => {
                Err(fail(say::no_value_yet(chain.name.as_str()), chain.at))
            }
            _ => Ok(path),
        }
    }

    /// `shortcut` is offered each link, by its number, that does not lead into an array or a map.
    /// One past the last is the assignment. If it gives no value, the link is carried out here.
    pub fn follow<S>(&mut self, path: Path, route: Route, shortcut: &mut S) -> Outcome
    where
        S: FnMut(&mut Self, &Path, usize) -> Outcome<Option<Value>>,
    {
        let outcome = match self.memory.variable(path.variable).is_some_and(Value::is_captured) {
            true => self.follow_captured(path.variable, route, shortcut),
            false => self.follow_links(path, route, shortcut),
        };
        if self.memory.is_touched {
            self.show_the_watch();
        }
        outcome
    }

    fn follow_links<S>(&mut self, mut path: Path, route: Route, shortcut: &mut S) -> Outcome
    where
        S: FnMut(&mut Self, &Path, usize) -> Outcome<Option<Value>>,
    {
        let (links, mut number) = (&route.chain.links, 0);
        loop {
            let mut value = self.memory.read(&path);
            while let Some(link) = links.get(number) {
                if link.optional && matches!(value, ValueRef::Unit) {
                    return Ok(Value::Unit);
                }
                let Some((key, item)) = self.item_at(value, link, route) else { break };
                path.keys.push(key);
                (value, number) = (ValueRef::of(item), number + 1);
            }
            if number == links.len() && route.chain.assignment.is_none() {
                let gone = || fail(say::this_is_gone(), route.chain.at);
                return self.memory.lend(&path).ok_or_else(gone);
            }
            let result = match (shortcut(self, &path, number)?, links.get(number)) {
                (Some(result), _) => result,
                (None, Some(Link { kind: LinkKind::Call { call, dot }, .. })) => {
                    self.call_on(&path, call, *dot, route, number)?
                }
                (None, _) => return self.delegate(&path, route, number..links.len()),
            };
            number += 1;
            if number >= links.len() {
                return Ok(result);
            }
            self.memory.stack.push(result);
            path = Path::new(Variable::Stack(self.memory.stack.len() - 1));
        }
    }

    fn item_at<'v>(
        &self,
        container: ValueRef<'v>,
        link: &Link,
        route: Route,
    ) -> Option<(Key, &'v Dynamic)> {
        let ValueRef::Other(value) = container else { return None };
        let key = match &link.kind {
            LinkKind::Key(name, _) => Key::Name(name.clone()),
            LinkKind::Index => {
                Key::new(container, (&self.memory.stack[route.operands_of(link).start]).into())?
            }
            LinkKind::Call { .. } => return None,
        };
        key.of(value).map(|item| (key, item))
    }

    /// As in Rhai, a variable that a closure has captured is locked while a chain works on it.
    #[cold]
    fn follow_captured<S>(&mut self, variable: Variable, route: Route, shortcut: &mut S) -> Outcome
    where
        S: FnMut(&mut Self, &Path, usize) -> Outcome<Option<Value>>,
    {
        let mut cell = self.memory.variable(variable).map(Value::to_dynamic).unwrap_or_default();
        let Some(mut content) = cell.write_lock::<Dynamic>() else {
            return Err(Error::ErrorDataRace(String::new(), Position::NONE).into());
        };
        let index = self.memory.stack.len();
        let path = Path::new(Variable::Stack(index));
        if let [Link { kind: LinkKind::Call { call, dot }, operands, .. }] = &route.chain.links[..]
        {
            if call.name == "is_shared" && operands.is_empty() {
                return Ok(Value::Bool(true));
            }
            if !dot && !route.only_reads {
                self.memory.stack.push(Value::new(content.clone()));
                drop(content);
                return self.follow(path, route, shortcut);
            }
        }
        self.memory.stack.push(Value::Owned(content.take()));
        let outcome = self.follow(path, route, shortcut).map(|it| Value::new(it.into_dynamic()));
        self.memory.shrink_to(index + 1);
        *content = self.memory.take(index).into_variable();
        outcome
    }

    #[cold]
    fn show_the_watch(&mut self) {
        self.memory.is_touched = false;
        if let Some(watch) = self.host.watch.borrow().upgrade()
            && let Some(value) = self.memory.globals.get(watch.slot)
        {
            match value.dynamic() {
                Some(value) => (watch.notify)(value),
                None => (watch.notify)(&value.to_dynamic()),
            }
        }
    }
}
