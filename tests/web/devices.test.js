// Keyboard, clipboard, mouse, pad, touch and sound, as a cart meets them.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import {
  PHONE,
  control,
  editCart,
  filling,
  folderWith,
  minobox,
  newComputer,
  openTab,
  playCart,
  waitFor,
} from "./support.js";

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

const DRAFT = "kept/game/draft-main.rhai";

/** Presses the key at that place, which has that label. */
async function strike(tab, code, key, more = {}) {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const text = key.length === 1 ? key : undefined;
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text, ...more });
  await tab.frames(3);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key, ...more });
  await tab.frames(3);
}

/** Headless Chromium has no pads, so this stands in for the browser's list of them. */
function plugIn(tab, pads) {
  return tab.page.evaluate((pads) => void (navigator.getGamepads = () => pads), pads);
}

test("letters go by their label, and any layout types", async (t) => {
  const tab = await playCart(t, listener(["z", "a", "1"]));
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await strike(tab, "KeyY", "z"); // German
  await strike(tab, "KeyQ", "a"); // French
  await strike(tab, "Digit1", "&");
  await strike(tab, "KeyZ", "я"); // Russian
  await strike(tab, "Digit7", "{", { modifiers: 3 }); // AltGr, as Windows reports it
  await strike(tab, "Equal", "Dead");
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

test("the mouse is given in the game's pixels, at any density", async (t) => {
  const tab = await playCart(t, listener(["mouse_left"]), { deviceScaleFactor: 1.5 });
  const { x, y, width, height } = await control(tab.page, "The game");
  await tab.page.mouse.click(x + (width * 200.5) / 320, y + (height * 150.5) / 240, { delay: 80 });
  await logged(tab, "<mouse_left></mouse_left>");
  await tab.stored("saves/game.yaml", "at 200 150");
});

test("the number pad and each Shift key have names of their own", async (t) => {
  const tab = await playCart(t, listener(["numpad_4", "4", "left", "left_shift", "right_shift"]));
  await strike(tab, "Numpad4", "4");
  await strike(tab, "Numpad4", "ArrowLeft");
  await tab.press("ShiftRight");
  await logged(tab, "<numpad_4><4>4</numpad_4></4><left></left><right_shift></right_shift>");
});

test("four pads are told apart", async (t) => {
  const tab = await playCart(t, listener(["pad1_a", "pad2_a", "pad4_a", "pad_a"]));
  const pad = (pressed) => ({ buttons: [{ pressed }], axes: [] });
  await plugIn(tab, [pad(false), pad(true), null, pad(false)]);
  await logged(tab, "<pad2_a><pad_a>");
  await plugIn(tab, [pad(false), pad(false), null, pad(true)]);
  await tab.stored("saves/game.yaml", "<pad4_a>");
  assert.doesNotMatch(await tab.stored("saves/game.yaml", "</pad2_a>"), /pad1_a/);
});

test("a pad opens a game from the shelf", async (t) => {
  const tab = await openTab(await newComputer(t));
  await plugIn(tab, [{ buttons: [{ pressed: true }], axes: [] }]);
  await waitFor("a game", async () => (await tab.page.title()) !== "Minobox");
});

test("on a Mac, which sends no release under Cmd, a shortcut acts once a press", async (t) => {
  const computer = await newComputer(t, { permissions: ["clipboard-write"] });
  await computer.addInitScript(() => {
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  });
  const tab = await openTab(computer);
  await tab.openCart({ "main.rhai": "//" });
  await tab.press("F3", "End");
  await tab.page.evaluate(() => navigator.clipboard.writeText("ab"));
  const devtools = await computer.newCDPSession(tab.page);
  const underCmd = async (letter, commands) => {
    const key = { key: letter, code: `Key${letter.toUpperCase()}`, modifiers: 4, commands };
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...key });
    await tab.frames(45);
  };
  await tab.page.keyboard.down("Meta");
  for (let paste = 0; paste < 3; paste += 1) await underCmd("v", ["paste"]);
  assert.equal(await tab.stored(DRAFT, "ababab"), "//ababab");
  await underCmd("z");
  await underCmd("s");
  assert.equal(await tab.stored("carts/game/main.rhai", "ab"), "//abab");
});

