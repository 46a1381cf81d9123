//! What the editors for sprites and tilemaps say.

messages! {
    problems {
    }
    texts {
    }
}
