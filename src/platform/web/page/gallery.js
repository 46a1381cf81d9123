// A gallery's wall of cartridges. It lies over the runtime, which plays one game at a time.

import { element } from "./page.js";

/** @typedef {{ title: string, by: string, cart: string }} Game a cart is a packed one, in base64 */
/** @typedef {{ title: string, help: string, back: string, games: Game[] }} Contents */

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const PAD_BUTTONS = ["left", "right", "up", "down", "a", "start", "select"];
const PADS = ["pad1", "pad2", "pad3", "pad4", "pad"];
/** A cartridge's height with its two lines of text, by its width. */
const TALLNESS = 1.36;
const NARROWEST = 104;

export class Gallery {
  #wall = make("section", "wall");
  #shelf = make("div", "cartridges");
  #back = make("button", "back-to-wall");
  /** @type {HTMLElement[]} */
  #cartridges = [];
  #chosen = 0;
  #columns = 1;
  /** The pads' buttons that were down in the last frame. */
  #held = new Set();
  #runtime;
  #switches;
  #wake;

  /**
   * @param {import("./runtime.js").Runtime} runtime
   * @param {import("./switches.js").Switches} switches
   * @param {() => void} wake
   */
  constructor(runtime, switches, wake) {
    this.#runtime = runtime;
    this.#switches = switches;
    this.#wake = wake;
    /** @type {Contents} */
    const { title, help, back, games } = JSON.parse(element("gallery", HTMLScriptElement).text);
    this.#cartridges = games.map((game, index) => this.#cartridge(game, index));
    this.#shelf.append(...this.#cartridges);
    const header = document.createElement("header");
    header.append(text("h1", title), text("p", help));
    this.#wall.append(header, this.#shelf);
    this.#back.textContent = back;
    this.#back.addEventListener("click", () => this.showWall());
    document.body.append(this.#wall, this.#back);
    addEventListener("keydown", (event) => this.#takeKey(event), true);
    new ResizeObserver(() => this.#arrange()).observe(this.#wall);
    this.showWall();
  }

  get isShowing() {
    return !this.#wall.hidden;
  }

  /** Also after a game has brought the runtime down. */
  showWall() {
    this.#runtime.send((studio) => studio.leave_game());
    document.title = this.#wall.querySelector("h1")?.textContent ?? "";
    this.#cover(true);
    this.#choose(this.#chosen);
  }

  /** Once a frame. Returns whether the wall is showing, in which case no game runs. */
  followPads() {
    const holds = (/** @type {string} */ button) =>
      PADS.some((pad) => this.#switches.holds(`${pad}_${button}`));
    const held = new Set(PAD_BUTTONS.filter(holds));
    const pressed = [...held].filter((button) => !this.#held.has(button));
    this.#held = held;
    if (held.has("select") && held.has("start")) {
      if (this.#wall.hidden) this.showWall();
    } else if (!this.#wall.hidden) {
      for (const button of pressed) {
        if (button === "a" || button === "start") this.#cartridges[this.#chosen]?.click();
        else this.#move(button);
      }
    }
    return this.isShowing;
  }

  /**
   * @param {Game} game
   * @param {number} index
   */
  #cartridge({ title, by, cart }, index) {
    const [button, picture] = [document.createElement("button"), new Image(384, 400)];
    [picture.src, picture.alt] = [`data:image/png;base64,${cart}`, ""];
    button.append(picture, text("b", title), text("span", by));
    button.addEventListener("focus", () => (this.#chosen = index));
    button.addEventListener("click", () => {
      this.#chosen = index;
      this.#play(cart);
    });
    return button;
  }

  /** @param {string} cart */
  #play(cart) {
    // The runtime gives up after several crashes in a row, which were not this game's.
    if (!element("stopped", HTMLElement).hidden) this.#runtime.tryAgain();
    if (!this.#runtime.send((studio) => studio.play_from_gallery(cart))) return;
    this.#cover(false);
    element("typing", HTMLElement).focus();
    this.#wake();
  }

  /** @param {boolean} isCovered */
  #cover(isCovered) {
    [this.#wall.hidden, this.#back.hidden] = [!isCovered, isCovered];
    for (const part of document.querySelectorAll("main, #toolbar")) {
      part.toggleAttribute("inert", isCovered);
    }
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const direction = KEYS[event.key];
    const isFree = () => !this.#runtime.send((studio) => studio.mentions('"escape"'));
    if (this.#wall.hidden && (event.key === "F2" || (event.key === "Escape" && isFree()))) {
      this.showWall();
    } else if (!this.#wall.hidden && direction) this.#move(direction);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {string} direction */
  #move(direction) {
    /** @type {Record<string, number | undefined>} */
    const steps = { left: -1, right: 1, up: -this.#columns, down: this.#columns };
    const next = this.#chosen + (steps[direction] ?? 0);
    this.#choose(this.#cartridges[next] ? next : this.#chosen);
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    this.#cartridges[index]?.focus();
  }

  /** The widest cartridges with which the whole class fits on the screen. */
  #arrange() {
    const { clientWidth: width, clientHeight: height } = this.#shelf;
    const count = this.#cartridges.length;
    const widthWith = (/** @type {number} */ columns) =>
      Math.min(width / columns, height / Math.ceil(count / columns) / TALLNESS);
    const choices = this.#cartridges.map((_, index) => index + 1);
    const best = choices.reduce((one, other) => (widthWith(other) > widthWith(one) ? other : one));
    const fits = widthWith(best) >= NARROWEST;
    this.#columns = fits ? best : Math.max(Math.floor(width / NARROWEST / 1.5), 1);
    const each = Math.floor(fits ? widthWith(best) : width / this.#columns);
    this.#shelf.style.gridTemplateColumns = `repeat(${this.#columns}, ${each}px)`;
    this.#shelf.style.setProperty("--each", `${each}px`);
  }
}

/**
 * @param {string} tag
 * @param {string} id
 */
function make(tag, id) {
  return Object.assign(document.createElement(tag), { id });
}

/**
 * @param {string} tag
 * @param {string} words
 */
function text(tag, words) {
  return Object.assign(document.createElement(tag), { textContent: words });
}
