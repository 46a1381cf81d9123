//! The piece lab: a bot plays many games with a set of pieces, to say how they play.

mod defects;
mod games;
mod hook_runner;
mod hooked;
mod perft;
mod plan;
mod preview;
mod report;
mod sheet;
mod subject;
#[cfg(test)]
mod tests;
mod verdict;

pub use hook_runner::{Failure, Hook};
pub use perft::perft;
pub use plan::Plan;
pub use preview::Preview;
pub use sheet::sheet;
pub use subject::{Hooks, Subject};
