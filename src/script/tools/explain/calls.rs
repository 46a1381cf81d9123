//! What to say about a call that fits no function. Shared by a running cart and `minobox check`.

use super::names::likeliest;
use super::{Names, Spot};
use crate::messages::{self, Problem, Text, script as say, syntax, words};
use crate::script::calls;
use crate::script::link::Scope;
use crate::script::tools::analysis::{TokenKind, method_usage};

impl Names<'_> {
    /// `count` leaves out what stands before a dot. `types` has every value, if the call was run.
    pub fn unknown_call(&self, name: &str, dot: bool, count: usize, types: &[Text]) -> Problem {
        let is_written = |spot: &Spot| spot.word() == name && spot.next_word() == "(";
        let spot = self.spot.filter(is_written);
        let names = Names { spot, ..*self };
        let is_own = self.symbols.functions(name, self.scope).next().is_some();
        (spot.and_then(|spot| names.decimal_comma(spot, count)))
            .or_else(|| spot.filter(|_| !is_own).and_then(|spot| habit(spot, types)))
            .or_else(|| names.misused(name, dot, count, types))
            .unwrap_or_else(|| names.not_there(name, dot))
    }

    /// The function is there, but does not take these values.
    fn misused(&self, name: &str, dot: bool, count: usize, types: &[Text]) -> Option<Problem> {
        let total = count + usize::from(dot);
        let own = self.symbols.functions(name, self.scope);
        if let Some(function) = own.min_by_key(|function| function.params.len().abs_diff(count)) {
            let params: Vec<&str> = function.params.iter().map(|param| param.as_str()).collect();
            let usage = format!("{name}({})", params.join(", "));
            if dot && params.len() == total {
                return Some(say::not_a_method(name, usage));
            } else if function.uses_this {
                let spot = self.spot.filter(|_| !dot && count == params.len() + 1);
                let (needed, usage) = (words::values(params.len()), format!("thing.{usage}"));
                return spot
                    .and_then(with_a_dot)
                    .or_else(|| Some(say::argument_count(name, needed, count, usage)));
            } else if !dot {
                return Some(say::argument_count(name, words::values(params.len()), count, usage));
            }
        }
        let is_map_or_list =
            types.first().is_some_and(|first| *first == words::list() || *first == words::map());
        let call = calls::named(name).min_by_key(|call| !call.takes(count));
        if let Some(call) = call.filter(|_| !(is_map_or_list && self.natives.has(name, total))) {
            let needed = words::values(call.required());
            return Some(match call.receiver() {
                _ if call.only_in_tests() && self.scope != Scope::Tests => say::only_in_tests(name),
                Some(receiver) if !dot || call.takes(count) => {
                    say::needs_receiver(name, words::type_of(receiver.type_name()), call.usage)
                }
                Some(_) => say::argument_count(name, needed, count, call.usage),
                None => say::argument_count(name, needed, total, call.usage),
            });
        }
        let nearest = self.natives.counts(name).min_by_key(|known| known.abs_diff(total))?;
        if let Some(usage) = method_usage(name) {
            let listed = if usage.ends_with("()") { 0 } else { usage.split(',').count() };
            if !dot && count == listed && !is_map_or_list {
                return Some(say::needs_owner(name, usage));
            } else if dot && count != listed && nearest != total && !usage.contains('[') {
                return Some(say::argument_count(name, words::values(listed), count, usage));
            } else if dot && count > 0 && nearest == total {
                let mut problem = say::argument_types(name, words::joined(types));
                problem.hint = say::not_a_method(name, usage).hint.clone();
                return Some(problem);
            }
        }
        Some(match nearest == total {
            true => say::argument_types(name, words::joined(types)),
            false => say::built_in_count(
                name,
                words::values(nearest.saturating_sub(usize::from(dot))),
                count,
            ),
        })
    }

    fn not_there(&self, name: &str, dot: bool) -> Problem {
        if !dot && self.variables().contains(&name) {
            return self.spot.and_then(round_index).unwrap_or_else(|| say::closure_call(name));
        }
        if let Some(problem) = self.kept_elsewhere(name).filter(|_| !dot) {
            return problem;
        }
        let unknown = say::unknown_function(name);
        let ours = match name {
            "sleep" | "wait" | "delay" | "setTimeout" | "setInterval" => {
                return say::no_sleep(name);
            }
            "timestamp" | "time" | "now" => return say::no_clock(name),
            "blob" => return messages::engine::no_blob(),
            "require" | "include" => return say::no_import(name),
            "input" | "prompt" => return say::no_input(name),
            "join" | "sum" | "enumerate" | "items" => return say::use_a_loop(name),
            "pow" => return syntax::other_language(name, "a ** b"),
            "cls" => "clear_screen",
            "btn" | "key" => "held",
            "btnp" | "keyp" => "pressed",
            "rnd" | "rand" | "randint" => "random",
            "pset" | "pix" => "pixel",
            "rectfill" => "fill_rect",
            "circfill" => "fill_circle",
            "spr" => "sprite",
            "draw_text" | "drawText" | "fillText" => "text",
            "sfx" => "play",
            "println" | "alert" | "say" | "printf" => "print",
            "length" | "size" | "count" => "len",
            "add" if dot => "push",
            "includes" | "has" => "contains",
            "index" => "index_of",
            "every" => "all",
            "any" => "some",
            "rev" | "reversed" => "reverse",
            "sorted" => "sort",
            "shuffle" => "shuffled",
            "str" | "String" => "to_string",
            "float" => "to_float",
            "upper" | "toUpperCase" => "to_upper",
            "lower" | "toLowerCase" => "to_lower",
            "strip" => "trim",
            "type" | "typeof" => "type_of",
            "flr" => "floor",
            "ceil" => "ceiling",
            _ => {
                let harness =
                    calls::all().filter(|call| call.only_in_tests() && self.scope == Scope::Tests);
                let known = self.symbols.function_names(self.scope).chain(self.natives.names());
                let mut known: Vec<&str> = known.collect();
                known.extend(harness.map(|call| -> &str { call.name() }));
                return match likeliest(name, &known) {
                    Some(near) => self.meaning(unknown, &near),
                    None => unknown,
                };
            }
        };
        // It may want other values than its namesake does, so there is no edit to offer.
        Names { spot: None, ..*self }.meaning(unknown, ours)
    }

    /// `circle(10, 10, 2,5, "red")`
    fn decimal_comma(&self, spot: Spot, count: usize) -> Option<Problem> {
        let (Spot { source, index, .. }, name) = (spot, spot.word());
        let commas =
            || source.outermost(source.inside(index + 1)).filter(|at| source.word(*at) == ",");
        let is_tight =
            |comma: &usize| source.gap(*comma).is_empty() && source.gap(comma + 1).is_empty();
        let is_number = |at: usize| source.kind(at) == Some(TokenKind::Number);
        let [comma] = commas().filter(is_tight).collect::<Vec<_>>()[..] else { return None };
        let fits = calls::named(name).any(|call| call.takes(count - 1))
            || self.symbols.functions(name, self.scope).any(|own| own.params.len() == count - 1)
            || self.natives.has(name, count - 1 + usize::from(source.follows_dot(index)))
                && name != "push";
        let ours = format!("{}.{}", source.word(comma - 1), source.word(comma + 1));
        (fits && is_number(comma - 1) && is_number(comma + 1))
            .then(|| spot.replacing(syntax::comma_in_number(&ours), comma - 1..comma + 2, &ours))
    }
}

/// `nudge(foe, 2)`, where `nudge` uses `this`.
fn with_a_dot(spot: Spot) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    let arguments = source.arguments(index);
    let (first, rest) = arguments.split_first()?;
    let is_path =
        |at: usize| source.is_name(at) || matches!(source.word(at), "this" | "." | "[" | "(");
    if first.is_empty() || !source.outermost(first.clone()).all(is_path) {
        return None;
    }
    let rest: Vec<&str> = rest.iter().map(|tokens| source.text_of(tokens.clone())).collect();
    let ours = format!("{}.{}({})", source.text_of(first.clone()), spot.word(), rest.join(", "));
    Some(spot.replacing(say::needs_dot(spot.word(), &ours), index..source.after(index + 1), &ours))
}

/// A call that is right in another language.
fn habit(spot: Spot, types: &[Text]) -> Option<Problem> {
    let Spot { source, index, .. } = spot;
    let (arguments, dot) = (source.arguments(index), source.follows_dot(index));
    let (call, inside) = (index..source.after(index + 1), source.text_of(source.inside(index + 1)));
    match (spot.word(), arguments.len()) {
        ("range", 1) if !dot => {
            let ours = format!("0..{inside}");
            Some(spot.replacing(say::range_of_one(&ours), call, &ours))
        }
        ("append", 1) if dot && types.first() == Some(&words::list()) => {
            Some(spot.writing(say::append_one(), "push"))
        }
        ("push" | "append", 2..) if dot => {
            let ours = format!("push([{inside}])");
            Some(spot.replacing(say::push_several(spot.word(), &ours), call, &ours))
        }
        ("int", 1) if !dot => Some(spot.writing(syntax::other_language("int", "to_int"), "to_int")),
        ("print", 2..) if !dot => Some(say::print_several()),
        ("rev" | "reverse" | "reversed", 0) if dot => {
            let open =
                source.partner(index.checked_sub(2)?).filter(|open| source.word(*open) == "(")?;
            let start = open - usize::from(source.word_before(open) == "range");
            let ours = backwards(spot, start..index - 1)?;
            Some(spot.replacing(say::range_backwards(&ours), start..call.end, &ours))
        }
        ("reversed" | "reverse", 1) if !dot => {
            let ours = backwards(spot, arguments[0].clone())?;
            Some(spot.replacing(say::range_backwards(&ours), call, &ours))
        }
        _ => None,
    }
}

