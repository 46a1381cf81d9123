// Carts as links and as text.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as web from "./support.js";
import { filling, folderWith, minobox, newComputer, openTab, waitFor } from "./support.js";

const COUNTING = `let runs = load("runs", 0) + 1; save("runs", runs); let c = "#110000";
fn draw() { if pressed("space") { c = "#220000"; } clear_screen(c); }`;

const asText = (files) => minobox(folderWith(files), "pack", ".", "--text").trim();
const fragment = (tab) => tab.page.evaluate(() => location.hash);

test("a link made over plain http plays on a fresh phone, and stores nothing there", async (t) => {
  const maker = await web.openHosted(t);
  await maker.openCart({ "main.rhai": COUNTING, "cart.yaml": "author: Ana" });
  assert.equal(await maker.page.evaluate(() => navigator.clipboard), undefined);
  const link = await maker.shareLink();
  assert.ok(link.startsWith(`${maker.page.url()}#`));

  const phone = await web.openOnPhone(t, link);
  await phone.sees("#110000", 320 * 200);
  await phone.page.tap("[data-pad=pad_a]");
  await phone.sees("#220000", 320 * 200);
  await phone.reload();
  await phone.sees("#110000", 320 * 200);
  assert.deepEqual(await phone.storage(), {});

  await phone.tap("Make my own copy");
  await phone.stored("carts/game/cart.yaml", "author: Ana");
  assert.equal(await fragment(phone), "");
});

test("a new fragment opens its cart, and one that was cut off says so", async (t) => {
  const tab = await web.openHosted(t);
  const [page, text] = [tab.page.url(), asText({ "main.rhai": filling("#110000") })];
  await tab.page.goto(`${page}#top`);
  await tab.frames(3);
  assert.equal(await tab.has("Close"), false);
  await tab.page.goto(`${page}#${text.slice(0, -10)}`);
  await tab.reads(/was cut off/);
  for (let visit = 0; visit < 2; visit += 1) {
    await tab.page.goto(`${page}#${text}`);
    await tab.sees("#110000", 320 * 200);
    await tab.press("F2");
    await waitFor("a plain address", async () => (await fragment(tab)) === "");
  }
});

test("a page from disk gives a text and no link, and a phone pastes it with no keys", async (t) => {
  const maker = await web.playCart(t, { "main.rhai": filling("#110000") });
  await maker.click("Share");
  assert.equal(await maker.has("Copy link"), false);
  await maker.click("Copy as text");
  const text = await maker.clipboard();

  const phone = await web.openHosted(t, web.PHONE);
  await phone.tap("Paste a link…");
  await phone.tap("Paste");
  await phone.page.tap("#pasted");
  await phone.page.keyboard.insertText(`Try this:\n${text}`);
  await phone.sees("#110000", 320 * 200);
  assert.ok(await phone.page.locator("#pasted").isHidden());
});

test("a lesson is set with one link, is found again by it, and is graded", async (t) => {
  const folder = folderWith({
    "jump/main.rhai": "let height = 0;\n",
    "jump/lesson.md": "# Jump\n\n1. Make `height` ten.\n",
    "jump/hints.md": "## Step 1\n\n### A nudge\n\nCount.\n",
    "jump/tests.rhai": "// Step 1\nfn test_ten() { assert_eq(height, 10); }\n",
  });
  const page = `http://school.test:${await web.serve()}/`;
  const link = minobox(folder, "pack", "jump", "--link", page).trim();
  const computer = await newComputer(t);
  const first = await openTab(computer, link);
  await first.reads(/0 of 1/);
  await first.click("Make my own copy");
  await first.type("Ana\n");
  await first.reads("Hand in");
  await first.rewrite("let height = 10;");
  await first.press("Control+s");
  await first.stored("carts/jump/main.rhai", "10");
  await first.page.close();

  const again = await openTab(computer, link);
  await again.click("Open my copy");
  await again.click("Yes, that is me");
  await again.click("Hand in");
  const handIn = await again.download(() => again.click("Make the file"));
  assert.deepEqual(await again.carts(), ["jump"]);
  const download = handIn.replace(/[^/\\]*$/, "");
  assert.match(minobox(folder, "grade", download, "--tests", "jump/tests.rhai"), /Ana\s+1\D+1/);
});
