mod pieces;
mod plain_models;
pub mod plain_search;

use super::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn kind(name: &str, rows: &[impl AsRef<str>], kicks: KickRule) -> PieceKind {
    PieceKind::new(name, Shape::from_rows(rows).unwrap().rotations(), kicks, "red")
}

fn picture(width: usize, height: usize, filled: f64) -> impl Strategy<Value = Vec<String>> {
    let mark = prop::bool::weighted(filled).prop_map(|filled| if filled { 'X' } else { '.' });
    prop::collection::vec(prop::collection::vec(mark, width).prop_map(String::from_iter), height)
}

fn any_kind() -> impl Strategy<Value = PieceKind> {
    let rows = (1..=8_usize, 1..=8_usize).prop_flat_map(|(w, h)| picture(w, h, 0.4));
    let table = prop::collection::vec((-3..=3, -3..=3), 1..5).prop_map(|offsets| {
        KickRule::Table(Box::new(std::array::from_fn(|_| std::array::from_fn(|_| offsets.clone()))))
    });
    let built_in = prop::sample::select(KickRule::BUILT_IN.map(|(_, rule)| rule).to_vec());
    let rows = rows.prop_filter("needs a cell", |rows| rows.concat().contains('X'));
    (rows, prop_oneof![built_in, table], prop::bool::weighted(0.2))
        .prop_map(|(rows, kicks, passes)| PieceKind { passes, ..kind("P", &rows, kicks) })
}
