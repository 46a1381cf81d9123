//! What the code editor says.

messages! {
    problems {}
    texts {}
}
