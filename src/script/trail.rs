//! Which loops and functions are running. Rhai does not say where a script was when it was
//! stopped, so each of them reports here as it starts a turn.

use super::compile::{Site, SiteKind};
use super::meter::Limit;
use std::rc::Rc;

#[derive(Default)]
pub struct Trail {
    sites: Rc<[Site]>,
    counts: Vec<Count>,
    /// The site last passed at each depth of call.
    latest: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Default)]
struct Count {
    ever: u64,
    /// Turns within the present turn of the surrounding loop or function.
    turns: u64,
    parent_ever: u64,
}

impl Trail {
    pub fn start(&mut self, sites: &Rc<[Site]>) {
        if !Rc::ptr_eq(&self.sites, sites) {
            self.sites = sites.clone();
            self.counts = vec![Count::default(); sites.len()];
        }
        self.latest.clear();
    }

    pub fn pass(&mut self, site: usize, depth: usize) {
        // A closure from before a live edit may name a site that is gone.
        let Some(Site { parent, .. }) = self.sites.get(site) else { return };
        let parent_ever = parent.map_or(0, |parent| self.counts[parent].ever);
        let count = &mut self.counts[site];
        let turns = if count.parent_ever == parent_ever { count.turns + 1 } else { 1 };
        *count = Count { ever: count.ever + 1, turns, parent_ever };
        self.latest.resize(depth + 1, None);
        self.latest[depth] = Some(site);
    }

    /// The likeliest cause: an open-ended loop before a `for`, and the one with the most turns.
    pub fn suspect(&self, limit: Limit) -> Option<&Site> {
        let mut latest = self.latest.iter().flatten().copied();
        let outwards =
            |site| std::iter::successors(Some(site), |&site: &usize| self.sites[site].parent);
        let rank = |&site: &usize| match (self.sites[site].kind, self.counts[site].turns) {
            (SiteKind::Function, _) => (0, 0),
            (SiteKind::OpenLoop, turns @ 2..) => (2, turns),
            (_, turns) => (1, turns),
        };
        let site = match limit {
            Limit::Depth => outwards(latest.next_back()?).last(),
            _ => latest.flat_map(outwards).max_by_key(rank),
        };
        site.map(|site| &self.sites[site])
    }
}
