// The changes that are not in the database yet. A write there takes a while, and one to
// localStorage is done when it returns. So a copy waits there, in case the tab is killed first.

import { itemsUnder, removeItems, setItem } from "./local.js";

const COPIES = "minobox/journal-2/";
/** In the database, followed by a tab's id: the stamp of its last change that has got there. */
const PROGRESS = "tabs/";

export class Journal {
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #stamp = 0;
  #isCopyDue = false;
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** Whether localStorage has all of this tab's entries. */
  isCopied = true;

  /** The oldest first. */
  entries() {
    return [...this.#entries.values()].sort((a, b) => a.stamp - b.stamp);
  }

  /** @param {Change} change */
  add(change) {
    this.#take({ ...change, tab: this.#tab, stamp: Math.max(Date.now(), this.#stamp + 1) });
    this.isCopied = false;
  }

  /** As soon as the present event's handler has returned. */
  copySoon() {
    if (this.#isCopyDue) return;
    this.#isCopyDue = true;
    queueMicrotask(() => this.copy());
  }

  copy() {
    this.#isCopyDue = false;
    const own = this.entries().filter(({ tab }) => tab === this.#tab);
    if (own.length === 0) removeItems(itemsUnder(COPIES + this.#tab));
    this.isCopied = own.length === 0 || setItem(COPIES + this.#tab, JSON.stringify(own));
  }

  /** Takes in what other tabs have left, and gives their copies, to be removed once it is stored. */
  adoptOthers() {
    const copies = itemsUnder(COPIES);
    copies.delete(COPIES + this.#tab);
    for (const [key, copy] of copies) {
      try {
        JSON.parse(copy).forEach((/** @type {Entry} */ entry) => this.#take(entry));
      } catch {
        copies.delete(key);
      }
    }
    return copies;
  }

  /** @param {Entry[]} entries */
  forget(entries) {
    for (const entry of entries) {
      if (this.#entries.get(slotOf(entry)) === entry) this.#entries.delete(slotOf(entry));
    }
  }

  /** @param {Entry} entry */
  #take(entry) {
    this.#stamp = Math.max(this.#stamp, entry.stamp);
    this.#entries.set(slotOf(entry), entry);
  }
}

/**
 * Those that no tab has stored yet. To store one twice could put it over newer work.
 * @param {Entry[]} entries
 * @param {import("./database.js").Files} files
 */
export async function unstoredAmong(entries, files) {
  const progress = new Map();
  for (const tab of new Set(entries.map(({ tab }) => tab))) {
    progress.set(tab, await files.number(PROGRESS + tab));
  }
  return entries.filter(({ tab, stamp }) => stamp > progress.get(tab));
}

/**
 * @param {Entry[]} entries the oldest first
 * @param {import("./database.js").Files} files
 */
export function store(entries, files) {
  entries.forEach((entry) => files.apply(entry));
  for (const [tab, stamp] of new Map(entries.map(({ tab, stamp }) => [tab, stamp]))) {
    files.apply({ key: PROGRESS + tab, value: String(stamp) });
  }
}

/** @param {Entry} entry */
function slotOf({ tab, key }) {
  return `${tab} ${key}`;
}
