// The buttons on a phone's screen. A finger can slide from one to the next. Each is a pad's
// button, and also a key for a cart that does not know that button.

/**
 * @param {import("./switches.js").Switches} switches
 * @param {(button: string) => boolean} cartKnows
 */
export function listenToTouch(switches, cartKnows) {
  /** @type {Map<number, Element | null>} */
  const fingers = new Map();
  const buttons = document.querySelectorAll("[data-pad]");

  /** @param {PointerEvent} event */
  const follow = ({ type, pointerId, clientX, clientY }) => {
    if (type !== "pointerdown" && !fingers.has(pointerId)) return;
    const lifted = type === "pointerup" || type === "pointercancel";
    const button = lifted ? null : document.elementFromPoint(clientX, clientY);
    if (button !== fingers.get(pointerId)) {
      const { pad, key } = button instanceof HTMLElement ? button.dataset : {};
      switches.set(`finger ${pointerId} pad`, pad);
      switches.set(`finger ${pointerId} key`, pad && !cartKnows(pad) ? key : undefined);
    }
    if (lifted) fingers.delete(pointerId);
    else fingers.set(pointerId, button);
    const held = [...fingers.values()];
    buttons.forEach((each) => each.classList.toggle("held", held.includes(each)));
  };

  for (const group of document.querySelectorAll("main .for-touch")) {
    if (group instanceof HTMLElement) group.addEventListener("pointerdown", follow);
  }
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", follow);
}
