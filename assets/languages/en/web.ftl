### What exporting says.

no_runtime = this copy of Minobox was built without the web runtime
    .hint = run `scripts/build-web` in the source folder and build Minobox again, or put a minobox.html beside the program
runtime_damaged = minobox.html is damaged, or is some other page
    .hint = run `scripts/build-web` in the source folder for a new one

exported = Exported to { $path }. It plays in any browser, with no network.
