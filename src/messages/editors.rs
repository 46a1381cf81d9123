//! What the editors for pieces, sprites, sounds, colours and tilemaps say.

messages! {
    problems {
        cannot_edit(path);
    }
    texts {}
}
