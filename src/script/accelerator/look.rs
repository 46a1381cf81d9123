//! Works out calm code without copying, changing or failing. Most of a script's time goes here.

use super::Run;
use super::memory::Key;
use super::tree::{Access, Binary, ByType, Logic, Node, Property, Root, Step};
use crate::script::calls::Call;
use crate::script::held::{Held, entry, peek};
use crate::script::link::LinkNode;
use rhai::{Array, Dynamic, ImmutableString, Map};

/// A value where it lies. It is shaped to fit in two registers.
#[derive(Clone, Copy)]
pub enum Seen<'a> {
    Int(i64),
    Float(Bits),
    True,
    False,
    Unit,
    /// Of none of those types, and not shared.
    Other(&'a Dynamic),
    /// The thorough way must find out.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Bits(u64);

impl Bits {
    #[inline(always)]
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl From<f64> for Seen<'_> {
    #[inline(always)]
    fn from(float: f64) -> Self {
        Self::Float(Bits(float.to_bits()))
    }
}

impl From<bool> for Seen<'_> {
    #[inline(always)]
    fn from(truth: bool) -> Self {
        if truth { Self::True } else { Self::False }
    }
}

impl From<Option<i64>> for Seen<'_> {
    #[inline(always)]
    fn from(int: Option<i64>) -> Self {
        int.map_or(Self::Unknown, Self::Int)
    }
}

impl<'a> Seen<'a> {
    #[inline(always)]
    pub fn of(value: &'a Dynamic) -> Self {
        if let Some(&int) = peek(value) {
            Self::Int(int)
        } else if let Some(&float) = peek::<f64>(value) {
            float.into()
        } else {
            Self::no_number(value)
        }
    }

    #[inline(never)]
    fn no_number(value: &'a Dynamic) -> Self {
        if let Some(&truth) = peek::<bool>(value) {
            truth.into()
        } else if peek::<()>(value).is_some() {
            Self::Unit
        } else if value.is_shared() {
            Self::captured(value)
        } else {
            Self::Other(value)
        }
    }

    #[inline(never)]
    fn captured(value: &Dynamic) -> Self {
        value.read_lock::<Dynamic>().map_or(Self::Unknown, |inner| Seen::of(&inner).bare())
    }

    #[inline(always)]
    pub fn held(held: &'a Held) -> Self {
        if let Held::Int(int) = held {
            return Self::Int(*int);
        }
        Self::of(match held {
            Held::Own(value) => value,
            Held::Whole(value) => value,
            Held::Part(part) => part,
            Held::Float(float) => return (*float).into(),
            Held::Bool(truth) => return (*truth).into(),
            Held::Unit => return Self::Unit,
            Held::Int(_) | Held::Unset => return Self::Unknown,
        })
    }

    /// Forgets what borrows.
    #[inline(always)]
    pub fn bare(self) -> Seen<'static> {
        match self {
            Self::Int(int) => Seen::Int(int),
            Self::Float(float) => Seen::Float(float),
            Self::True => Seen::True,
            Self::False => Seen::False,
            Self::Unit => Seen::Unit,
            Self::Other(_) | Self::Unknown => Seen::Unknown,
        }
    }

    /// `None` unless it is bare.
    #[inline(always)]
    pub fn to_held(self) -> Option<Held> {
        Some(match self {
            Self::Int(int) => Held::Int(int),
            Self::Float(float) => Held::Float(float.get()),
            Self::True => Held::Bool(true),
            Self::False => Held::Bool(false),
            Self::Unit => Held::Unit,
            Self::Other(_) | Self::Unknown => return None,
        })
    }

    /// Writes a bare value in its place, which is much faster than making it and then moving it.
    #[inline(always)]
    pub fn put(self, place: &mut Held) -> bool {
        match self {
            Self::Int(int) => place.set(Held::Int(int)),
            Self::Float(float) => place.set(Held::Float(float.get())),
            Self::True => place.set(Held::Bool(true)),
            Self::False => place.set(Held::Bool(false)),
            _ => return false,
        }
        true
    }

    /// `None` unless it is cheaper to copy than to lend.
    #[inline(always)]
    pub fn cheap_copy(self) -> Option<Held> {
        match self {
            Self::Other(value) => match peek::<ImmutableString>(value) {
                Some(text) => Some(Held::Own(text.clone().into())),
                None => peek::<char>(value).map(|&letter| Held::Own(letter.into())),
            },
            _ => self.to_held(),
        }
    }

    pub fn copy(self) -> Option<Held> {
        match self {
            Self::Other(value) => Some(Held::Own(value.clone())),
            _ => self.to_held(),
        }
    }

    #[inline(always)]
    pub fn get<T: Clone + 'static>(self) -> Option<&'a T> {
        match self {
            Self::Other(value) => peek(value),
            _ => None,
        }
    }

    pub fn is_container(self) -> bool {
        self.get::<Array>().is_some() || self.get::<Map>().is_some()
    }

    pub fn console_call(self, calls: &ByType) -> Option<(&'static Call, &'a Dynamic)> {
        let (Self::Other(value), false) = (self, calls.is_empty()) else { return None };
        let kind = Dynamic::type_id(value);
        calls.iter().find(|(known, _)| *known == kind).map(|(_, call)| (*call, value))
    }
}

