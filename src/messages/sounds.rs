//! What the sound editor says.

messages! {
    problems {
    }
    texts {
    }
}
