// localStorage, with what it refuses held in memory until it fits. It is used, and not IndexedDB,
// because a write is done by the time that it returns, whatever happens to the tab next.

import { notice } from "./page.js";

/** Tabs greet each other through this key, which reaches exactly those that share the storage. */
const GREETING = "minobox/tab";
const RETRY_MILLISECONDS = 3000;
/** Holds the time of the first change to a cart that is in no download. */
const UNDOWNLOADED = "minobox/1/undownloaded";
const WORK = /^minobox\/1\/(carts|kept)\//;
/** About a lesson's length. */
const REMIND_AFTER_MILLISECONDS = 30 * 60_000;

export class Storage {
  revision = 0;
  /** @type {Map<string, string>} */
  #unstored = new Map();
  #local = openLocalStorage();
  /** Whether the user has a download of all that is unstored. */
  #rescued = false;
  #askedToLast = false;
  #reminded = false;

  constructor() {
    const newer = this.keys("minobox/").some((key) => Number.parseInt(key) > 1);
    notice("newer", newer);
    notice("blocked", !this.#local);
    addEventListener("storage", (event) => this.#changedElsewhere(event));
    setInterval(() => this.#flush(), RETRY_MILLISECONDS);
    this.#greet("hello");
  }

  /** @param {string} prefix */
  keys(prefix) {
    const all = new Set([...Object.keys(this.#local ?? {}), ...this.#unstored.keys()]);
    const matching = [...all].filter((key) => key.startsWith(prefix));
    return matching.map((key) => key.slice(prefix.length)).sort();
  }

  /** @param {string} key */
  get(key) {
    return this.#unstored.get(key) ?? this.#local?.getItem(key) ?? undefined;
  }

  /**
   * @param {string} key
   * @param {string | undefined} value
   */
  set(key, value) {
    if (value === this.get(key)) return;
    this.revision += 1;
    this.#rescued = false;
    if (value === undefined) {
      this.#unstored.delete(key);
      this.#local?.removeItem(key);
    } else {
      this.#unstored.set(key, value);
    }
    this.#flush();
    if (WORK.test(key)) this.#noteWork();
  }

  /** Whether closing the tab would lose something. */
  isAtRisk() {
    return this.#unstored.size > 0 && !this.#rescued;
  }

  noteDownloadOfAll() {
    this.#rescued = true;
    this.#local?.removeItem(UNDOWNLOADED);
    notice("reminder", false);
  }

  /** An iPad cannot ask before a tab closes, and drops storage that has lain idle for a week. */
  remindOfDownload() {
    const since = Number(this.#local?.getItem(UNDOWNLOADED) ?? Infinity);
    if (this.#reminded || !(Date.now() - since > REMIND_AFTER_MILLISECONDS)) return;
    this.#reminded = true;
    notice("reminder", true);
  }

  #noteWork() {
    if (!this.#local) return;
    if (!this.#local.getItem(UNDOWNLOADED)) this.#store(UNDOWNLOADED, String(Date.now()));
    if (this.#askedToLast) return;
    this.#askedToLast = true;
    // Whatever the answer, the reminder stays: a school may wipe the whole profile.
    navigator.storage?.persist?.().catch(() => false);
  }

  #flush() {
    if (!this.#local) return;
    for (const [key, value] of this.#unstored) {
      if (!this.#store(key, value)) break;
      this.#unstored.delete(key);
    }
    notice("full", this.#unstored.size > 0);
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #store(key, value) {
    try {
      this.#local?.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {"hello" | "here"} word */
  #greet(word) {
    this.#store(GREETING, word);
    this.#local?.removeItem(GREETING);
  }

  /** @param {StorageEvent} event */
  #changedElsewhere({ key, newValue }) {
    this.revision += 1;
    if (key !== GREETING || newValue === null) return;
    notice("two-tabs", true);
    if (newValue === "hello") this.#greet("here");
  }
}

/** Where storage is blocked, even naming it throws. */
function openLocalStorage() {
  try {
    return window.localStorage ?? undefined;
  } catch {
    return undefined;
  }
}
