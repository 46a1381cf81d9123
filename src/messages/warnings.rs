//! Things in a script that run, but are unlikely to be meant.

messages! {
    problems {}
    texts {}
}
