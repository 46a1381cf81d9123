// Joins the browser's devices to the runtime.

import { Clipboard } from "./clipboard.js";
import { startClock } from "./clock.js";
import { download } from "./files.js";
import { listenToKeyboard } from "./keyboard.js";
import { pollPads } from "./pads.js";
import { element, notice } from "./page.js";
import { Runtime } from "./runtime.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";
import { Switches } from "./switches.js";
import { listenToToolbar } from "./toolbar.js";
import { listenToTouch } from "./touch.js";

// Taken first, since an export must hold nothing of what happens in this tab.
const source = `<!doctype html>\n${document.documentElement.outerHTML}\n`;

/** @type {Send} */
const send = (input) => runtime.send(input);
const storage = new Storage();
const switches = new Switches(send);
const clipboard = new Clipboard(switches, send);
const screen = new Screen(switches, send);
const speaker = new Speaker();

const host = {
  keys: storage.keys.bind(storage),
  get: storage.get.bind(storage),
  set: storage.set.bind(storage),
  revision: () => storage.revision,
  /** @type {(name: string, bytes: Uint8Array) => void} */
  download: (name, bytes) => download(name, bytes.slice()),
  copy: clipboard.copy.bind(clipboard),
  paste: () => clipboard.text,
  source: () => source,
};
const runtime = new Runtime(host, () => screen.reportRoom());

/**
 * @param {Player} player
 * @param {number} frames
 */
function play(player, frames) {
  let changed = false;
  for (let frame = 0; frame < frames; frame += 1) {
    if (!player.frame()) continue;
    changed = true;
    speaker.play(player.samples());
  }
  if (!changed) return;
  screen.show(player.rgba(), player.width());
  const title = player.title();
  if (document.title !== title) document.title = title;
}

element("play-exported", HTMLElement).hidden = !element("cart", HTMLScriptElement).text;
listenToKeyboard(switches, send);
listenToTouch(switches, (button) => runtime.send((player) => player.knows(button)) ?? true);
listenToToolbar(runtime, storage);
addEventListener("blur", () => switches.release(""));
startClock((frames) => {
  pollPads(switches);
  send((player) => play(player, frames));
});
runtime.start().catch((error) => notice("unsupported", true, String(error)));
