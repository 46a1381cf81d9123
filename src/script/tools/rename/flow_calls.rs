//! What the console's calls, and Rhai's, do with the values that `flow` follows.

use super::bindings::Binding;
use super::classes::{Class, Part, Shape};
use super::flow::{Flow, Pending, Reader, Use};
use super::{At, Sort};
use crate::cart::{Role, hooks};
use crate::script::calls::{self, Call, Kind};
use crate::script::tools::analysis::{Named, given_by};
use std::collections::{HashMap, HashSet};

const PIECE: Use = Use::Names(Sort::Thing(Named::Piece));
const SPRITE: Use = Use::Names(Sort::Thing(Named::Sprite));
const FUNCTION: Use = Use::Names(Sort::Function);

impl Reader<'_> {
    /// Reads the call that token number `name` names.
    pub fn call(&mut self, name: usize, receiver: Option<Class>) -> Class {
        let source = self.source();
        self.next = name + 1 + usize::from(source.word(name + 1) == "!");
        let values = self.listed();
        let (binding, result) = (self.scopes.binding((self.file, name)), self.classes.fresh());
        let own = match binding {
            Some(Binding::Function(at) | Binding::Perhaps(at)) => Some(self.class_of(at)),
            _ => None,
        };
        let is_key = receiver.is_some() && self.function_keys.contains(source.word(name));
        let held =
            receiver.filter(|_| is_key).map(|map| self.classes.field(map, source.word(name)));
        for function in own.into_iter().chain(held) {
            let given = self.apply(function, receiver, &values);
            self.classes.join(result, given);
        }
        if matches!(binding, Some(Binding::Function(_))) {
            return result;
        }
        // A console's call can be written both ways, as Rhai's can.
        let values: Vec<Class> = receiver.into_iter().chain(values).collect();
        let fits = |call: &&Call| {
            let count = values.len().checked_sub(usize::from(call.receiver().is_some()));
            !call.is_property() && count.is_some_and(|count| call.takes(count))
        };
        let given = match calls::named(source.word(name)).find(fits) {
            Some(call) => self.console_call(call, name, &values),
            None => self.rhais_call(name, &values),
        };
        self.classes.join(result, given)
    }

    /// Any function of this name.
    pub fn pointer_to(&mut self, name: &str) -> Class {
        let (scopes, pointer) = (self.scopes, self.classes.fresh());
        for definition in scopes.defined(scopes.owner(self.file), name, true) {
            let function = self.class_of(definition);
            self.classes.join(pointer, function);
        }
        pointer
    }

    fn apply(&mut self, function: Class, this: Option<Class>, values: &[Class]) -> Class {
        let parameters = values.iter().enumerate().map(|(at, value)| (Part::Parameter(at), *value));
        for (part, value) in parameters.chain(this.map(|this| (Part::This, this))) {
            self.classes.join_part(function, part, value);
        }
        self.classes.part(function, Part::Result)
    }

    fn note_all(&mut self, class: Class, what: Use, index: usize) -> Class {
        self.deep_uses.push((class, what, (self.file, index)));
        class
    }

    fn note_part(&mut self, class: Class, part: Part, what: Use, index: usize) -> Class {
        let part = self.classes.part(class, part);
        self.note(part, what, index)
    }

    fn object(&mut self, kind: Kind, index: usize) -> Class {
        let object = match kind {
            Kind::Piece => self.classes.shaped(Shape::Piece),
            Kind::Field => self.classes.shaped(Shape::Field),
            Kind::Tilemap => self.classes.shaped(Shape::Tilemap),
            Kind::List => self.classes.shaped(Shape::List),
            _ => self.classes.fresh(),
        };
        if kind == Kind::Piece {
            self.note_part(object, field("name"), PIECE, index);
        }
        object
    }

    fn console_call(&mut self, call: &Call, at: usize, values: &[Class]) -> Class {
        let result = self.object(given_by(call.name()).unwrap_or(Kind::Anything), at);
        let kinds = call.receiver().into_iter().chain(call.params.iter().map(|param| param.kind));
        let last = values.last().copied().unwrap_or(result);
        for (kind, &value) in kinds.zip(values) {
            self.parameter(kind, value, last, at);
        }
        match (call.name(), values) {
            ("next" | "piece_at", _) => _ = self.note(result, PIECE, at),
            ("peek" | "piece_names" | "pieces_with", _) => {
                self.note_part(result, Part::Item, PIECE, at);
            }
            ("new_bag" | "put_first", [.., names]) | ("painted", [_, names]) => {
                self.note_part(*names, Part::Item, PIECE, at);
            }
            ("placements", _) => {
                let piece = self.object(Kind::Piece, at);
                return self.classes.list_of(piece);
            }
            ("get", [grid, ..]) => self.wait(Pending::Cell(*grid, result), at),
            ("set", [grid, ..]) => self.wait(Pending::Cell(*grid, last), at),
            ("rows" | "field_from" | "push_row", _) => {
                self.picture(call.name(), values, result, at)
            }
            ("shuffled", _) | ("assert_eq", _) => return self.classes.join(values[0], last),
            ("save" | "load", [name, value]) => {
                self.note(*name, Use::Kept, at);
                return self.note_all(*value, Use::Kept, at);
            }
            ("set_cell_data", _) => _ = self.note_all(last, Use::Kept, at),
            ("cell_data", _) => _ = self.note_all(result, Use::Kept, at),
            ("to_data" | "field_from_data", _) => {
                let names = self.classes.fresh();
                self.note(names, PIECE, at);
                self.note(names, Use::Kept, at);
            }
            ("text" | "text_width", [value, ..]) => _ = self.note_all(*value, Use::Read, at),
            ("typed" | "last_key" | "key_label" | "at", _) => self.built(result, at),
            _ => {}
        }
        result
    }

    fn parameter(&mut self, kind: Kind, value: Class, description: Class, at: usize) {
        let defines = |named| Use::Defines(Sort::Thing(named), description);
        let what = match kind {
            _ if let Some(named) = Named::of(kind) => Use::Names(Sort::Thing(named)),
            Kind::NewAction => Use::Names(Sort::Thing(Named::Key)),
            Kind::NewSprite => defines(Named::Sprite),
            Kind::NewSound => defines(Named::Sound),
            Kind::NewPieceName => {
                self.note_part(description, field("tile"), SPRITE, at);
                let [data, cells] =
                    ["data", "cell_data"].map(|it| self.classes.field(description, it));
                self.note_all(cells, Use::Kept, at);
                self.wait(Pending::Hooks(data), at);
                defines(Named::Piece)
            }
            Kind::Piece => {
                let piece = self.object(kind, at);
                self.classes.join(value, piece);
                return;
            }
            Kind::Options => {
                let [tiles, next] = ["tiles", "next"].map(|it| self.classes.field(value, it));
                self.note_part(next, Part::Item, PIECE, at);
                self.note_part(tiles, Part::Key, PIECE, at);
                let tile = self.note_part(tiles, Part::Item, SPRITE, at);
                self.note_part(tile, field("sprite"), SPRITE, at);
                self.note_part(tile, field("join"), SPRITE, at);
                return;
            }
            _ => return,
        };
        self.note(value, what, at);
    }

    /// The calls that take or give a field as rows of letters.
    fn picture(&mut self, call: &str, values: &[Class], result: Class, at: usize) {
        let (row, legend) = match call {
            "push_row" => (values[1], values.get(2)),
            "rows" => (self.classes.part(result, Part::Item), None),
            _ => (self.classes.part(values[0], Part::Item), values.get(1)),
        };
        self.note_part(row, Part::Item, Use::Letter, at);
        if let Some(legend) = legend {
            self.note_part(*legend, Part::Item, PIECE, at);
        }
    }

    fn built(&mut self, text: Class, at: usize) {
        self.note(text, Use::Built(String::new(), String::new()), at);
    }

    fn rhais_call(&mut self, at: usize, values: &[Class]) -> Class {
        let (source, result) = (self.source(), self.classes.fresh());
        let (name, &[first, ..], &[.., last]) = (source.word(at), values, values) else {
            return result;
        };
        match (name, values) {
            ("type_of" | "print" | "debug" | "is_def_var" | "is_shared", _) => return result,
            ("is_def_fn", [.., function, _]) => {
                self.note(*function, FUNCTION, at);
                return result;
            }
            ("Fn", _) => return self.function_named(first, at),
            ("call", [_, function, rest @ ..]) if self.classes.is(*function, Shape::Function) => {
                // Either `value.call(function)`, or a function that is given another.
                let given = self.apply(*function, Some(first), rest);
                let other = self.apply(first, None, &values[1..]);
                return self.classes.join(given, other);
            }
            ("call", _) => return self.apply(first, None, &values[1..]),
            ("curry" | "parse_json" | "to_json", _) => {
                values.iter().for_each(|value| _ = self.note_all(*value, Use::Kept, at));
                return self.note_all(result, Use::Kept, at);
            }
            ("take", _) => return first,
            _ => self.note(first, Use::Read, at),
        };
        match (name, values) {
            ("push" | "insert" | "pad", _) => self.classes.join_part(first, Part::Item, last),
            ("append" | "mixin" | "fill_with" | "splice", _) => _ = self.classes.join(first, last),
            ("pop" | "shift" | "min" | "max", [_]) => return self.classes.part(first, Part::Item),
            ("get" | "remove" | "set", [_, key, value @ ..]) => {
                self.classes.join_part(first, Part::Key, *key);
                let item = self.classes.part(first, Part::Item);
                return value.iter().fold(item, |item, value| self.classes.join(item, *value));
            }
            ("keys" | "values", _) => {
                // They come in the order of the keys' spelling.
                let key = self.note_part(first, Part::Key, Use::Read, at);
                let item = if name == "keys" { key } else { self.classes.part(first, Part::Item) };
                return self.classes.list_of(item);
            }
            ("contains", _) => self.wait(Pending::Holds(first, last), at),
            ("index_of", [_, wanted, ..]) => {
                self.wait(Pending::Holds(first, *wanted), at);
                self.wait(Pending::Visit(first, *wanted), at);
            }
            ("sort" | "sort_desc" | "order" | "order_desc", [_]) => {
                self.note_part(first, Part::Item, Use::Read, at);
                return first;
            }
            (
                "map" | "filter" | "retain" | "drain" | "find" | "find_map" | "some" | "all"
                | "for_each" | "sort" | "sort_by" | "order" | "order_by" | "dedup" | "reduce"
                | "reduce_rev",
                [_, function, ..],
            ) => return self.callback(name, [first, *function, last], at),
            ("zip", [_, other, function]) => {
                let items = [first, *other].map(|list| self.classes.part(list, Part::Item));
                let item = self.apply(*function, None, &items);
                return self.classes.list_of(item);
            }
            ("extract", _) => return first,
            ("split" | "split_rev" | "to_chars" | "chars", _) => {
                let item = self.classes.part(first, Part::Item);
                self.built(item, at);
                return self.classes.list_of(item);
            }
            ("to_string" | "to_debug" | "to_upper" | "to_lower" | "sub_string", _) => {
                self.built(result, at);
            }
            _ => {}
        }
        result
    }

    /// For the first value in the brackets after token number `at`, which may be a function's name.
    fn function_named(&mut self, value: Class, at: usize) -> Class {
        self.note(value, FUNCTION, at);
        match self.source().quoted(at + 2) {
            Some(name) => self.pointer_to(&self.source().text[name]),
            None => value,
        }
    }

    fn callback(&mut self, name: &str, [list, function, last]: [Class; 3], at: usize) -> Class {
        let (start, function) =
            ((last != function).then_some(last), self.function_named(function, at));
        let [item, result] = [(list, Part::Item), (function, Part::Result)]
            .map(|(of, part)| self.classes.part(of, part));
        match name {
            "reduce" | "reduce_rev" => {
                self.apply(function, None, &[result, item]);
                return self.classes.join(result, start.unwrap_or(result));
            }
            "sort" | "sort_by" | "order" | "order_by" | "dedup" => {
                self.apply(function, None, &[item, item]);
            }
            _ => self.wait(Pending::Visit(list, function), at),
        }
        match name {
            "map" => self.classes.list_of(result),
            "find" => item,
            "find_map" => result,
            "some" | "all" | "for_each" => self.classes.fresh(),
            _ => list,
        }
    }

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

    pub fn finish(mut self) -> Flow {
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
                    if source.role == Role::Library && source.name.starts_with(hooks::LIBRARY) =>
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
                for (part, &value) in classes.parts(data) {
                    match part {
                        Part::Field(key) if key.starts_with("on_") => {
                            self.uses.push((value, FUNCTION, at));
                        }
                        _ => self.deep_uses.push((value, Use::Kept, at)),
                    }
                }
            }
            _ => {}
        }
    }
}

fn field(name: &str) -> Part {
    Part::Field(name.into())
}
