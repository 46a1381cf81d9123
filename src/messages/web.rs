//! What exporting says.

problems! {
    no_runtime() = "this copy of Minobox was built without the web runtime", "run `scripts/build-web` in the source folder and build Minobox again, or put a minobox.html beside the program";
    runtime_damaged() = "minobox.html is damaged, or is some other page", "run `scripts/build-web` in the source folder for a new one";
}

phrases! {
    exported(path) = "Exported to {path}. It plays in any browser, with no network.";
}
