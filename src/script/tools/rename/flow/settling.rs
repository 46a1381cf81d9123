//! What is left to join and to note once every script has been read.

use super::classes::{Class, Part, Shape};
use super::{FUNCTION, Flow, PIECE, Pending, Reader, Use};
use crate::cart::{Role, hooks};
use crate::script::tools::rename::At;
use std::collections::{HashMap, HashSet};

impl Reader<'_> {
    /// Gives whether it could be settled. With `must`, what is not known to be a map is an array.
    fn settle(&mut self, pending: Pending, must: bool) -> bool {
        let is_table =
            |class| [Shape::List, Shape::Map].iter().any(|it| self.classes.is(class, *it));
        match pending {
            Pending::Sum([left, right, sum]) if [left, right, sum].into_iter().any(is_table) => {
                // An array and one more item.
                if must && self.classes.is(left, Shape::List) && !is_table(right) {
                    self.classes.join_part(left, Part::Item, right);
                } else if must || is_table(right) {
                    self.classes.join(left, right);
                } else {
                    return false;
                }
                self.classes.join(left, sum);
                self.settle(Pending::Moves(sum), must);
            }
            Pending::Moves(list) if self.classes.is(list, Shape::List) => {
                self.classes.part(list, Part::Item);
            }
            Pending::Holds(_, wanted) if self.classes.is(wanted, Shape::Function) => {}
            Pending::Holds(table, wanted) if self.classes.is(table, Shape::Map) => {
                self.classes.join_part(table, Part::Key, wanted);
            }
            Pending::Holds(table, wanted) if must => {
                self.classes.join_part(table, Part::Item, wanted)
            }
            Pending::Visit(table, function) if must || is_table(table) => {
                let [key, item] = [Part::Key, Part::Item].map(|it| self.classes.part(table, it));
                let is_map = self.classes.is(table, Shape::Map);
                self.apply(function, Some(item), &[key, item][usize::from(!is_map)..]);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn finish(mut self) -> Flow {
        let (mut pending, mut must) = (std::mem::take(&mut self.pending), false);
        loop {
            let count = pending.len();
            pending.retain(|(it, _)| !self.settle(*it, must));
            let is_still = !self.classes.join_fields_with_items() && pending.len() == count;
            if is_still && must {
                break;
            }
            must = is_still;
        }
        pending.into_iter().for_each(|(it, at)| self.note_pending(it, at));
        let Self { scopes, classes, literals, mut uses, mut deep_uses, .. } = self;
        let counts = |(_, what, (file, _)): &(Class, Use, At)| {
            let source = &scopes.0[*file];
            match what {
                // That library shows pieces and hooks by their names, whatever those are.
                Use::Read | Use::Kept | Use::Built(..)
                    if source.role == Role::Library && source.name.contains(hooks::LIBRARY) =>
                {
                    false
                }
                Use::Read => source.role != Role::Tests,
                _ => true,
            }
        };
        deep_uses.retain(counts);
        let mut seen = HashSet::new();
        while let Some((class, what, at)) = deep_uses.pop() {
            if seen.insert((classes.root(class), what == Use::Kept)) {
                deep_uses.extend(classes.parts(class).values().map(|it| (*it, what.clone(), at)));
            }
            uses.push((class, what, at));
        }
        let mut by_class: HashMap<Class, Vec<_>> = HashMap::new();
        for (class, what, at) in uses.into_iter().filter(counts) {
            by_class.entry(classes.root(class)).or_default().push((what, at));
        }
        Flow { classes, literals, uses: by_class }
    }

    fn note_pending(&mut self, pending: Pending, at: At) {
        let classes = &self.classes;
        match pending {
            Pending::Cell(grid, _)
                if classes.is(grid, Shape::Tilemap) && !classes.is(grid, Shape::Field) => {}
            Pending::Cell(_, name) => self.uses.push((name, PIECE, at)),
            Pending::Data(owner, data) if classes.is(owner, Shape::Piece) => {
                self.deep_uses.push((data, Use::Kept, at));
            }
            Pending::Hooks(data) => {
                let is_hook =
                    |part: &Part| matches!(part, Part::Field(key) if key.starts_with("on_"));
                let parts = classes.parts(data);
                for (part, &value) in parts {
                    let is_like_a_hook = |(other, class): (&Part, &Class)| {
                        is_hook(other) && classes.root(*class) == classes.root(value)
                    };
                    if is_hook(part) {
                        self.uses.push((value, FUNCTION, at));
                    } else if parts.iter().any(is_like_a_hook) {
                        // Under a key that is worked out, it may as well be a hint.
                        self.uses.push((value, Use::Read, at));
                    } else {
                        self.deep_uses.push((value, Use::Kept, at));
                    }
                }
            }
            _ => {}
        }
    }
}
