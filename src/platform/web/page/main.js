// Joins the browser's devices to the runtime.

import { askForPaste, copy, listenForPaste } from "./clipboard.js";
import { Clock } from "./clock.js";
import { download, listenForFiles, pickFiles } from "./files.js";
import { Focus } from "./focus.js";
import { Gallery } from "./gallery.js";
import { listenToKeyboard } from "./keyboard.js";
import { addressOfPage, Link } from "./link.js";
import { pollPads } from "./pads.js";
import { notice, translate } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { Reminder } from "./reminder.js";
import { Runtime } from "./runtime.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";
import { Switches } from "./switches.js";
import { listenToToolbar } from "./toolbar.js";
import { listenToTouch } from "./touch.js";
import { Typing } from "./typing.js";

// Taken first, since an export must hold nothing of what happens in this tab.
const source = `<!doctype html>\n${document.documentElement.outerHTML}\n`;

/** @type {Send} */
const send = (input) => {
  clock.wake();
  runtime.send(input);
};
const storage = new Storage(() => {
  clock.wake();
  // What was typed meanwhile must not wait for a frame that a hidden tab never gets.
  if (!focus.isHere) hurry();
});
const reminder = new Reminder(storage);
const switches = new Switches(send);
const screen = new Screen(send);
const speaker = new Speaker();
const typing = new Typing();
const clock = new Clock(play);
const link = new Link(send);
const focus = new Focus((isHere) => {
  if (isHere) storage.catchUp();
  send((studio) => studio.focus(isHere));
  // A hidden tab gets no more frames, and the studio may have something to write.
  if (!isHere) hurry();
});

/** What the runtime has asked for in this frame that sets off events, which come back to it. */
const afterwards = /** @type {(() => void)[]} */ ([]);

const host = {
  shelf: () => storage.shelf,
  open_shelf: storage.openShelf.bind(storage),
  erase_shelf: storage.eraseShelf.bind(storage),
  is_ready: storage.isReady.bind(storage),
  people: storage.people.bind(storage),
  keep_people: storage.keepPeople.bind(storage),
  keys: storage.keys.bind(storage),
  get: storage.get.bind(storage),
  /** @type {(path: string, value: string | undefined) => unknown} */
  set: (path, value) => storage.set(path, value) && reminder.noteChange(path),
  revision: () => storage.revision,
  note_download_of_all: () => reminder.noteDownloadOfAll(),
  download,
  pick_files: () => afterwards.push(pickFiles),
  copy: (/** @type {string} */ text) => afterwards.push(() => copy(text)),
  ask_for_paste: () => afterwards.push(() => askForPaste(send)),
  /** @type {Typing["follow"]} */
  type_at: (...place) => void afterwards.push(() => typing.follow(...place)),
  point_with: screen.pointWith.bind(screen),
  show: screen.show.bind(screen),
  play: speaker.play.bind(speaker),
  /** @type {(language: string, words: string) => void} */
  translate: (language, words) => translate(language, JSON.parse(words)),
  source: () => source,
  place: () => location.pathname,
  address: addressOfPage,
  random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
  is_from_disk: () => location.protocol === "file:",
};
const runtime = new Runtime(
  host,
  storage,
  () => {
    screen.reportRoom();
    send((studio) => studio.focus(focus.isHere));
    gallery?.showWall();
  },
  () => clock.wake(),
);
const gallery = document.getElementById("gallery")
  ? new Gallery(runtime, switches, () => clock.wake())
  : undefined;

/**
 * Returns whether there is nothing to do until the next input.
 * @param {number} frames
 */
function play(frames) {
  const hasPads = pollPads(switches);
  if (gallery?.followPads()) return !hasPads;
  screen.followDensity();
  const isIdle = runtime.send((studio) => {
    studio.play(frames);
    link.follow(studio);
    const [title, playing] = [studio.title(), studio.game_has_keys()];
    if (document.title !== title) document.title = title;
    document.querySelector("main")?.classList.toggle("playing", studio.is_playing());
    if (!playing) reminder.showIfDue();
    return studio.is_idle();
  });
  const jobs = afterwards.splice(0);
  jobs.forEach((job) => job());
  return isIdle === true && !hasPads && jobs.length === 0;
}

/** Has the studio take all the input so far, before the present event's handler returns. */
function hurry() {
  do clock.hurry();
  while (!gallery?.isShowing && runtime.send((studio) => studio.has_backlog()));
}

const isEditing = () => !gallery?.isShowing && !!runtime.send((studio) => studio.is_editing());
listenToKeyboard(switches, send, hurry, isEditing);
// What is typed shows without waiting for its frame. A game's keys keep to the beat.
document.getElementById("typing")?.addEventListener("keydown", () => {
  if (runtime.send((studio) => studio.game_has_keys()) === false) clock.anticipate();
});
listenToPointer(send, hurry);
listenForPaste(send);
listenToTouch(switches, runtime);
listenToToolbar(runtime, storage);
listenForFiles((files) => {
  if (document.getElementById("game-only")) return;
  send((studio) => files.forEach(({ path, bytes }) => studio.add_file(path, bytes)));
});
addEventListener("blur", () => switches.release(""));
addEventListener("beforeunload", (event) => {
  // A key that was pressed in this very frame is stored too.
  hurry();
  const unwritten = runtime.send((studio) => studio.holds_unwritten_work());
  if (unwritten || storage.isAtRisk()) event.preventDefault();
});
runtime
  .start()
  .then(() => link.open())
  .catch((error) => notice("unsupported", true, String(error)));
