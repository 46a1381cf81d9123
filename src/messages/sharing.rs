//! What passing a cart on as a text or a link says.

messages! {
    problems {
    }
    texts {
    }
}
