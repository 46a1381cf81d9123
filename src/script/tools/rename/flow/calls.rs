//! What the cart's own functions, and Rhai's, do with their values.

use super::classes::{Class, Part, Shape};
use super::{FUNCTION, Pending, Reader, Use};
use crate::script::calls::{self, Call};
use crate::script::tools::rename::bindings::Binding;

impl Reader<'_> {
    /// Reads the call that token number `name` names.
    pub(super) fn call(&mut self, name: usize, receiver: Option<Class>) -> Class {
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
    pub(super) fn pointer_to(&mut self, name: &str) -> Class {
        let (scopes, pointer) = (self.scopes, self.classes.fresh());
        for definition in scopes.defined(scopes.owner(self.file), name, true) {
            let function = self.class_of(definition);
            self.classes.join(pointer, function);
        }
        pointer
    }

    pub(super) fn apply(
        &mut self,
        function: Class,
        this: Option<Class>,
        values: &[Class],
    ) -> Class {
        let parameters = values.iter().enumerate().map(|(at, value)| (Part::Parameter(at), *value));
        for (part, value) in parameters.chain(this.map(|this| (Part::This, this))) {
            self.classes.join_part(function, part, value);
        }
        self.classes.part(function, Part::Result)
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
        if !matches!(name, "len" | "is_empty") {
            self.wait(Pending::Moves(first), at);
        }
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
}
