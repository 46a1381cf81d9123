// Sixty frames a second, whatever the monitor does. A hidden tab gets none.

const FRAME = 1000 / 60;
/** Frames that are later than this are given up, so that a stall is not followed by a rush. */
const MOST_BEHIND = 70;

/** @param {(frames: number) => void} run called with the number of frames that are due */
export function startClock(run) {
  let due = -Infinity;
  /** @param {number} now */
  const tick = (now) => {
    requestAnimationFrame(tick);
    // Starting half a frame out keeps a 60 Hz monitor's jitter from skipping and doubling frames.
    if (now > due + MOST_BEHIND) due = now - FRAME / 2;
    const frames = Math.ceil((now - due) / FRAME);
    if (frames <= 0) return;
    due += frames * FRAME;
    run(frames);
  };
  requestAnimationFrame(tick);
}
