//! Where a value may come from: through branches, variables, tables and the cart's own functions.

use super::{Analysis, Source, TokenKind};
use std::collections::HashSet;
use std::ops::Range;

/// Each costs a search through the whole cart.
const MOST_VARIABLES_FOLLOWED: usize = 300;

type Expression<'a> = (&'a Source, Range<usize>);

impl<'a> Analysis<'a> {
    /// These expressions, and all that they may take their values from.
    pub(in crate::script) fn origins_of(
        &self,
        mut waiting: Vec<Expression<'a>>,
    ) -> Vec<Expression<'a>> {
        let (mut found, mut seen, mut variables) = (Vec::new(), HashSet::new(), HashSet::new());
        while let Some((source, expression)) = waiting.pop() {
            for outcome in source.outcomes(expression) {
                if !seen.insert((&source.name, outcome.clone())) {
                    continue;
                }
                if source.kind(outcome.start) != Some(TokenKind::Name) {
                    waiting.extend(self.parts_of(source, outcome.start));
                } else if let Some((home, name)) = self.variable(source, outcome.start)
                    && variables.len() < MOST_VARIABLES_FOLLOWED
                    && variables.insert((&home.name, name))
                {
                    waiting.extend(self.values_of(home, name));
                }
                found.push((source, outcome));
            }
        }
        found
    }

    /// What the array or map that starts at `first` holds, or what the function called there gives.
    fn parts_of(&self, source: &'a Source, first: usize) -> Vec<Expression<'a>> {
        let here =
            |parts: Vec<Range<usize>>| parts.into_iter().map(|part| (source, part)).collect();
        let listed = || source.split(source.inside(first), ",");
        match source.word(first) {
            "[" => here(listed()),
            "#{" => here(listed().into_iter().map(|entry| entry.start + 2..entry.end).collect()),
            _ if source.is_call(first) => {
                let Some((home, name)) = self.function_called(source, first) else {
                    return Vec::new();
                };
                let body = home.after(name + 1);
                let returns = home.inside(body).filter(|index| home.word(*index) == "return");
                let returned =
                    returns.filter_map(|at| home.split(at + 1..home.statement(at).end, ";").pop());
                returned.chain(Some(body..home.after(body))).map(|value| (home, value)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// All that is stored in a variable, or given for a parameter.
    fn values_of(&self, home: &'a Source, name: usize) -> Vec<Expression<'a>> {
        let function = home.parent(name).filter(|open| home.word(open.wrapping_sub(2)) == "fn");
        let mut values = Vec::new();
        if home.word_before(name) == "for" {
            let body = home.outermost(name..home.count()).find(|index| home.word(*index) == "{");
            values.extend(body.map(|body| (home, name + 2..body)));
        }
        for &source in &self.sources {
            for index in 0..source.count() {
                let word = source.word(index);
                if word == home.word(name) && !source.follows_dot(index) {
                    let is_it = |(file, at): (&Source, usize)| file.name == home.name && at == name;
                    let value = source.value_after(index);
                    let value = value.filter(|_| self.variable(source, index).is_some_and(is_it));
                    values.extend(value.map(|value| (source, value)));
                } else if let Some(open) = function
                    && word == home.word_before(open)
                    && source.is_call(index)
                {
                    let given = home.parameters(open - 1).into_iter().zip(source.arguments(index));
                    let given = given.filter(|(parameter, _)| *parameter == name);
                    values.extend(given.map(|(_, value)| (source, value)));
                }
            }
        }
        values
    }
}
