// An iPad cannot ask before a tab closes, and drops storage that has lain idle for a week. So each
// person is reminded, once a visit, of work that is in no download.

import { notice } from "./page.js";

/** Holds the time of the shelf's first change since Download all. */
const UNDOWNLOADED = "undownloaded";
const WORK = /^(carts|kept)\//;
/** About a lesson's length. */
const REMIND_AFTER_MILLISECONDS = 30 * 60_000;

export class Reminder {
  #storage;
  #askedToLast = false;
  #reminded = new Set();
  #shelf = "";

  /** @param {import("./storage.js").Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} path */
  noteChange(path) {
    if (!WORK.test(path)) return;
    if (!this.#storage.get(UNDOWNLOADED)) this.#storage.set(UNDOWNLOADED, String(Date.now()));
    if (this.#askedToLast) return;
    this.#askedToLast = true;
    // Whatever the answer, the reminder stays: a school may wipe the whole profile.
    navigator.storage?.persist?.().catch(() => false);
  }

  noteDownloadOfAll() {
    this.#storage.set(UNDOWNLOADED, undefined);
    this.#storage.noteDownloadOfAll();
    notice("reminder", false);
  }

  showIfDue() {
    if (this.#shelf !== this.#storage.shelf) notice("reminder", false);
    this.#shelf = this.#storage.shelf;
    const since = Number(this.#storage.get(UNDOWNLOADED) ?? Infinity);
    if (this.#reminded.has(this.#shelf) || !(Date.now() - since > REMIND_AFTER_MILLISECONDS))
      return;
    this.#reminded.add(this.#shelf);
    notice("reminder", true);
  }
}
