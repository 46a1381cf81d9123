// The debugger, which runs scripts on a second engine that takes far more of the browser's stack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { editCart, middleOf, waitFor } from "./support.js";

const GAME = `let x = 5;
fn twice(n) {
    let result = n * 2;
    result
}
fn update() {
    if pressed("right") {
        x = twice(x);
    }
}
fn draw() {
    clear_screen("#00" + "0011");
    fill_rect(100, 60, 120, 120, "#00" + "ff00");
    fill_rect(x, 10, 20, 20, "#ff" + "0000");
}
`;

/** Counts down from `depth`, in the frame in which Right is pressed. */
const recursion = (depth) => `let total = 0;
fn down(n) {
    if n == 1 { return 1; }
    1 + down(n - 1)
}
fn update() {
    if pressed("right") { total = down(${depth}); }
}
`;

/** Paused a while after Right was pressed. */
async function afterAPress(t, script) {
  const tab = await editCart(t, { "main.rhai": script });
  await tab.press("F5", "ArrowRight");
  await tab.frames(90);
  await tab.press("F6");
  return tab;
}

async function frameOnShow(tab) {
  return Number((await tab.reads(/^Step \d+ of \d+ in frame/)).match(/frame (\d+)/)[1]);
}

test("a past frame is stepped forwards and backwards, into and over calls", async (t) => {
  const tab = await afterAPress(t, GAME);
  await tab.click("Line by line");
  const present = await frameOnShow(tab);
  await tab.click("Line 8");
  await tab.click("Go to when line 8 last ran");
  await tab.reads("x = 5  x ← 10");
  assert.ok((await frameOnShow(tab)) < present);

  await tab.click("Into call");
  await tab.reads("twice, main.rhai:3");
  await tab.reads("n = 5  result ← 10");
  await tab.click("Next line");
  await tab.reads("twice, main.rhai:4");
  await tab.click("Out of call");
  await tab.reads("draw, main.rhai:12");
  await tab.click("Previous line");
  await tab.reads("update, main.rhai:8");
  assert.equal(await tab.has(/^twice, /), false);
});

test("F10 steps as the tips say, and with Alt it is the toolbar's", async (t) => {
  const tab = await afterAPress(t, GAME);
  await tab.press("F10");
  await tab.reads("update, main.rhai:7");
  await tab.press("Control+F10");
  await tab.reads("draw, main.rhai:12");
  await tab.press("Shift+F10");
  await tab.reads("update, main.rhai:7");
  await tab.press("Alt+F10");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "open");
});

test("a click on a pixel leads to its call, with the picture as far as it was drawn", async (t) => {
  const tab = await afterAPress(t, GAME);
  await tab.sees("#ff0000");
  await tab.page.mouse.click(...(await middleOf(tab.page, "The game")), { delay: 80 });
  await tab.reads("draw, main.rhai:13");
  await waitFor("the later square to go", async () => (await tab.count("#ff0000")) === 0);
  await tab.sees("#00ff00");
  await tab.click("Finish");
  await tab.sees("#ff0000");
});

test("a click on a variable leads to the line that last changed it", async (t) => {
  const tab = await afterAPress(t, GAME);
  await tab.click("Inspect");
  await tab.click("x = 10");
  await tab.reads("update, main.rhai:8");
  await tab.reads("x = 5  x ← 10");
});

test("calls a hundred deep can be stepped", async (t) => {
  const tab = await afterAPress(t, recursion(100));
  await tab.click("Line 3");
  await tab.click("Go to when line 3 last ran");
  await tab.reads(/^Step 202 of 202 in frame/);
  await tab.reads("n = 1");
});

test("calls as deep as the limit play, and are stepped or said to be too much", async (t) => {
  const tab = await afterAPress(t, recursion(256));
  await tab.click("Inspect");
  await tab.click("total = 256");
  await tab.reads(/total ← 256$|^It happened in this frame, but/);
  assert.ok(await tab.page.locator("#restarted").isHidden());
});

test("calls that go deeper give the limit's message, and the frame still opens", async (t) => {
  const tab = await afterAPress(t, recursion(100000));
  await tab.reads(/calls went deeper than the limit of 256/);
  await tab.click("Line by line");
  await tab.reads(/^down, main.rhai:[34]$/);
  assert.ok(await tab.page.locator("#restarted").isHidden());
});