#[inline(never)]
fn look_held(held: &Held) -> Seen<'_> {
    Seen::held(held)
}

/// The item of an array or map, if it is there.
#[inline(always)]
pub fn item<'a>(container: &'a Dynamic, index: Seen) -> Option<&'a Dynamic> {
    match index {
        Seen::Int(index) => {
            let items = peek::<Array>(container)?;
            items.get(position(index, items.len()))
        }
        _ => entry(peek(container)?, index.get::<ImmutableString>()?.as_ref()),
    }
}

/// A negative index counts from the end. One that is out of range stays so.
#[inline(always)]
pub fn position(index: i64, length: usize) -> usize {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).unwrap_or(usize::MAX)
}

impl Run<'_> {
    #[inline(always)]
    pub(super) fn look<'s>(&'s self, node: &'s Node) -> Seen<'s> {
        if let Node::Local(slot, _) = node {
            return match &self.memory.stack[self.base + slot] {
                Held::Int(int) => Seen::Int(*int),
                other => look_held(other),
            };
        }
        match node {
            Node::Int(int) => Seen::Int(*int),
            Node::Float(float) => (*float).into(),
            Node::Binary(binary) => self.look_binary(binary),
            Node::Access(access) => self.look_access(access),
            _ => self.look_further(node),
        }
    }

    /// Like `look`, for where a local whole number is by far the likeliest.
    #[inline(always)]
    pub(super) fn look_index<'s>(&'s self, node: &'s Node) -> Seen<'s> {
        match node {
            Node::Local(slot, _) => match self.memory.stack[self.base + slot] {
                Held::Int(int) => Seen::Int(int),
                _ => self.look_aside(node),
            },
            Node::Int(int) => Seen::Int(*int),
            _ => self.look_aside(node),
        }
    }

    #[inline(never)]
    fn look_aside<'s>(&'s self, node: &'s Node) -> Seen<'s> {
        self.look(node)
    }

    #[inline(never)]
    fn look_further<'s>(&'s self, node: &'s Node) -> Seen<'s> {
        match node {
            Node::Unit => Seen::Unit,
            Node::Bool(truth) => (*truth).into(),
            Node::Constant(value) => Seen::Other(value),
            Node::Global(slot, _) => {
                self.memory.globals.get(*slot).map_or(Seen::Unknown, Seen::held)
            }
            Node::Unary(unary) => unary.operator.unary(self.look(&unary.operand)),
            Node::Logic(logic) if logic.is_calm => self.look_logic(logic),
            Node::Marked(marked, _)
                if matches!(marked.0, LinkNode::Exponent | LinkNode::Forgiving(_)) =>
            {
                self.look(&marked.1)
            }
            Node::Coalesce(parts) => self.look_coalesce(parts),
            _ => Seen::Unknown,
        }
    }

    #[inline(never)]
    pub(super) fn look_binary(&self, binary: &Binary) -> Seen<'static> {
        if !binary.is_calm {
            return Seen::Unknown;
        }
        binary.operator.binary(self.look(&binary.left), self.look(&binary.right), &self.host.meter)
    }

    #[inline(never)]
    pub(super) fn look_coalesce<'s>(&'s self, parts: &'s [Node]) -> Seen<'s> {
        for part in parts {
            match self.look(part) {
                Seen::Unit => {}
                Seen::Unknown if self.lacks_its_key(part) => {}
                seen => return seen,
            }
        }
        Seen::Unit
    }

    /// Whether it is a chain before `??` that comes to a map without its last key.
    fn lacks_its_key(&self, node: &Node) -> bool {
        let Node::Marked(marked, _) = node else { return false };
        let (LinkNode::Forgiving(forgiven), Node::Access(access)) = &**marked else { return false };
        let (Some((last, steps)), Some(link)) =
            (access.steps.split_last(), access.chain.links.last())
        else {
            return false;
        };
        if !access.is_calm || !forgiven.contains(&link.at) {
            return false;
        }
        let Some(map) = self.look_on(self.look_at_root(&access.root), steps, access).get::<Map>()
        else {
            return false;
        };
        let key = match last {
            Step::Key(key, _) => Some(key),
            Step::Index(operand) => {
                self.look(&access.operands[*operand]).get::<ImmutableString>().map(AsRef::as_ref)
            }
            Step::Call(_) => None,
        };
        key.is_some_and(|key| entry(map, key).is_none())
    }

    #[inline(never)]
    fn look_logic(&self, logic: &Logic) -> Seen<'static> {
        for part in &logic.parts {
            match (self.look(&part.0), logic.stop_at) {
                (Seen::True, false) | (Seen::False, true) => {}
                (Seen::True | Seen::False, _) => return logic.stop_at.into(),
                _ => return Seen::Unknown,
            }
        }
        (!logic.stop_at).into()
    }

    #[inline(never)]
    pub(super) fn look_access<'s>(&'s self, access: &'s Access) -> Seen<'s> {
        if !access.is_calm {
            return Seen::Unknown;
        }
        let root = if let Root::Local { slot, .. } = access.root {
            self.memory.stack[self.base + slot].dynamic()
        } else if let Root::Global(slot) = access.root {
            self.memory.globals.get(slot).and_then(Held::dynamic)
        } else {
            self.this_value(&access.root)
        };
        let Some(mut value) = root else { return self.look_from_root(access) };
        let mut steps = &access.steps[..];
        while let [step, rest @ ..] = steps {
            let Some(inner) = self.inside(value, step, access) else {
                return self.look_from(value, steps, access);
            };
            (value, steps) = (inner, rest);
        }
        Seen::of(value)
    }

    #[inline(never)]
    fn this_value(&self, root: &Root) -> Option<&Dynamic> {
        self.memory.get(&self.memory.bound[self.this.filter(|_| matches!(root, Root::This))?])
    }

    #[inline(never)]
    fn look_from_root<'s>(&'s self, access: &'s Access) -> Seen<'s> {
        self.look_on(self.look_at_root(&access.root), &access.steps, access)
    }

    #[inline(always)]
    fn look_at_root<'s>(&'s self, root: &'s Root) -> Seen<'s> {
        match root {
            Root::Local { slot, .. } => Seen::held(&self.memory.stack[self.base + slot]),
            Root::Global(slot) => self.memory.globals.get(*slot).map_or(Seen::Unknown, Seen::held),
            Root::This => self.look_at_this(),
            Root::Value(value) => self.look(value),
        }
    }

    #[inline(always)]
    fn look_at_this(&self) -> Seen<'_> {
        self.this.map_or(Seen::Unknown, |this| self.memory.look(&self.memory.bound[this]))
    }

    #[inline(never)]
    fn look_from<'s>(&'s self, value: &'s Dynamic, steps: &[Step], access: &'s Access) -> Seen<'s> {
        if !value.is_shared() {
            return self.look_on(Seen::of(value), steps, access);
        }
        let Some(captured) = value.read_lock::<Dynamic>() else { return Seen::Unknown };
        self.look_on(Seen::of(&captured), steps, access).bare()
    }

    /// Takes a step that leads into an array or a map.
    #[inline(always)]
    pub(super) fn inside<'v>(
        &self,
        value: &'v Dynamic,
        step: &Step,
        access: &Access,
    ) -> Option<&'v Dynamic> {
        match step {
            Step::Key(name, _) => entry(peek(value)?, name),
            Step::Index(operand) => item(value, self.look_index(&access.operands[*operand])),
            Step::Call(_) => None,
        }
    }

    #[inline(never)]
    fn look_on<'s>(&'s self, mut seen: Seen<'s>, steps: &[Step], access: &'s Access) -> Seen<'s> {
        for step in steps {
            seen = match (step, seen) {
                (Step::Call(callee), _) => {
                    let (Some(built_in), None) = (callee.built_in, callee.stored_in(seen)) else {
                        return Seen::Unknown;
                    };
                    let argument = access.operands[callee.args.clone()].first();
                    let argument = argument.map_or(Seen::Unit, |node| self.look(node));
                    built_in.look(seen, argument, &self.host.meter)
                }
                (_, Seen::Other(value)) => match (self.inside(value, step, access), step) {
                    (Some(inner), _) => Seen::of(inner),
                    (None, Step::Key(_, property)) => self
                        .property(seen, property)
                        .map_or(Seen::Unknown, |got| Seen::held(&got).bare()),
                    _ => return Seen::Unknown,
                },
                _ => return Seen::Unknown,
            };
        }
        seen
    }

    /// Such as `piece.x` or `list.len`.
    pub(super) fn property(&self, owner: Seen, property: &Property) -> Option<Held> {
        match owner.console_call(&property.console) {
            Some((getter, owner)) => getter.read(self.host, &[owner]).ok().map(Held::new),
            None if owner.get::<Map>().is_some() => None,
            None => property.built_in?.look(owner, Seen::Unit, &self.host.meter).to_held(),
        }
    }

    /// The value at the end of a calm chain of keys and indexes, lent by the variable that it is in.
    #[inline(never)]
    pub(super) fn lend_calmly(&mut self, access: &Access) -> Option<Held> {
        let (home, bound) = self.home_of(&access.root)?;
        self.memory.home_mut(home)?.share();
        let keys = bound.map_or(&[][..], |this| &self.memory.bound[this].keys);
        self.memory.home(home)?.part(|root| {
            let start = keys.iter().try_fold(root, |value, key: &Key| key.of(value))?;
            access.steps.iter().try_fold(start, |value, step| self.inside(value, step, access))
        })
    }
}
