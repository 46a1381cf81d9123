### What exporting says.

no_runtime = this copy of Minobox was built without the web runtime
    .hint = run `scripts/build-web` in the source folder and build Minobox again, or put a minobox.html beside the program
runtime_damaged = minobox.html is damaged, or is some other page
    .hint = run `scripts/build-web` in the source folder for a new one

exported = Exported to { $path }. It plays in any browser, with no network.
not_a_page_name = an export is a web page, so it cannot be called `{ $path }`
    .hint = end the name with .html; `minobox pack` makes a picture, a text or a link
exported_as_it_is = Exported to { $path }, with that mistake in it.
