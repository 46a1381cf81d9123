// The text field that has the keyboard on the studio's behalf.

import { element, onClick } from "./page.js";

export class Typing {
  #field = element("typing", HTMLTextAreaElement);
  #wanted = false;

  /** Whatever is clicked, keys go on to the studio. */
  constructor() {
    const focus = () => this.#field.focus({ preventScroll: true });
    addEventListener("click", focus);
    element("toolbar", HTMLElement).addEventListener("keydown", (event) => {
      if (event.key === "Escape") focus();
    });
    for (const main of document.querySelectorAll("main")) {
      main.addEventListener("contextmenu", (event) => event.preventDefault());
      main.addEventListener("mousedown", (event) => {
        event.preventDefault();
        focus();
      });
    }
    onClick("#type", () => this.#offerKeyboard(this.#field.inputMode === "none"));
    focus();
  }

  /**
   * Follows the text cursor, so that an input method opens its window there.
   * @param {boolean} wanted whether a widget takes text
   * @param {number} x in the display's pixels
   * @param {number} y
   */
  follow(wanted, x, y) {
    this.#field.style.left = `${x / devicePixelRatio}px`;
    this.#field.style.top = `${y / devicePixelRatio}px`;
    if (wanted !== this.#wanted) this.#offerKeyboard(wanted);
    this.#wanted = wanted;
  }

  /**
   * A phone's keyboard would cover the game, so it comes only for a text, or when asked for.
   * @param {boolean} offered
   */
  #offerKeyboard(offered) {
    this.#field.inputMode = offered ? "text" : "none";
    if (!matchMedia("(pointer: coarse)").matches) return;
    this.#field.blur();
    this.#field.focus({ preventScroll: true });
  }
}