test("the key that ends a composition in Safari is not typed as well", async (t) => {
  const tab = await editCart(t, { "main.rhai": "//" });
  await tab.press("End");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const key of ["é", "Enter"]) {
    await devtools.send("Input.imeSetComposition", {
      text: "´",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await devtools.send("Input.insertText", { text: "é" });
    const taken = { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 };
    await devtools.send("Input.dispatchKeyEvent", taken);
  }
  await tab.type("!");
  assert.equal(await tab.stored(DRAFT, "!"), "//éé!");
});

test("a cut reaches the clipboard inside its key's own handler, as Safari demands", async (t) => {
  const tab = await editCart(t, { "main.rhai": "// mine" });
  await tab.page.evaluate(() => {
    addEventListener("keydown", () => (window.inKey = true), { capture: true });
    addEventListener("keydown", () => (window.inKey = false));
    addEventListener("copy", ({ target }) => (window.copied = [window.inKey, target.value]));
  });
  await tab.press("Control+a", "Control+x");
  assert.deepEqual(await tab.page.evaluate(() => window.copied), [true, "// mine"]);
});

test("on a tablet the pad is there only for the game, and the keyboard for the code", async (t) => {
  const tablet = { ...PHONE, viewport: { width: 1080, height: 760 }, deviceScaleFactor: 2 };
  const tab = await playCart(t, { "main.rhai": "//" }, tablet);
  const keyboard = () => tab.page.getAttribute("#typing", "inputmode");
  await tab.page.locator("#directions").waitFor();
  assert.equal(await keyboard(), "none");
  await tab.tap("Edit");
  await tab.page.locator("#directions").waitFor({ state: "hidden" });
  await waitFor("the keyboard", async () => (await keyboard()) === "text");
  await tab.tap("Sounds");
  assert.ok(await tab.page.locator("#directions").isHidden());
  await tab.tap("The game");
  await tab.page.locator("#directions").waitFor();
  await tab.tap("Coin");
  await tab.page.locator("#directions").waitFor({ state: "hidden" });
});

test("on a Mac, Option is no AltGr, and a Chromebook has other keys for a number", async (t) => {
  const mac = await newComputer(t);
  await mac.addInitScript(() => {
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    // As Firefox has it.
    KeyboardEvent.prototype.getModifierState = function (name) {
      return name === "AltGraph" && this.altKey;
    };
  });
  const chromebook = await newComputer(t, { userAgent: "Mozilla/5.0 (X11; CrOS x86_64 1.0)" });
  for (const [computer, toEnd, larger] of [
    [mac, "Meta+ArrowRight", "Alt+ArrowUp"],
    [chromebook, "End", "Control+ArrowUp"],
  ]) {
    const tab = await openTab(computer);
    await tab.openCart({ "main.rhai": "let speed = 5;" });
    await tab.press("F3", toEnd, "ArrowLeft", larger);
    await tab.stored(DRAFT, "speed = 6");
  }
});

test("a pad's buttons and stick work, and unplugging it lets go", async (t) => {
  const tab = await playCart(t, listener(["pad_b", "pad_left"]));
  await plugIn(tab, [{ buttons: [{ pressed: false }, { pressed: true }], axes: [-0.5, 0] }]);
  await logged(tab, "<pad_b>");
  await plugIn(tab, [{ buttons: [], axes: [-0.9, 0] }]);
  await logged(tab, "<pad_b><pad_left></pad_b>");
  await plugIn(tab, []);
  await logged(tab, "<pad_b><pad_left></pad_b></pad_left>");
});

test("a touch button is a key only for a cart that does not know the pad's button", async (t) => {
  const tab = await playCart(t, listener(["left", "space", "pad_a"]), PHONE);
  await tab.page.tap("[data-pad=pad_left]");
  await logged(tab, "<left></left>");
  await tab.page.tap("[data-pad=pad_a]");
  await logged(tab, "<left></left><pad_a></pad_a>");
});

test("on a phone, an exported game names the touch buttons, and a tap on it is Start", async (t) => {
  const script = `fn update() {
      save("legend", \`\${key_label("go")} and \${key_label("turn")}\`);
      if pressed("go") { save("started", true); }
  }`;
  const controls = "controls: {go: [enter, pad_start], turn: [up, pad_a], drop: [pad_up]}";
  const folder = folderWith({ "game/main.rhai": script, "game/cart.yaml": controls });
  minobox(folder, "export", "game", "-o", "game.html");
  const tab = await openTab(await newComputer(t, PHONE), path.join(folder, "game.html"));
  await tab.stored("saves/game~played.yaml", "Start and A");
  await tab.tap("The game");
  await tab.stored("saves/game~played.yaml", "started: true");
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
