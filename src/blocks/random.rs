//! The console's chance. Ranges and shuffles are spelled out here because `rand` may change its
//! own between versions, and that would change every recording.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Debug, PartialEq)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A generator of its own, seeded from this one.
    pub fn split(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// Both ends are included, and `low` must not be above `high`.
    pub fn range(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.abs_diff(low)) + 1;
        let unbiased = (1 << 64) / count * count;
        loop {
            let draw = u128::from(self.0.next_u64());
            if draw < unbiased {
                return low.wrapping_add_unsigned((draw % count) as u64);
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.range(0, last as i64) as usize);
        }
    }
}
