//! What the shelf and the studio say.

messages! {
    problems {}
    texts {}
}
