//! What kind of value stands before a dot. This only puts completions in order, so it may guess.

use super::{Analysis, Source, TokenKind};
use crate::script::calls::{self, Kind};

/// How many variables and calls are followed in all.
const MOST_STEPS: usize = 40;

/// The kind of value that one of the console's calls gives, where that has methods.
pub fn given_by(call: &str) -> Option<Kind> {
    match call {
        "new_field" | "field_from" | "field_from_data" => Some(Kind::Field),
        "new_piece" | "piece" | "moved" | "rotated" | "kicked" | "dropped" | "painted"
        | "best_placement" => Some(Kind::Piece),
        "new_bag" => Some(Kind::Bag),
        "tilemap" => Some(Kind::Tilemap),
        "cells" | "cells_of" | "full_rows" | "rows" | "peek" | "piece_names" | "pieces_with"
        | "places" | "placements" | "groups" | "heights" | "shuffled" => Some(Kind::List),
        _ => None,
    }
}

impl<'a> Analysis<'a> {
    /// For the value that ends with token number `last`.
    pub(super) fn kind_ending_at(&self, source: &'a Source, last: usize) -> Option<Kind> {
        let mut waiting = std::collections::VecDeque::from([(source, last)]);
        for _ in 0..MOST_STEPS {
            let Some((source, last)) = waiting.pop_front() else { break };
            let open = source.partner(last).filter(|open| *open < last).unwrap_or(last);
            let before = open.wrapping_sub(1);
            match (source.kind(last), source.word(open)) {
                (Some(TokenKind::Text), _) => return Some(Kind::Text),
                (Some(TokenKind::Number), _) => return Some(Kind::Number),
                (_, "#{") => return Some(Kind::Map),
                (_, "[") if !source.ends_value(before) => return Some(Kind::List),
                (_, "(") if source.is_call(before) => match self.function_called(source, before) {
                    Some((home, name)) if !source.follows_dot(before) => {
                        waiting.push_back((home, home.inside(home.after(name + 1)).end - 1));
                    }
                    _ if let Some(kind) = given_by(source.word(before)) => return Some(kind),
                    _ => {}
                },
                (Some(TokenKind::Name), _) => waiting.extend(self.values_given_to(source, last)),
                _ => {}
            }
        }
        self.kind_by_use(source, last)
    }

    /// The last token of each value that is stored in this variable or key.
    fn values_given_to(&self, source: &'a Source, name: usize) -> Vec<(&'a Source, usize)> {
        let is_key = source.follows_dot(name);
        let definition = |source, at| self.variable(source, at).map(|(home, at)| (&home.name, at));
        let wanted = definition(source, name);
        let stored = |(home, at): (&'a Source, usize)| {
            let end = match home.parent(at) {
                Some(map) if is_key && home.is_key(at) => {
                    home.split(at..home.inside(map).end, ",").first()?.end
                }
                _ if is_key == home.follows_dot(at) => home.value_after(at)?.end,
                _ => return None,
            };
            (is_key || definition(home, at) == wanted).then_some((home, end - 1))
        };
        self.places_of(source.word(name)).filter_map(stored).take(MOST_STEPS).collect()
    }

    /// By a method that only one kind has, and that the file calls on something of this name.
    fn kind_by_use(&self, source: &'a Source, name: usize) -> Option<Kind> {
        let is_namesake = |at: &usize| source.is_name(*at) && source.word(*at) == source.word(name);
        (0..source.count()).filter(is_namesake).find_map(|at| {
            let method =
                Some(at + 2).filter(|it| source.follows_dot(*it) && source.is_call(*it))?;
            let mut kinds = calls::named(source.word(method)).filter_map(|call| call.receiver());
            let first =
                kinds.next().filter(|_| !super::built_ins::is_built_in(source.word(method)))?;
            kinds.all(|kind| kind == first).then_some(first)
        })
    }
}
