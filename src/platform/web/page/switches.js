// Which keys are down. Both Shift keys, or a stick and a finger, can hold one key between them.

export class Switches {
  /** @type {Map<string, string>} */
  #down = new Map();
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {string} id a key's position, a pad's button or a finger
   * @param {string | undefined} key what it now holds
   */
  set(id, key) {
    const before = this.#down.get(id);
    if (before === key) return;
    this.#down.delete(id);
    if (before && !this.holds(before)) this.#send((studio) => studio.key(before, false));
    if (!key) return;
    if (!this.holds(key)) this.#send((studio) => studio.key(key, true));
    this.#down.set(id, key);
  }

  /** @param {string} key */
  holds(key) {
    return [...this.#down.values()].includes(key);
  }

  /** @param {string} id */
  isDown(id) {
    return this.#down.has(id);
  }

  /** @param {string} prefix of the ids */
  release(prefix) {
    for (const id of this.#down.keys()) {
      if (id.startsWith(prefix)) this.set(id, undefined);
    }
  }
}
