// Plays each frame's samples straight after the last frame's.

const SAMPLE_RATE = 44100;
/** How far ahead the sound starts, in samples, so that a late frame leaves no gap. */
const LEAD = SAMPLE_RATE * 0.06;
const MOST_AHEAD = SAMPLE_RATE * 0.2;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** When the next frame starts, in samples. */
  #next = 0;

  /** Browsers allow no sound until the user has done something. */
  constructor() {
    for (const gesture of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  /** @param {Int16Array} samples */
  play(samples) {
    const context = this.#context;
    if (context?.state !== "running") return;
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (this.#next <= now) this.#next = now + LEAD;
    if (this.#next > now + MOST_AHEAD) return;
    if (samples.some(Boolean)) {
      const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#next / SAMPLE_RATE);
    }
    this.#next += samples.length;
  }

  async #wake() {
    try {
      this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
      await this.#context.resume();
    } catch {
      // With no sound device the game plays silently, as on the desktop.
    }
  }
}
