//! What exporting says.

messages! {
    problems {
        no_runtime();
        runtime_damaged();
        not_a_page_name(path);
    }
    texts {
        exported(path);
        exported_as_it_is(path);
    }
}
