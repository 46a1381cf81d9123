//! Help on the words and functions that Rhai brings along, for those that a cart is likely to need.

use crate::messages::{Text, script as say};

/// Its usage and its help.
pub struct BuiltIn(pub &'static str, pub fn() -> Text);

impl BuiltIn {
    pub fn name(&self) -> &'static str {
        let head = self.head();
        head.rsplit('.').next().unwrap_or(head)
    }

    pub fn is_method(&self) -> bool {
        self.head().contains('.')
    }

    pub fn is_call(&self) -> bool {
        self.0.ends_with(')')
    }

    fn head(&self) -> &'static str {
        self.0.split(['(', ' ', ';']).next().unwrap_or(self.0)
    }
}

pub fn is_built_in(name: &str) -> bool {
    BUILT_INS.iter().any(|known| known.name() == name)
}

pub fn is_built_in_method(name: &str) -> bool {
    BUILT_INS.iter().any(|known| known.is_method() && known.name() == name)
}

/// Such as `list.push(item)`.
pub fn method_usage(name: &str) -> Option<&'static str> {
    BUILT_INS.iter().find(|known| known.is_method() && known.name() == name).map(|known| known.0)
}

pub const BUILT_INS: &[BuiltIn] = &[
    BuiltIn("print(value)", say::help_print),
    BuiltIn("type_of(value)", say::help_type_of),
    BuiltIn("min(a, b)", say::help_min),
    BuiltIn("max(a, b)", say::help_max),
    BuiltIn("abs(x)", say::help_abs),
    BuiltIn("sign(x)", say::help_sign),
    BuiltIn("sqrt(x)", say::help_sqrt),
    BuiltIn("sin(angle)", say::help_sin),
    BuiltIn("cos(angle)", say::help_cos),
    BuiltIn("tan(angle)", say::help_tan),
    BuiltIn("atan(y, x)", say::help_atan),
    BuiltIn("hypot(x, y)", say::help_hypot),
    BuiltIn("floor(x)", say::help_floor),
    BuiltIn("ceiling(x)", say::help_ceiling),
    BuiltIn("round(x)", say::help_round),
    BuiltIn("range(from, to, step)", say::help_range),
    BuiltIn("parse_int(words)", say::help_parse_int),
    BuiltIn("parse_float(words)", say::help_parse_float),
    BuiltIn("x.to_int()", say::help_to_int),
    BuiltIn("x.to_float()", say::help_to_float),
    BuiltIn("x.to_radians()", say::help_to_radians),
    BuiltIn("value.to_string()", say::help_to_string),
    BuiltIn("list.len()", say::help_len),
    BuiltIn("list.is_empty()", say::help_is_empty),
    BuiltIn("list.push(item)", say::help_push),
    BuiltIn("list.pop()", say::help_pop),
    BuiltIn("list.shift()", say::help_shift),
    BuiltIn("list.insert(index, item)", say::help_insert),
    BuiltIn("list.remove(index)", say::help_remove),
    BuiltIn("list.append(other)", say::help_append),
    BuiltIn("list.clear()", say::help_clear),
    BuiltIn("list.get(index)", say::help_get),
    BuiltIn("list.contains(item)", say::help_contains),
    BuiltIn("list.index_of(item)", say::help_index_of),
    BuiltIn("list.pad(length, item)", say::help_pad),
    BuiltIn("list.truncate(length)", say::help_truncate),
    BuiltIn("list.extract(start, length)", say::help_extract),
    BuiltIn("list.drain(start, length)", say::help_drain),
    BuiltIn("list.reverse()", say::help_reverse),
    BuiltIn("list.sort([compare])", say::help_sort),
    BuiltIn("list.map(change)", say::help_map),
    BuiltIn("list.filter(test)", say::help_filter),
    BuiltIn("list.retain(test)", say::help_retain),
    BuiltIn("list.find(test)", say::help_find),
    BuiltIn("list.some(test)", say::help_some),
    BuiltIn("list.all(test)", say::help_all),
    BuiltIn("list.reduce(combine, start)", say::help_reduce),
    BuiltIn("list.for_each(change)", say::help_for_each),
    BuiltIn("map.keys()", say::help_keys),
    BuiltIn("map.values()", say::help_values),
    BuiltIn("words.to_upper()", say::help_to_upper),
    BuiltIn("words.to_lower()", say::help_to_lower),
    BuiltIn("words.trim()", say::help_trim),
    BuiltIn("words.replace(old, with)", say::help_replace),
    BuiltIn("words.split(separator)", say::help_split),
    BuiltIn("words.sub_string(start, length)", say::help_sub_string),
    BuiltIn("words.starts_with(start)", say::help_starts_with),
    BuiltIn("words.ends_with(end)", say::help_ends_with),
    BuiltIn("words.to_chars()", say::help_to_chars),
    BuiltIn("closure.call(values)", say::help_call),
];

pub const KEYWORDS: &[BuiltIn] = &[
    BuiltIn("let name = value;", say::help_let),
    BuiltIn("const NAME = value;", say::help_const),
    BuiltIn("fn name(a, b) { ... }", say::help_fn),
    BuiltIn("if test { ... }", say::help_if),
    BuiltIn("else { ... }", say::help_else),
    BuiltIn("for item in list { ... }", say::help_for),
    BuiltIn("while test { ... }", say::help_while),
    BuiltIn("loop { ... }", say::help_loop),
    BuiltIn("break;", say::help_break),
    BuiltIn("continue;", say::help_continue),
    BuiltIn("return value;", say::help_return),
    BuiltIn("switch value { 1 => ..., _ => ... }", say::help_switch),
    BuiltIn("this", say::help_this),
    BuiltIn("true", say::help_true),
    BuiltIn("false", say::help_false),
];
