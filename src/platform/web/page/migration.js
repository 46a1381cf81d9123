// Format 1 lay in localStorage, and goes onto the first shelf. A page of that format may still be
// in use beside this one, so this happens at every start, and never replaces anything.

import { COMMON, folderOf } from "./folders.js";
import { itemsUnder, removeItems, setItem } from "./local.js";

const OLD = "minobox/1/";
const SHELF = folderOf("");
/** Followed by a save file's path: what that held when it was last copied. */
const COPIED = `${COMMON}format-1/`;
/** Has a page of format 1 say where the carts have gone. */
const SIGNPOST = "minobox/2/moved";
const PART_OF_A_CART = /^(carts|kept|dates)\/([^/]+)\/(.+)$/;

export class Migration {
  #items = itemsUnder(OLD);
  #files;
  /** @type {Change[]} */
  changes = [];

  /** @param {Map<string, string>} files the first shelf's and the common ones */
  constructor(files) {
    this.#files = new Map(files);
    /** @type {Map<string, Part[]>} */
    const carts = new Map();
    for (const [key, value] of this.#items) {
      const path = key.slice(OLD.length);
      const [, area = "", cart, file = ""] = PART_OF_A_CART.exec(path) ?? [];
      if (cart) carts.set(cart, [...(carts.get(cart) ?? []), { area, file, value }]);
      else if (path.startsWith("saves/")) this.#copySave(path, value);
      else this.#add(SHELF + path, value);
    }
    carts.forEach((parts, cart) => this.#copyCart(cart, parts));
  }

  /** Call it once the changes are stored. Saved data stays, since exported games still use it. */
  finish() {
    const moved = [...this.#items].filter(([key]) => !key.startsWith(`${OLD}saves/`));
    removeItems(moved);
    if (moved.length > 0) setItem(SIGNPOST, "IndexedDB");
  }

  /**
   * @param {string} cart
   * @param {Part[]} parts
   */
  #copyCart(cart, parts) {
    /** @type {(name: string, part: Part) => string} */
    const keyOf = (name, { area, file }) => `${SHELF}${area}/${name}/${file}`;
    const work = parts.filter(({ area }) => area !== "dates");
    const isCopied = (/** @type {string} */ name) =>
      work.every((part) => this.#files.get(keyOf(name, part)) === part.value);
    const isTaken = (/** @type {string} */ name) =>
      [...this.#files.keys()].some((key) => key.startsWith(`${SHELF}carts/${name}/`));
    let name = cart;
    for (let number = 2; isTaken(name) && !isCopied(name); number += 1) name = `${cart}-${number}`;
    parts.forEach((part) => this.#add(keyOf(name, part), part.value));
  }

  /**
   * @param {string} path
   * @param {string} value
   */
  #copySave(path, value) {
    if (this.#files.get(COPIED + path) === value) return;
    const isTaken = (/** @type {string} */ key) => (this.#files.get(key) ?? value) !== value;
    let key = SHELF + path;
    for (let number = 1; isTaken(key); number += 1) {
      key = `${SHELF}${path.replace(/\.backup\d+$/, "")}.backup${number}`;
    }
    this.#add(key, value);
    this.changes.push({ key: COPIED + path, value });
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #add(key, value) {
    if (this.#files.has(key)) return;
    this.#files.set(key, value);
    this.changes.push({ key, value });
  }
}

/** @typedef {{ area: string, file: string, value: string }} Part */
