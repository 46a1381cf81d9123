//! What exporting and the browser version say.

problems! {
    no_runtime() = "this copy of Minobox was built without the web runtime", "run `scripts/build-web` in the source folder, and then build Minobox again";
}
