// The WebAssembly half of the page: starts it, and starts it again after a trap.

import { ON_APPLE } from "./keyboard.js";
import { element, notice } from "./page.js";
import { unpack } from "./unpack.js";
import { Workers } from "./workers.js";

/** Traps closer together than this count as one cart trapping again and again. */
const CALM_MILLISECONDS = 20_000;
const MOST_TRAPS = 4;

export class Runtime {
  /** @type {Bindings | undefined} */
  #core;
  /** @type {WebStudio | undefined} */
  #studio;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  #host;
  #started;
  #workers;
  #storage;
  #panic = "";
  /** @type {string | undefined} */
  #inUse;
  #traps = 0;
  #lastTrap = 0;

  /**
   * @param {object} host the functions that host.rs declares
   * @param {import("./storage.js").Storage} storage
   * @param {() => void} started called for each new studio
   * @param {() => void} wake called when a worker has news
   */
  constructor(host, storage, started, wake) {
    this.#storage = storage;
    this.#started = started;
    this.#workers = new Workers(wake);
    this.#host = {
      ...host,
      /** @type {(job: string, language: string) => number} */
      start_job: (job, language) => this.#workers.start(this.#compiled(), job, language),
      job_news: this.#workers.news.bind(this.#workers),
      stop_job: this.#workers.stop.bind(this.#workers),
      using: (/** @type {string} */ cart) => (this.#inUse = cart),
      panicked: (/** @type {string} */ why) => (this.#panic = why),
    };
  }

  async start() {
    this.#module = await WebAssembly.compile(
      await unpack(element("runtime", HTMLScriptElement).text),
    );
    await this.#instantiate();
    this.#openStudio(false);
    // Looking for a cart copies the whole page into the runtime.
    if (!element("cart", HTMLScriptElement).text) return;
    const name = location.pathname.split("/").pop() ?? "";
    const problem = this.send((studio) => studio.play_exported(name));
    if (problem) notice("not-opened", true, problem);
  }

  /**
   * @template T
   * @param {(core: Bindings) => T} job
   * @returns {T | undefined}
   */
  use(job) {
    try {
      return this.#core && job(this.#core);
    } catch (error) {
      this.#recover(error);
      return undefined;
    }
  }

  /**
   * @template T
   * @param {(studio: WebStudio) => T} job
   */
  send(job) {
    return this.use(() => this.#studio && job(this.#studio));
  }

  async tryAgain() {
    await this.#storage.ready();
    notice("stopped", false);
    this.#traps = 0;
    this.#openStudio(true);
  }

  #compiled() {
    return /** @type {WebAssembly.Module} */ (this.#module);
  }

  async #instantiate() {
    const core = freshBindings(this.#host);
    await core.default({ module_or_path: this.#compiled() });
    await this.#storage.ready();
    this.#core = core;
    core.choose_language([...navigator.languages]);
    window.minobox = {
      replay: core.replay,
      controls: () => JSON.parse(this.send((studio) => studio.controls()) ?? "[]"),
    };
  }

  /**
   * @param {boolean} trapped
   * @param {string} [cart]
   */
  #openStudio(trapped, cart) {
    const seed = Math.floor(Math.random() * 1e9);
    const system = ON_APPLE ? "mac" : /CrOS/.test(navigator.userAgent) ? "chromebook" : "other";
    const isTouchScreen = matchMedia("(pointer: coarse)").matches;
    this.use((core) => core.describe_device(system, isTouchScreen));
    this.#studio = this.use((core) => new core.WebStudio(seed, trapped, cart));
    // A touch that comes to nothing makes the bar large enough for fingers from the start.
    if (isTouchScreen) this.send((studio) => studio.touch(0, "cancel", 0, 0));
    this.#started();
  }

  /**
   * Nothing in the old instance can be trusted. The edits are not in it, but in the storage.
   * @param {unknown} error
   */
  async #recover(error) {
    const [why, cart] = [this.#panic || String(error), this.#inUse];
    [this.#core, this.#studio, this.#panic] = [undefined, undefined, ""];
    this.#workers.stopAll();
    this.#traps = performance.now() - this.#lastTrap < CALM_MILLISECONDS ? this.#traps + 1 : 1;
    this.#lastTrap = performance.now();
    const givenUp = this.#traps >= MOST_TRAPS;
    notice("stopped", givenUp, why);
    notice("restarted", !givenUp, why);
    await this.#instantiate();
    // The last try leaves the cart closed, in case it traps even while on hold.
    if (!givenUp) this.#openStudio(true, this.#traps < MOST_TRAPS - 1 ? cart : undefined);
  }
}
