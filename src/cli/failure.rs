//! How a command can fail.

use crate::messages::Problem;

pub enum Failure {
    /// Exit status 1.
    Cart(Problem),
    /// Exit status 1, with the reasons already given.
    Reported,
    /// Exit status 2.
    Command(Problem),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Cart(problem)
    }
}
