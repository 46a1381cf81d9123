//! What is said about the keys of one kind of computer.

messages! {
    problems {
    }
    texts {
        on_a_mac();
        on_a_chromebook();
        with_search(key);
    }
}
