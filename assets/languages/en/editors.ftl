### What the editors for pieces, sprites, sounds, colours and tilemaps say.

cannot_edit = `{ $path }` in cart.yaml is written in a way that cannot be changed safely from here
    .hint = change it in the text of cart.yaml
