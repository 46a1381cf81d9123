// Joins the browser's devices to the runtime.

import { askForPaste, copy, listenForPaste } from "./clipboard.js";
import { Clock } from "./clock.js";
import { download, listenForFiles, pickFiles } from "./files.js";
import { listenToKeyboard } from "./keyboard.js";
import { pollPads } from "./pads.js";
import { notice, translate } from "./page.js";
import { listenToPointer } from "./pointer.js";
import { Runtime } from "./runtime.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";
import { Switches } from "./switches.js";
import { listenToToolbar } from "./toolbar.js";
import { introduceTouch, listenToTouch } from "./touch.js";
import { Typing } from "./typing.js";

// Taken first, since an export must hold nothing of what happens in this tab.
const source = `<!doctype html>\n${document.documentElement.outerHTML}\n`;

/** @type {Send} */
const send = (input) => {
  clock.wake();
  runtime.send(input);
};
const storage = new Storage();
const switches = new Switches(send);
const screen = new Screen(send);
const speaker = new Speaker();
const typing = new Typing();
const clock = new Clock(play);

/** What the runtime has asked for in this frame that sets off events, which come back to it. */
const afterwards = /** @type {(() => void)[]} */ ([]);

const host = {
  keys: storage.keys.bind(storage),
  get: storage.get.bind(storage),
  set: storage.set.bind(storage),
  revision: () => storage.revision,
  note_download_of_all: () => storage.noteDownloadOfAll(),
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
  is_from_disk: () => location.protocol === "file:",
};
const runtime = new Runtime(
  host,
  () => screen.reportRoom(),
  () => clock.wake(),
);

/**
 * Returns whether there is nothing to do until the next input.
 * @param {number} frames
 */
function play(frames) {
  const hasPads = pollPads(switches);
  screen.followDensity();
  const isIdle = runtime.send((studio) => {
    studio.play(frames);
    const [title, playing] = [studio.title(), studio.game_has_keys()];
    if (document.title !== title) document.title = title;
    document.querySelector("main")?.classList.toggle("playing", playing);
    if (!playing) storage.remindOfDownload();
    return studio.is_idle();
  });
  const jobs = afterwards.splice(0);
  jobs.forEach((job) => job());
  return isIdle === true && !hasPads && jobs.length === 0;
}

/** Has the studio take all the input so far, before the present event's handler returns. */
function hurry() {
  do clock.hurry();
  while (runtime.send((studio) => studio.has_backlog()));
}

listenToKeyboard(switches, send, hurry);
// What is typed shows without waiting for its frame. A game's keys keep to the beat.
document.getElementById("typing")?.addEventListener("keydown", () => {
  if (runtime.send((studio) => studio.game_has_keys()) === false) clock.anticipate();
});
listenToPointer(send, hurry);
listenForPaste(send);
listenToTouch(switches, runtime);
listenToToolbar(runtime);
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
  .then(() => send(introduceTouch))
  .catch((error) => notice("unsupported", true, String(error)));
