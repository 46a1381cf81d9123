//! Finds what a statement has changed, by looking before and after it.
//!
//! Copying a whole variable for each statement would make a loop over a big array take the square
//! of its length. So once a run has copied its allowance, only the part that is named is looked at.

use super::changes::{VALUE_ROOM, changes};
use super::digest::{digest_and_size, glance};
use super::notation::notation;
use super::record::Shown;
use super::statement::Statement;
use super::variables::{Part, Variables};
use rhai::{Dynamic, EvalContext};

/// In items.
const ALLOWANCE: usize = 200_000;

pub(super) struct Writes {
    allowance: usize,
}

pub(super) struct Before {
    part: Part,
    was: Was,
}

enum Was {
    /// Whatever it is afterwards is shown.
    Unknown,
    Copied(Dynamic),
    /// Too big to copy, so this is a digest of its size and its ends.
    Glanced(u64),
}

impl Writes {
    pub fn new() -> Self {
        Self { allowance: ALLOWANCE }
    }

    pub fn before(
        &mut self,
        statement: &Statement,
        variables: &Variables,
        context: &EvalContext,
    ) -> Vec<Before> {
        let mut all: Vec<Before> = Vec::new();
        for target in &statement.targets {
            let is_new = statement.declares.as_ref() == Some(&target.root);
            let part = match self.allowance > 0 || is_new {
                true => variables.whole(&target.root, context),
                false => variables.narrowest(target, context).0,
            };
            if all.iter().any(|known| known.part.holds(&part)) {
                continue;
            }
            let look = |value: &Dynamic| match glance(value) {
                _ if is_new => Was::Unknown,
                _ if self.allowance > 0 => {
                    self.allowance = self.allowance.saturating_sub(digest_and_size(value).1);
                    Was::Copied(value.flatten_clone())
                }
                (_, true) => Was::Copied(value.flatten_clone()),
                _ if target.is_assigned => Was::Unknown,
                (digest, false) => Was::Glanced(digest),
            };
            let was = variables.with(&part, Some(context), look).unwrap_or(Was::Unknown);
            all.retain(|known| !part.holds(&known.part));
            all.push(Before { part, was });
        }
        all
    }
}

impl Before {
    pub fn changes(&self, variables: &Variables, context: Option<&EvalContext>) -> Vec<Shown> {
        let compare = |after: &Dynamic| match &self.was {
            Was::Copied(before) => changes(&self.part.name(), before, after),
            Was::Glanced(digest) if glance(after).0 == *digest => Vec::new(),
            _ => vec![(self.part.name(), notation(after, VALUE_ROOM))],
        };
        variables.with(&self.part, context, compare).unwrap_or_default()
    }
}
