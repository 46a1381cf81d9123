### What the shelf and the studio say.
