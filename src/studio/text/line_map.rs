//! Which line of one version of a text is which line of another.

use similar::{Algorithm, DiffOp};

/// Changed stretches with more pairs of lines than this are not compared, since that takes long.
const MOST_PAIRS: usize = 250_000;

/// Lines count from 1. One that was changed has no counterpart.
#[derive(Default)]
pub struct LineMap {
    /// The old and the new number of each line that is in both, in order.
    pairs: Vec<(usize, usize)>,
}

impl LineMap {
    pub fn between(old: &str, new: &str) -> Self {
        let [old, new]: [Vec<&str>; 2] = [old, new].map(|text| text.split('\n').collect());
        let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let backwards = old[head..].iter().rev().zip(new[head..].iter().rev());
        let tail = backwards.take_while(|(a, b)| a == b).count();
        let (old_end, new_end) = (old.len() - tail, new.len() - tail);

        let mut pairs = Vec::new();
        let mut pair = |old: usize, new: usize, lines: usize| {
            pairs.extend((1..=lines).map(|line| (old + line, new + line)));
        };
        pair(0, 0, head);
        let (old, new) = (&old[head..old_end], &new[head..new_end]);
        if old.len().saturating_mul(new.len()) <= MOST_PAIRS {
            for change in similar::capture_diff_slices(Algorithm::Myers, old, new) {
                if let DiffOp::Equal { old_index, new_index, len } = change {
                    pair(head + old_index, head + new_index, len);
                }
            }
        }
        pair(old_end, new_end, tail);
        Self { pairs }
    }

    pub fn in_new(&self, old: usize) -> Option<usize> {
        let index = self.pairs.binary_search_by_key(&old, |pair| pair.0).ok()?;
        Some(self.pairs[index].1)
    }

    pub fn in_old(&self, new: usize) -> Option<usize> {
        let index = self.pairs.binary_search_by_key(&new, |pair| pair.1).ok()?;
        Some(self.pairs[index].0)
    }
}
