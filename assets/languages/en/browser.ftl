### What only the browser version says.

cart_gone = `{ $name }` is no longer in this browser
    .hint = look among the deleted carts on the shelf, or open a download of it
name_taken = there is already a cart called `{ $name }`
    .hint = choose another name
stored_file_damaged = the browser's copy of `{ $name }` is damaged
    .hint = if you downloaded the cart, open that file

on_one_line = { $message }: { $hint }
downloaded = { $name } in your downloads
offered = { $name }, if this website allows downloads
work_is_here = Your carts are kept in this browser. To carry on with work from somewhere else, choose Open and pick your download.
work_is_with_the_file = Looking for earlier work? Some browsers keep it with the very file that you opened then, so a copy such as minobox(1).html starts empty. Open that first file again, or choose Open and pick your download.
saves_set_aside = The saved data was damaged, so the game starts afresh. A copy is in Download all.
saves_newer = The game cannot save: its saved data is in format { $format }, which needs a newer Minobox.

## The page round the studio

page_toolbar = Toolbar (Alt+F10)
page_open = Open…
page_download_all = Download all
page_type = Type
page_full_screen = Full screen
page_ok = OK
page_try_again = Try again
page_screen = The console's screen
page_typing = Keyboard input. Alt+F10 goes to the toolbar.
# scripts/build-web copies this one into the page as HTML, so keep it on one line, with no < or &.
page_unsupported = Minobox needs JavaScript, WebAssembly and a browser from 2023 or later. An iPad runs it only from a website, not from a file.
page_blocked = This browser does not let Minobox store anything. Your work lasts only while this tab is open, so download it before you leave.
page_full = The browser's storage is full, so your newest work is only in this tab. Download it, then make room on the shelf by deleting a cart for good.
page_newer = A newer Minobox has stored work in this browser. It is safe, but only that version can show it.
page_restarted = Minobox crashed and has started again. Your edits are safe. The usual cause is a script that nests too deeply.
page_stopped = Minobox keeps crashing, so it has stopped. Your work is safe, and you can still download it.
page_reminder = You have work that is in no download yet. A browser can forget what it stores, so keep a copy.
page_framed = Minobox is inside another website, which may forbid downloads, so it cannot tell whether you got the file. If you did not, try Save link as in this link's menu, and ask your teacher for Minobox in a tab of its own:
page_unzipped = Safari may have unzipped this download into a folder. To carry on later, drop that whole folder on this page. To send it or hand it in, right-click the folder and choose Compress.
page_too_much = That is too big to open:
page_no_folders = The browser does not let Minobox read a folder here. Compress it into a .zip, and drop that:
page_not_opened = This could not be opened:
page_paste = Paste
page_paste_here = Touch and hold this field, or right-click it, and choose Paste:
page_copy_here = The browser did not let Minobox copy. Select all of this, and copy it yourself:
