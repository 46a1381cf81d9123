//! What the bar at the top says.

messages! {
    problems {
    }
    texts {
    }
}
