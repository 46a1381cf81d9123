//! What renaming, tidying and undoing say.

messages! {
    problems {
    }
    texts {
    }
}
