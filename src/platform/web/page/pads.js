// Gamepads. The first four are told apart, and the left stick works as the direction pad.

/** By their number in the W3C's standard layout. The two sticks' clicks have no name. */
const BUTTONS = "a b x y l r l2 r2 select start - - up down left right".split(" ");
const STICK = [
  { name: "left", axis: 0, sign: -1 },
  { name: "right", axis: 0, sign: 1 },
  { name: "up", axis: 1, sign: -1 },
  { name: "down", axis: 1, sign: 1 },
];
/** Two thresholds, so that a stick resting near one does not chatter. */
const PUSHED = 0.6;
const LET_GO = 0.4;
const NUMBERED_PADS = 4;

/**
 * Returns whether there is a pad, which has to be asked in every frame.
 * @param {import("./switches.js").Switches} switches
 */
export function pollPads(switches) {
  const pads = connectedPads();
  pads.forEach((pad, index) => {
    if (!pad) return switches.release(`pad ${index} `);
    const prefix = index < NUMBERED_PADS ? `pad${index + 1}` : "pad";
    BUTTONS.forEach((name, button) => {
      const pressed = pad.buttons[button]?.pressed;
      switches.set(`pad ${index} ${button}`, pressed ? `${prefix}_${name}` : undefined);
    });
    for (const { name, axis, sign } of STICK) {
      const id = `pad ${index} ${name}`;
      const pushed = (pad.axes[axis] ?? 0) * sign >= (switches.isDown(id) ? LET_GO : PUSHED);
      switches.set(id, pushed ? `${prefix}_${name}` : undefined);
    }
  });
  return pads.some(Boolean);
}

/** A page inside another page may be refused them. Some browsers leave no gap for a lost pad. */
function connectedPads() {
  try {
    const pads = navigator.getGamepads();
    return Array.from({ length: Math.max(pads.length, NUMBERED_PADS) }, (_, index) => pads[index]);
  } catch {
    return [];
  }
}
