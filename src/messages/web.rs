//! What exporting says.

messages! {
    problems {
        no_runtime();
        runtime_damaged();
    }
    texts {
        exported(path);
    }
}
