//! What to say about a name that is not there. Shared by a running cart and `minobox check`.

use crate::messages::{self, Problem, Text, script as say, words};
use crate::script::api;
use crate::script::compile::{Natives, Symbols};

pub struct Names<'a> {
    pub symbols: &'a Symbols,
    pub natives: &'a Natives,
    pub in_tests: bool,
}

impl Names<'_> {
    pub fn unknown_variable(&self, name: &str) -> Problem {
        match name {
            "True" | "False" => say::unknown_variable(name).suggest(name, ["true", "false"]),
            _ if self.symbols.locals.iter().any(|local| local == name) => {
                say::local_elsewhere(name)
            }
            _ if crate::gfx::Palette::default().get(name).is_some()
                || crate::input::Key::named(name).is_some() && name.len() > 1 =>
            {
                say::forgot_quotes(name).suggest(
                    name,
                    self.variables().filter(|known| known.eq_ignore_ascii_case(name)),
                )
            }
            _ => say::unknown_variable(name).suggest(name, self.variables()),
        }
    }

    /// `count` leaves out what stands before a dot. `types` has every value, if the call was run.
    pub fn unknown_call(&self, name: &str, dot: bool, count: usize, types: &[Text]) -> Problem {
        let total = count + usize::from(dot);
        let own: Vec<_> = self.symbols.functions(name, self.in_tests).collect();
        if let Some(function) =
            own.iter().min_by_key(|function| function.params.len().abs_diff(count))
        {
            let params: Vec<&str> = function.params.iter().map(|param| param.as_str()).collect();
            let usage = format!("{name}({})", params.join(", "));
            if dot && params.len() == total {
                return say::not_a_method(name, usage);
            } else if !dot || function.uses_this {
                return say::argument_count(name, words::values(params.len()), count, usage);
            }
        }
        let is_map_or_list =
            types.first().is_some_and(|first| *first == words::list() || *first == words::map());
        if let Some(call) = api::calls_named(name)
            .next()
            .filter(|_| !(is_map_or_list && self.natives.has(name, total)))
        {
            let needed = words::values(call.params().count());
            return match call.receiver() {
                _ if call.only_in_tests() && !self.in_tests => say::only_in_tests(name),
                Some(receiver) if !dot || call.takes(count) => {
                    say::needs_receiver(name, words::type_of(receiver.type_name()), call.usage)
                }
                Some(_) => say::argument_count(name, needed, count, call.usage),
                None => say::argument_count(name, needed, total, call.usage),
            };
        }
        if let Some(nearest) = self.natives.counts(name).min_by_key(|known| known.abs_diff(total)) {
            return match nearest == total {
                true => say::argument_types(name, words::joined(types)),
                false => say::built_in_count(
                    name,
                    words::values(nearest.saturating_sub(usize::from(dot))),
                    count,
                ),
            };
        }
        let harness = api::calls()
            .filter(|call| call.only_in_tests() && self.in_tests)
            .map(|call| call.name());
        let known = self
            .symbols
            .function_names(self.in_tests)
            .chain(self.natives.names())
            .map(String::from);
        let is_variable = !dot && self.variables().any(|variable| variable == name);
        missing_on_purpose(name).unwrap_or_else(|| match is_variable {
            true => say::closure_call(name),
            false => {
                say::unknown_function(name).suggest(name, known.chain(harness.map(String::from)))
            }
        })
    }

    fn variables(&self) -> impl Iterator<Item = &str> {
        self.symbols
            .global_names(self.in_tests)
            .chain(self.symbols.locals.iter().map(|name| name.as_str()))
    }
}

/// What Rhai or other consoles have, and what does the job here.
fn missing_on_purpose(name: &str) -> Option<Problem> {
    let ours = match name {
        "sleep" | "wait" | "delay" => return Some(say::no_sleep(name)),
        "timestamp" | "time" | "now" => return Some(say::no_clock(name)),
        "blob" => return Some(messages::engine::no_blob()),
        "require" | "include" => return Some(say::no_import(name)),
        "cls" => "clear_screen",
        "btn" | "key" => "held",
        "btnp" | "keyp" => "pressed",
        "rnd" | "rand" | "randint" => "random",
        "pset" | "pix" => "pixel",
        "rectfill" => "fill_rect",
        "circfill" => "fill_circle",
        "spr" => "sprite",
        "sfx" => "play",
        "length" | "size" | "count" => "len",
        "shuffle" => "shuffled",
        "str" => "to_string",
        "flr" => "floor",
        "ceil" => "ceiling",
        _ => return None,
    };
    let mut problem = say::unknown_function(name);
    problem.hint = words::did_you_mean(ours);
    Some(problem)
}
