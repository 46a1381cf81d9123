//! What a file defines: its top-level items, its local variables and the keys of its maps.

use super::{Item, ItemKind, Local, Source, TokenKind};
use std::ops::Range;

impl Source {
    pub(super) fn find_items(&self) -> Vec<Item> {
        let item = |statement: Range<usize>| {
            let first = statement.start + usize::from(self.word(statement.start) == "private");
            let kind = match self.word(first) {
                "fn" => ItemKind::Function,
                "let" => ItemKind::Variable,
                "const" => ItemKind::Constant,
                _ => ItemKind::Statement,
            };
            // A method for one type is written `fn "map".name()`.
            let name =
                if self.follows_dot(first + 3) && kind == ItemKind::Function { 3 } else { 1 };
            let is_named = kind != ItemKind::Statement && self.is_name(first + name);
            let span = self.bytes(statement);
            let comment = self.comment_above(span.start);
            Item { kind, name: is_named.then(|| self.span(first + name)), span, comment }
        };
        self.statements(0..self.count()).map(item).collect()
    }

    /// At its top level.
    pub fn defines(&self, name: &str) -> bool {
        self.items_named(name).next().is_some()
    }

    pub fn name_of(&self, item: &Item) -> &str {
        &self.text[item.name.clone().unwrap_or_default()]
    }

    pub(in crate::script) fn items_named(&self, name: &str) -> impl Iterator<Item = &Item> {
        let name_of = |number: &usize| self.name_of(&self.items[*number]);
        let sorted = self.by_name.get_or_init(|| {
            let mut numbers: Vec<usize> = (0..self.items.len()).collect();
            numbers.sort_by_key(name_of);
            numbers
        });
        let first = sorted.partition_point(|number| name_of(number) < name);
        let end = sorted.partition_point(|number| name_of(number) <= name);
        sorted[first..end]
            .iter()
            .map(|number| &self.items[*number])
            .filter(|item| item.name.is_some())
    }

    /// The top-level item that holds this token.
    pub(in crate::script) fn item_around(&self, index: usize) -> Option<&Item> {
        let at = self.span(index).start;
        self.items[..self.items.partition_point(|item| item.span.start <= at)].last()
    }

    /// The name of the function that holds this token.
    pub(in crate::script) fn function_around(&self, index: usize) -> Option<usize> {
        let item = self.item_around(index).filter(|item| item.kind == ItemKind::Function)?;
        item.name.as_ref().map(|name| self.index_from(name.start))
    }

    /// The innermost statement that holds this token. A case of a `switch` is none.
    pub(in crate::script) fn statement_around(&self, index: usize) -> Range<usize> {
        let is_block = |open: &usize| {
            self.word(*open) == "{"
                && !self.outermost(self.inside(*open)).any(|at| self.word(at) == "=>")
        };
        let open =
            std::iter::successors(self.parent(index), |open| self.parent(*open)).find(is_block);
        let block = open.map_or(0..self.count(), |open| self.inside(open));
        self.statements(block).find(|it| it.contains(&index)).unwrap_or(index..index + 1)
    }

    /// Such as `draw_block(x, y, color)`, for the name of a function.
    pub(in crate::script) fn usage(&self, function: usize) -> String {
        let parameters = self.parameters(function).into_iter().map(|at| self.word(at));
        format!("{}({})", self.word(function), Vec::from_iter(parameters).join(", "))
    }

    pub(in crate::script) fn statements(
        &self,
        block: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        let mut start = block.start;
        std::iter::from_fn(move || {
            let statement = (start < block.end).then(|| self.statement(start))?;
            start = statement.end;
            Some(statement)
        })
    }

    /// The statement that begins with this token.
    pub(in crate::script) fn statement(&self, start: usize) -> Range<usize> {
        let limit = self.block_end(start).max(start + 1);
        let ends_with_block = matches!(
            self.word(start),
            "fn" | "private" | "if" | "for" | "while" | "loop" | "switch" | "try" | "{"
        );
        for index in self.outermost(start..limit) {
            let next = self.after(index);
            match self.word(index) {
                ";" => return start..next,
                "fn" | "let" | "const" if index > start && self.word_before(index) != "private" => {
                    return start..index;
                }
                "{" if ends_with_block && !matches!(self.word(next), "else" | "catch") => {
                    return start..next;
                }
                _ => {}
            }
        }
        start..limit
    }

    /// What is stored by the `=` after this token.
    pub(in crate::script) fn value_after(&self, name: usize) -> Option<Range<usize>> {
        let end = (self.word(name + 1) == "=").then(|| self.statement(name).end)?;
        Some(name + 2..end - usize::from(self.word_before(end) == ";"))
    }

    /// The names in the round brackets after a function's name.
    pub(in crate::script) fn parameters(&self, name: usize) -> Vec<usize> {
        let listed = if self.word(name + 1) == "(" { self.inside(name + 1) } else { 0..0 };
        self.outermost(listed).filter(|index| self.is_name(*index)).collect()
    }

