// Which tab has the focus, and so may write. Browsers do not always say, in a frame or on a touch
// screen. So any input takes the focus, and the tab that takes it tells the others.

import { joinTabs } from "./tabs.js";

export class Focus {
  isHere = !document.hidden;
  #tellOthers = joinTabs("focus", () => this.#move(false));
  #moved;

  /** @param {(isHere: boolean) => void} moved */
  constructor(moved) {
    this.#moved = moved;
    for (const type of ["keydown", "pointerdown", "drop", "change"]) {
      addEventListener(type, () => this.#move(true), { capture: true });
    }
    addEventListener("focus", () => this.#move(true));
    addEventListener("blur", () => this.#move(false));
    addEventListener("pagehide", () => this.#move(false));
    document.addEventListener("visibilitychange", () => {
      this.#move(!document.hidden && document.hasFocus());
    });
    if (this.isHere) this.#tellOthers("taken");
  }

  /** @param {boolean} isHere */
  #move(isHere) {
    if (isHere === this.isHere) return;
    this.isHere = isHere;
    if (isHere) this.#tellOthers("taken");
    this.#moved(isHere);
  }
}
