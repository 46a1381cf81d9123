// Shows the picture at the largest whole scale that fits, and follows the mouse over it.

import { element } from "./page.js";

/** In the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = ["mouse_left", "mouse_right", "mouse_middle"];
const PIXELS_A_NOTCH = 60;
const LINES_A_NOTCH = 3;

export class Screen {
  #stage = element("stage", HTMLElement);
  #canvas = element("screen", HTMLCanvasElement);
  /** The part of a notch that a touchpad has scrolled. */
  #wheel = 0;
  #send;

  /**
   * @param {import("./switches.js").Switches} switches
   * @param {Send} send
   */
  constructor(switches, send) {
    this.#send = send;
    new ResizeObserver(() => this.reportRoom()).observe(this.#stage);
    addEventListener("resize", () => this.reportRoom());
    /** @param {PointerEvent} event */
    const point = (event) => {
      if (!event.isPrimary) return;
      if (event.type === "pointerdown") this.#stage.setPointerCapture(event.pointerId);
      this.#move(event);
      BUTTONS.forEach((name, bit) => {
        switches.set(name, event.buttons & (1 << bit) ? name : undefined);
      });
    };
    this.#stage.addEventListener("pointerdown", point);
    this.#stage.addEventListener("pointermove", point);
    this.#stage.addEventListener("pointerup", point);
    this.#stage.addEventListener("pointercancel", () => switches.release("mouse"));
    this.#stage.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
  }

  reportRoom() {
    const [width, height] = this.#room();
    this.#send((player) => player.resize(width, height));
    this.#fit();
  }

  /**
   * @param {Uint32Array} rgba
   * @param {number} width
   */
  show(rgba, width) {
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (rgba.buffer));
    const picture = new ImageData(bytes, width);
    if (this.#canvas.width !== width || this.#canvas.height !== picture.height) {
      this.#canvas.width = width;
      this.#canvas.height = picture.height;
      this.#fit();
    }
    this.#canvas.getContext("2d", { alpha: false })?.putImageData(picture, 0, 0);
  }

  /** @returns {[number, number]} in the display's pixels */
  #room() {
    const { width, height } = this.#stage.getBoundingClientRect();
    return [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  }

  #fit() {
    const [roomWidth, roomHeight] = this.#room();
    const { width, height, style } = this.#canvas;
    const most = Math.min(roomWidth / width, roomHeight / height);
    // A phone has no room to spare, and pixels too small for their unevenness to show.
    const onPhone = devicePixelRatio >= 2 && matchMedia("(pointer: coarse)").matches;
    const scale = most < 1 || onPhone ? most : Math.floor(most);
    /** @param {number} pixels */
    const length = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
    style.width = length(width * scale);
    style.height = length(height * scale);
    style.left = length((roomWidth - width * scale) / 2);
    style.top = length((roomHeight - height * scale) / 2);
    style.imageRendering = scale < 1 ? "auto" : "";
  }

  /** @param {MouseEvent} event */
  #move({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / width) * this.#canvas.width);
    const y = Math.floor(((clientY - top) / height) * this.#canvas.height);
    this.#send((player) => player.mouse(x, y));
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheel += event.deltaY / (inPixels ? PIXELS_A_NOTCH : LINES_A_NOTCH);
    const notches = Math.trunc(this.#wheel);
    this.#wheel -= notches;
    if (notches) this.#send((player) => player.wheel(notches));
  }
}