    /// In the order of the text.
    pub(in crate::script) fn locals(&self) -> &[Local] {
        self.locals.get_or_init(|| {
            let mut locals = Vec::new();
            for index in 0..self.count() {
                let Some((names, scope)) = self.declared_by(index) else { continue };
                let names = names.filter(|name| self.is_name(*name));
                locals.extend(names.map(|name| Local { name, scope: scope.clone() }));
            }
            locals
        })
    }

    /// Those that a name could mean if it were token number `index`, the innermost first.
    pub(in crate::script) fn locals_at(&self, index: usize) -> impl Iterator<Item = &Local> {
        let at = self.span(index).start;
        let items_before = self.items.partition_point(|item| item.span.start < at);
        let item = self.items[..items_before].last();
        let first = item.map_or(0, |item| self.index_from(item.span.start));
        let declared = &self.locals()[..self.locals().partition_point(|local| local.name < index)];
        (declared.iter().rev().take_while(move |local| local.name >= first))
            .filter(move |local| (local.scope.start..=local.scope.end).contains(&index))
    }

    /// The local variable that this token declares or uses.
    pub(in crate::script) fn local_named_by(&self, index: usize) -> Option<&Local> {
        let declared = self.locals().binary_search_by_key(&index, |local| local.name);
        (declared.ok().map(|found| &self.locals()[found])).or_else(|| {
            self.locals_at(index).find(|local| self.word(local.name) == self.word(index))
        })
    }

    pub(in crate::script) fn is_key(&self, index: usize) -> bool {
        self.word(index + 1) == ":"
            && self.parent(index).is_some_and(|open| self.word(open) == "#{")
    }

    /// Each name that is given to a map as a key.
    pub(in crate::script) fn keys(&self) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(|&index| {
            self.kind(index) == Some(TokenKind::Name)
                && (self.is_key(index) || self.follows_dot(index) && self.word(index + 1) == "=")
        })
    }

    fn block_end(&self, index: usize) -> usize {
        self.parent(index).map_or(self.count(), |open| self.inside(open).end)
    }

    /// Where the names are that this token introduces, and where they can be used.
    fn declared_by(&self, index: usize) -> Option<(Range<usize>, Range<usize>)> {
        let find = |from: usize, words: &[&str]| {
            self.outermost(from..self.block_end(index)).find(|at| words.contains(&self.word(*at)))
        };
        let body = |from| {
            let open = find(from, &["{", ";", "fn", "for"]).filter(|at| self.word(*at) == "{")?;
            Some(self.inside(open))
        };
        match self.word(index) {
            "let" | "const" if self.parent(index).is_some() => {
                // A statement with no `;` yet is still being typed, and cannot use its own name.
                let end = self.statement(index).end;
                let start = if self.word_before(end) == ";" { end } else { end + 1 };
                Some((index + 1..index + 2, start..self.block_end(index)))
            }
            "fn" | "catch" => {
                let open = (index + 1..index + 5).find(|at| self.word(*at) == "(")?;
                let scope = body(index + 1).filter(|body| body.start > open)?;
                Some((self.inside(open), scope))
            }
            "for" => {
                let end = (index + 1..index + 7).find(|at| self.word(*at) == "in")?;
                // The list may be an `if` or a `switch`, with blocks of its own.
                let is_chosen = matches!(self.word(end + 1), "if" | "switch");
                Some((
                    index + 1..end,
                    body(if is_chosen { self.statement(end + 1).end } else { end })?,
                ))
            }
            "|" if !self.ends_value(index.wrapping_sub(1)) => {
                let in_list = |at: &usize| self.is_name(*at) || self.word(*at) == ",";
                let close = index + 1 + (index + 1..).take_while(in_list).count();
                let close = Some(close).filter(|close| self.word(*close) == "|")?;
                // The commas between an inner closure's parameters end nothing.
                let mut body = close + 1;
                while self.word(body) == "|" {
                    body += 2 + (body + 1..).take_while(in_list).count();
                }
                let end = find(body, &[",", ";"]).unwrap_or(self.block_end(index));
                Some((index + 1..close, close + 1..end))
            }
            _ => None,
        }
    }

    fn comment_above(&self, at: usize) -> Range<usize> {
        let mut span = at..at;
        let before = &self.tokens[..self.tokens.partition_point(|token| token.span.start < at)];
        for token in before.iter().rev().take_while(|token| token.kind == TokenKind::Comment) {
            let line = self.line_span(self.line_at(token.span.start));
            let is_alone = self.text[line.start..token.span.start].trim().is_empty();
            if !is_alone || self.line_at(token.span.end) + 1 != self.line_at(span.start) {
                break;
            }
            span = token.span.start..if span.is_empty() { token.span.end } else { span.end };
        }
        span
    }
}
