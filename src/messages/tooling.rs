//! What the tools for an outside editor say.

messages! {
    problems {
    }
    texts {
    }
}
