// Keyboard, clipboard, mouse, pad, touch and sound, as a cart meets them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, filling, newComputer, openTab, playCart, waitFor } from "./support.js";

/** A cart that saves what it is given, as `<key>` for a press and `</key>` for a release. */
function listener(keys) {
  const script = `let log = "";
    fn update() {
        for key in ${JSON.stringify(keys)} { if pressed(key) { log += "<" + key + ">"; } }
        log += typed();
        for key in ${JSON.stringify(keys)} { if released(key) { log += "</" + key + ">"; } }
        save("log", log + "|");
        save("mouse", \`at \${mouse().x} \${mouse().y}\`);
    }`;
  return { "main.rhai": script };
}

const logged = (tab, log) => tab.stored("saves/game.yaml", `${log}|`);

test("letters go by their label, and any layout types", async (t) => {
  const tab = await playCart(t, listener(["z", "a", "1"]));
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const strike = async (code, key, more = {}) => {
    const text = key.length === 1 ? key : undefined;
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text, ...more });
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key, ...more });
    await tab.frames(3);
  };
  await strike("KeyY", "z"); // German
  await strike("KeyQ", "a"); // French
  await strike("Digit1", "&");
  await strike("KeyZ", "я"); // Russian
  await strike("Digit7", "{", { modifiers: 3 }); // AltGr, as Windows reports it
  await strike("Equal", "Dead");
  await devtools.send("Input.imeSetComposition", { text: "¨", selectionStart: 1, selectionEnd: 1 });
  await devtools.send("Input.insertText", { text: "ë" });
  await logged(tab, "<z>z</z><a>a</a><1>&</1><z>я</z>{ë");
});

test("key repeat types but does not press, and losing focus lets go", async (t) => {
  const tab = await playCart(t, listener(["a"]));
  await tab.page.keyboard.down("a");
  await logged(tab, "<a>a");
  await tab.page.keyboard.down("a");
  await logged(tab, "<a>aa");
  await tab.press("F10");
  await logged(tab, "<a>aa</a>");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "open");
});

test("the studio's keys are kept from the browser", async (t) => {
  const tab = await openTab(await newComputer(t));
  await tab.page.evaluate(() => {
    window.leaked = [];
    addEventListener("keydown", (event) => event.defaultPrevented || window.leaked.push(event.key));
  });
  const functionKeys = [1, 2, 3, 4, 5, 6, 7, 8, 9, 12].map((number) => `F${number}`);
  const commands = [..."sfzyacxr18=+-", "Space"].map((key) => `Control+${key}`);
  await tab.press(...functionKeys, ...commands, "Tab", "Shift+Tab", "Backspace", "F11");
  assert.deepEqual(await tab.page.evaluate(() => window.leaked), ["F11"]);
});

test("the mouse is given in the game's pixels", async (t) => {
  const tab = await playCart(t, listener(["mouse_left"]));
  const [width, height] = await tab.page.$eval("#screen", ({ width, height }) => [width, height]);
  await tab.click(Math.floor((width - 320) / 2) + 200, Math.floor((height - 240) / 2) + 150);
  await logged(tab, "<mouse_left></mouse_left>");
  await tab.stored("saves/game.yaml", "at 200 150");
});

test("a pad's buttons and stick work, and unplugging it lets go", async (t) => {
  const tab = await playCart(t, listener(["pad_b", "pad_left"]));
  // Headless Chromium has no pads, so this stands in for the browser's list of them.
  const plugIn = (pads) => tab.page.evaluate((pads) => (navigator.getGamepads = () => pads), pads);
  await plugIn([{ buttons: [{ pressed: false }, { pressed: true }], axes: [-0.5, 0] }]);
  await logged(tab, "<pad_b>");
  await plugIn([{ buttons: [], axes: [-0.9, 0] }]);
  await logged(tab, "<pad_b><pad_left></pad_b>");
  await plugIn([]);
  await logged(tab, "<pad_b><pad_left></pad_b></pad_left>");
});

test("a touch button is a key only for a cart that does not know the pad's button", async (t) => {
  const tab = await playCart(t, listener(["left", "space", "pad_a"]), PHONE);
  await tab.page.tap("[data-pad=pad_left]");
  await logged(tab, "<left></left>");
  await tab.page.tap("[data-pad=pad_a]");
  await logged(tab, "<left></left><pad_a></pad_a>");
});

test("a cart's sound reaches the speaker at its pitch", async (t) => {
  const computer = await newComputer(t);
  await computer.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target) {
      window.ear ??= new AnalyserNode(this.context, { fftSize: 8192 });
      connect.call(this, window.ear);
      return connect.call(this, target);
    };
  });
  const tab = await openTab(computer);
  await tab.openCart({
    "cart.yaml": "music:\n  hum: {triangle: A4 - - - - - - -}",
    "main.rhai": `fn init() { music("hum"); } ${filling("#123456")}`,
  });
  await tab.press("a");
  const loudest = () => {
    if (!window.ear) return 0;
    const levels = new Float32Array(window.ear.frequencyBinCount);
    window.ear.getFloatFrequencyData(levels);
    return (levels.indexOf(Math.max(...levels)) * 44100) / 8192;
  };
  await waitFor("440 Hz", async () => Math.abs((await tab.page.evaluate(loudest)) - 440) < 20);
});
