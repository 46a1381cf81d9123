//! Values that may meet are put in one class, and so are their parts: Steensgaard's analysis.

use std::collections::BTreeMap;

pub type Class = usize;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// What an array holds, what a map gives for a key that is worked out, or a text's letters.
    Item,
    Key,
    Field(String),
    /// One place in an array, which may hold several kinds of thing.
    Slot(usize),
    Parameter(usize),
    This,
    Result,
}

/// What some of a class's values are known to be.
#[derive(Clone, Copy)]
pub enum Shape {
    List,
    Map,
    Function,
    Piece,
    Field,
    Tilemap,
}

#[derive(Default)]
pub struct Classes(Vec<Node>);

struct Node {
    parent: Class,
    size: usize,
    shapes: u8,
    parts: BTreeMap<Part, Class>,
}

impl Classes {
    pub fn fresh(&mut self) -> Class {
        let parent = self.0.len();
        self.0.push(Node { parent, size: 1, shapes: 0, parts: BTreeMap::new() });
        parent
    }

    pub fn shaped(&mut self, shape: Shape) -> Class {
        let class = self.fresh();
        self.0[class].shapes = 1 << shape as u8;
        class
    }

    pub fn root(&self, mut class: Class) -> Class {
        while self.0[class].parent != class {
            class = self.0[class].parent;
        }
        class
    }

    pub fn is(&self, class: Class, shape: Shape) -> bool {
        self.0[self.root(class)].shapes & 1 << shape as u8 != 0
    }

    pub fn join(&mut self, a: Class, b: Class) -> Class {
        let mut waiting = vec![(a, b)];
        while let Some((a, b)) = waiting.pop() {
            let (a, b) = (self.root(a), self.root(b));
            if a == b {
                continue;
            }
            let (small, big) = if self.0[a].size < self.0[b].size { (a, b) } else { (b, a) };
            self.0[small].parent = big;
            self.0[big].size += self.0[small].size;
            self.0[big].shapes |= self.0[small].shapes;
            for (part, class) in std::mem::take(&mut self.0[small].parts) {
                waiting.push((*self.0[big].parts.entry(part).or_insert(class), class));
            }
        }
        a
    }

    pub fn part(&mut self, class: Class, part: Part) -> Class {
        self.known_part(class, &part).unwrap_or_else(|| {
            let (root, fresh) = (self.root(class), self.fresh());
            self.0[root].parts.insert(part, fresh);
            fresh
        })
    }

    pub fn join_part(&mut self, class: Class, part: Part, value: Class) {
        let part = self.part(class, part);
        self.join(part, value);
    }

    pub fn field(&mut self, class: Class, name: &str) -> Class {
        self.part(class, Part::Field(name.into()))
    }

    pub fn list_of(&mut self, item: Class) -> Class {
        let list = self.shaped(Shape::List);
        self.join_part(list, Part::Item, item);
        list
    }

    pub fn known_part(&self, class: Class, part: &Part) -> Option<Class> {
        self.parts(class).get(part).copied()
    }

    pub fn parts(&self, class: Class) -> &BTreeMap<Part, Class> {
        &self.0[self.root(class)].parts
    }

    /// A key that is worked out may be any that its table has. Gives whether that joined anything.
    pub fn join_fields_with_items(&mut self) -> bool {
        let mut pairs = Vec::new();
        for node in &self.0 {
            let Some(&item) = node.parts.get(&Part::Item) else { continue };
            let fields = node
                .parts
                .iter()
                .filter(|(part, _)| matches!(part, Part::Field(_) | Part::Slot(_)));
            pairs.extend(fields.map(|(_, field)| (item, *field)));
        }
        pairs.retain(|(item, field)| self.root(*item) != self.root(*field));
        for &(item, field) in &pairs {
            self.join(item, field);
        }
        !pairs.is_empty()
    }
}