/// The `range` call that goes through the numbers of `(a..b)`, `a..=b` or `range(b)` from the top.
fn backwards(Spot { source, .. }: Spot, tokens: std::ops::Range<usize>) -> Option<String> {
    let is_call = source.word(tokens.start) == "range";
    let open = tokens.start + usize::from(is_call);
    let inner = if source.word(open) == "(" && source.after(open) == tokens.end {
        source.inside(open)
    } else {
        tokens
    };
    let ends = |sign| {
        source
            .split(inner.clone(), sign)
            .into_iter()
            .map(|end| source.text_of(end))
            .collect::<Vec<_>>()
    };
    let before = |number: &str| {
        number.parse::<i32>().map_or(format!("{number} - 1"), |n| (i64::from(n) - 1).to_string())
    };
    let (low, top) = match (&ends(if is_call { "," } else { ".." })[..], &ends("..=")[..]) {
        ([low, end], _) => (*low, before(end)),
        ([end], _) if is_call => ("0", before(end)),
        (_, [low, top]) => (*low, top.to_string()),
        _ => return None,
    };
    Some(format!("range({top}, {}, -1)", before(low)))
}

/// `field(3)`, where `field` does not start out as a closure.
fn round_index(spot: Spot) -> Option<Problem> {
    let Spot { analysis, source, index } = spot;
    let (home, name) = analysis.variable(source, index)?;
    let first = home.value_after(name)?.start;
    let is_function =
        analysis.defined(home, home.word(first), true).next().is_some() && !home.is_call(first);
    let arguments = source.arguments(index);
    if is_function || arguments.is_empty() || matches!(home.word(first), "|" | "||" | "Fn" | "(") {
        return None;
    }
    let ours = match home.word(first) {
        "new_field" | "field_from" => {
            format!("{}.get({})", spot.word(), source.text_of(source.inside(index + 1)))
        }
        _ if home.kind(first) == Some(TokenKind::Number) => return Some(syntax::times_sign()),
        _ => arguments
            .into_iter()
            .fold(spot.word().to_owned(), |picked, at| format!("{picked}[{}]", source.text_of(at))),
    };
    Some(spot.replacing(say::round_index(&ours), index..source.after(index + 1), &ours))
}
