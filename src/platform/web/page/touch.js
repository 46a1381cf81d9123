// The buttons on a phone's screen. A finger can slide from one to the next. Each is a pad's
// button, and also a key for a cart that does not know that button.

import { element } from "./page.js";
import { pixelUnder } from "./pointer.js";

/**
 * @param {import("./switches.js").Switches} switches
 * @param {import("./runtime.js").Runtime} runtime
 */
export function listenToTouch(switches, runtime) {
  /** @type {Map<number, Element | null>} */
  const fingers = new Map();
  const buttons = document.querySelectorAll("[data-pad]");

  /**
   * @param {number} finger
   * @param {Element | null} button
   */
  const hold = (finger, button) => {
    const { pad, key } = button instanceof HTMLElement ? button.dataset : {};
    const standsIn = pad && key && runtime.send((studio) => studio.stands_in(pad, key));
    switches.set(`finger ${finger} pad`, pad?.replace("pad_", "touch_"));
    switches.set(`finger ${finger} key`, standsIn ? key : undefined);
  };

  /** @param {PointerEvent} event */
  const follow = ({ type, pointerId, clientX, clientY }) => {
    if (type !== "pointerdown" && !fingers.has(pointerId)) return;
    const lifted = type === "pointerup" || type === "pointercancel";
    const button = lifted ? null : document.elementFromPoint(clientX, clientY);
    if (button !== fingers.get(pointerId)) {
      hold(pointerId, button);
    }
    if (lifted) fingers.delete(pointerId);
    else fingers.set(pointerId, button);
    const held = [...fingers.values()];
    buttons.forEach((each) => each.classList.toggle("held", held.includes(each)));
  };

  for (const group of document.querySelectorAll("main .for-touch")) {
    if (group instanceof HTMLElement) group.addEventListener("pointerdown", follow);
  }
  // "Press Start" takes a tap on the game as well.
  const screen = element("screen", HTMLCanvasElement);
  screen.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") return;
    if (!runtime.send((studio) => studio.starts_at(...pixelUnder(event)))) return;
    hold(event.pointerId, document.querySelector("[data-pad=pad_start]"));
    hold(event.pointerId, null);
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", follow);
}
