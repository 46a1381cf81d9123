// The mouse, a pen and fingers on the screen.

import { reportModifiers } from "./keyboard.js";
import { element } from "./page.js";

/**
 * In the display's pixels, from the screen's corner.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function pixelUnder({ clientX, clientY }) {
  const { left, top } = element("screen", HTMLCanvasElement).getBoundingClientRect();
  return [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
}

/**
 * @param {Send} send
 * @param {() => void} hurry plays the next frame at once
 */
export function listenToPointer(send, hurry) {
  const screen = element("screen", HTMLCanvasElement);

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const [x, y] = pixelUnder(event);
    const phase = event.type.replace("pointer", "");
    const isFinger = event.pointerType === "touch";
    reportModifiers(event, send);
    if (phase === "down") screen.setPointerCapture(event.pointerId);
    if (isFinger) send((studio) => studio.touch(event.pointerId, phase, x, y));
    if (!event.isPrimary) return;
    send((studio) => studio.pointer(x, y, event.buttons));
    // A finger that is lifted hovers over nothing.
    if (isFinger && event.buttons === 0) send((studio) => studio.pointer_gone());
    // The click may open the file picker, copy, download or bring up a tablet's keyboard.
    if (phase === "up") hurry();
  };
  screen.addEventListener("pointerdown", follow);
  screen.addEventListener("pointermove", follow);
  screen.addEventListener("pointerup", follow);
  screen.addEventListener("pointercancel", follow);
  screen.addEventListener("pointerleave", () => send((studio) => studio.pointer_gone()));

  /** @param {WheelEvent} event */
  const scroll = (event) => {
    event.preventDefault();
    // Firefox counts in pixels only for a page that reads the distance before the unit.
    const [x, y] = [event.deltaX * devicePixelRatio, event.deltaY * devicePixelRatio];
    reportModifiers(event, send);
    send((studio) => studio.wheel(x, y));
  };
  screen.addEventListener("wheel", scroll, { passive: false });
}
