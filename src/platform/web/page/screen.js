// The canvas. It has one pixel for each of the display's, so nothing is scaled after painting.

import { element } from "./page.js";

export class Screen {
  #stage = element("stage", HTMLElement);
  #canvas = element("screen", HTMLCanvasElement);
  #context = this.#canvas.getContext("2d", { alpha: false });
  #density = 0;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    new ResizeObserver(() => this.reportRoom()).observe(this.#stage);
  }

  reportRoom() {
    const { width, height } = this.#stage.getBoundingClientRect();
    const pixels = (/** @type {number} */ length) =>
      Math.max(Math.floor(length * devicePixelRatio), 1);
    this.#density = devicePixelRatio;
    this.#send((studio) => studio.resize(pixels(width), pixels(height), this.#density));
  }

  /** No event says that the window has gone to a monitor of another density. */
  followDensity() {
    if (this.#density !== devicePixelRatio) this.reportRoom();
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} rgba the whole picture, in the runtime's own memory
   * @param {number} width
   * @param {Uint32Array} areas the left, top, width and height of each part that has changed
   */
  show(rgba, width, areas) {
    const bytes = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    const picture = new ImageData(bytes, width);
    const canvas = this.#canvas;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    canvas.style.width = `${width / this.#density}px`;
    canvas.style.height = `${picture.height / this.#density}px`;
    for (let at = 0; at < areas.length; at += 4) {
      const [left = 0, top = 0, across = 0, down = 0] = areas.subarray(at);
      this.#context?.putImageData(picture, 0, 0, left, top, across, down);
    }
  }

  /** @param {string} shape as CSS names it */
  pointWith(shape) {
    this.#canvas.style.cursor = shape;
  }
}
