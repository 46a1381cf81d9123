// Shows the picture as large as it fits, and follows the mouse over it.

import { element } from "./page.js";

/** In the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = ["mouse_left", "mouse_right", "mouse_middle"];
const PIXELS_A_NOTCH = 60;
const LINES_A_NOTCH = 3;
const DOUBLE_STUDIO = { width: 1280, height: 720 };

const onPhone = () => devicePixelRatio >= 2 && matchMedia("(pointer: coarse)").matches;

export class Screen {
  #stage = element("stage", HTMLElement);
  #canvas = element("screen", HTMLCanvasElement);
  #picture = new ImageData(1, 1);
  #squeezed = false;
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
    // A Chromebook's window is just too low for the studio at double size, and a phone has no
    // room to spare. Both get the picture for a room of that size, and scale it to fit.
    this.#squeezed = onPhone() || (width >= 960 && height >= 540 && height < DOUBLE_STUDIO.height);
    const needed = Math.max(DOUBLE_STUDIO.width / width, DOUBLE_STUDIO.height / height);
    const factor = this.#squeezed ? needed : 1;
    this.#send((player) => player.resize(Math.round(width * factor), Math.round(height * factor)));
    this.#fit();
    this.#paint();
  }

  /**
   * @param {Uint32Array} rgba
   * @param {number} width
   */
  show(rgba, width) {
    const before = this.#picture;
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (rgba.buffer));
    this.#picture = new ImageData(bytes, width);
    if (before.width !== width || before.height !== this.#picture.height) this.#fit();
    this.#paint();
  }

  /** @returns {[number, number]} in the display's pixels */
  #room() {
    const { width, height } = this.#stage.getBoundingClientRect();
    return [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  }

  #fit() {
    const [roomWidth, roomHeight] = this.#room();
    const { width, height } = this.#picture;
    const most = Math.min(roomWidth / width, roomHeight / height);
    // Doubling the pixels and then smoothing them down keeps letters even and sharp.
    const smooth = most < 1 || (this.#squeezed && width >= DOUBLE_STUDIO.width / 2);
    const scale = smooth || onPhone() ? most : Math.floor(most);
    this.#canvas.width = width * (smooth ? 2 : 1);
    this.#canvas.height = height * (smooth ? 2 : 1);
    /** @param {number} pixels */
    const length = (pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
    Object.assign(this.#canvas.style, {
      width: length(width * scale),
      height: length(height * scale),
      left: length((roomWidth - width * scale) / 2),
      top: length((roomHeight - height * scale) / 2),
      imageRendering: smooth ? "auto" : "",
    });
  }

  #paint() {
    const { width, height } = this.#picture;
    const context = this.#canvas.getContext("2d", { alpha: false });
    context?.putImageData(this.#picture, 0, 0);
    if (!context || this.#canvas.width === width) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#canvas, 0, 0, width, height, 0, 0, 2 * width, 2 * height);
  }

  /** @param {MouseEvent} event */
  #move({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / width) * this.#picture.width);
    const y = Math.floor(((clientY - top) / height) * this.#picture.height);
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
