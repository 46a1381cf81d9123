//! The piece lab: a bot plays many games with a set of pieces, to say how they play.

mod choice;
mod defects;
mod effect;
mod games;
mod hook_runner;
mod hooked;
mod perft;
mod plan;
mod preview;
mod report;
mod sheet;
mod subject;
mod table;
#[cfg(test)]
mod tests;
mod verdict;

pub use effect::Effect;
pub use hook_runner::Failure;
pub use perft::perft;
pub use plan::Plan;
pub use preview::Preview;
pub use report::effect as effect_in_words;
pub use sheet::sheet;
pub use subject::{Hooks, Subject};
