// Sixty frames a second, whatever the monitor does. A hidden tab gets none, and an idle one few.

const FRAME = 1000 / 60;
/** Frames that are later than this are given up, so that a stall is not followed by a rush. */
const MOST_BEHIND = 70;
const NAP = 200;

export class Clock {
  #due = -Infinity;
  /** @type {number | undefined} */
  #nap;
  #run;

  /** @param {(frames: number) => boolean} run plays those frames, and says whether it is idle */
  constructor(run) {
    this.#run = run;
    requestAnimationFrame(this.#tick);
  }

  wake() {
    if (this.#nap === undefined) return;
    clearTimeout(this.#nap);
    this.#nap = undefined;
    this.#due = -Infinity;
    requestAnimationFrame(this.#tick);
  }

  /** Plays the next frame at once, while the browser still counts it as the user's own doing. */
  hurry() {
    this.wake();
    this.#due += FRAME;
    this.#run(1);
  }

  /** Brings the next frame forward, unless that has been done already. */
  anticipate() {
    if (this.#due < performance.now() + FRAME) this.hurry();
  }

  /** @param {number} now */
  #tick = (now) => {
    // Starting half a frame out keeps a 60 Hz monitor's jitter from skipping and doubling frames.
    if (now > this.#due + MOST_BEHIND) this.#due = now - FRAME / 2;
    const frames = Math.max(Math.ceil((now - this.#due) / FRAME), 0);
    this.#due += frames * FRAME;
    const next = requestAnimationFrame(this.#tick);
    if (frames > 0 && this.#run(frames)) {
      cancelAnimationFrame(next);
      this.#nap = setTimeout(() => this.wake(), NAP);
    }
  };
}
