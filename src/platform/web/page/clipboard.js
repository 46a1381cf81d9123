// The system's clipboard. A page may only read it during a `paste` event, which Ctrl+V fires
// before the studio's next frame asks for the text.

import { element } from "./page.js";

export class Clipboard {
  text = "";

  /**
   * @param {import("./switches.js").Switches} switches
   * @param {Send} send
   */
  constructor(switches, send) {
    element("typing", HTMLTextAreaElement).addEventListener("paste", (event) => {
      event.preventDefault();
      this.text = event.clipboardData?.getData("text/plain") ?? "";
      if (switches.holds("ctrl")) return;
      // From a menu or a phone's keyboard.
      send((player) => {
        for (const down of [true, false]) ["ctrl", "v"].forEach((key) => player.key(key, down));
      });
    });
  }

  /** @param {string} text */
  async copy(text) {
    this.text = text;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page from a plain http server has only the old way.
      const typing = element("typing", HTMLTextAreaElement);
      typing.value = text;
      typing.select();
      document.execCommand("copy");
      typing.value = "";
    }
  }
}
