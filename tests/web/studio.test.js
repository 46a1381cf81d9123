// Whole tasks, with real keys, on the file from disk.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as web from "./support.js";

const { PAGE, PHONE, editCart, filling, folderWith, minobox, newComputer, openTab, waitFor } = web;
const KISTRIS_WELL = "#090b1a";
/** What the Code tab puts behind a mistake. */
const MISTAKE = "#451c2c";
/** Buttons, in the picture's pixels. */
const SHARE = [15, 39];
const WEB_PAGE = [200, 157];

/** Drops pieces until the game is lost and a name is asked for, and gives that name. */
async function loseAtKistris(tab, start, drop, name) {
  await start();
  for (let piece = 0; piece < 25; piece += 1) {
    await drop();
    await tab.frames(4);
  }
  await tab.frames(130);
  await name();
  await start();
}

test("the page is at most 3 MB", () => {
  assert.ok(fs.statSync(PAGE).size <= 3_000_000);
});

test("a high score and an edited colour outlast a reload and the browser", async (t) => {
  const profile = folderWith();
  const computer = await newComputer(t, { profile });
  let tab = await openTab(computer);
  await tab.press("Enter");
  await waitFor("kistris", async () => (await tab.page.title()).includes("Kistris"));
  const press = (key) => () => tab.press(key);
  await loseAtKistris(tab, press("Enter"), press("Space"), () => tab.type("Zoë"));
  await tab.stored("saves/kistris.yaml", "name: Zoë");

  await tab.press("F3", "Control+f");
  await tab.type(KISTRIS_WELL);
  await tab.press("Escape");
  await tab.type("#135724");
  await tab.press("Control+s");
  await tab.sees("#135724", 2000);

  await tab.reload();
  await tab.press("ArrowDown", "Enter");
  await tab.sees("#135724", 2000);
  await computer.close();

  // A second game's score joins the first, so the cart has loaded it.
  tab = await openTab(await newComputer(t, { profile }));
  await tab.stored("carts/my-kistris/cart.yaml", "#135724");
  await tab.press("Enter");
  await loseAtKistris(tab, press("Enter"), press("Space"), () => tab.type("Bo"));
  assert.match(await tab.stored("saves/kistris.yaml", "name: Bo"), /name: Zoë/);
});

test("endless scripts are stopped without a trap, and the next edit plays", async (t) => {
  const tab = await editCart(t, { "main.rhai": filling("#110000") });
  const endless = [
    "fn update() { loop {} }",
    "fn update() { update() }",
    `fn f() { ${"1 + (".repeat(40)}f()${")".repeat(40)} } fn update() { f() }`,
    `fn f() { ${"while true { ".repeat(12)}f();${" }".repeat(12)} } fn update() { f() }`,
    "fn f() { [1].map(|x| f()) } fn update() { f() }",
    'fn update() { let s = "x"; loop { s += s } }',
  ];
  for (const [index, script] of endless.entries()) {
    await tab.rewrite(script);
    await tab.press("Control+s");
    await tab.sees(MISTAKE, 1000);
    await tab.rewrite(filling(`#22000${index}`));
    await tab.press("Control+s");
    await tab.sees(`#22000${index}`, 320 * 200);
    assert.ok(await tab.page.locator("#restarted").isHidden(), script);
  }
});

test("copy and paste go through the system's clipboard", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await editCart(t, { "main.rhai": filling("#110000") }, { permissions });
  await tab.press("Control+a", "Control+c");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await waitFor("the copy", copied), filling("#110000"));
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), "// Zoë\r\n// 2");
  await tab.press("Control+v");
  assert.equal(await tab.stored("kept/game/draft-main.rhai", "Zoë"), "// Zoë\n// 2");
});

test("a lesson's checks run in the page", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await openTab(await newComputer(t, { permissions }));
  await tab.press("ArrowDown", "Enter", "Control+7");
  await tab.sees("#ff7b7b");
  const solution = fs.readFileSync(web.inRepo("carts/lessons/01-draw/solutions/ours.rhai"), "utf8");
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), solution);
  await tab.press("Control+1", "Control+a", "Control+v", "Control+s", "Control+7");
  await tab.sees("#7fe08a");
  await waitFor("no failed check", async () => (await tab.count("#ff7b7b")) === 0);
});

test("an exported game starts at once, plays by touch, and opens the studio", async (t) => {
  const folder = folderWith();
  minobox(folder, "export", "kistris", "-o", "game.html");
  const tab = await openTab(await newComputer(t, PHONE), path.join(folder, "game.html"));
  await tab.sees(KISTRIS_WELL);
  const tap = (button) => () => tab.page.tap(`[data-pad=pad_${button}]`);
  await loseAtKistris(tab, tap("start"), tap("up"), tap("a"));
  await tab.stored("saves/kistris.yaml", "name: A\n");
  await tab.press("F3");
  await tab.stored("carts/my-kistris/main.rhai", "Kistris");
});

test("a game exported from the page plays, and its text stays text", async (t) => {
  const markup = "</script></title><!--<script>document.body.remove()</script><img src=x>";
  const tab = await web.playCart(t, {
    "cart.yaml": `title: "${markup}"`,
    "main.rhai": `// ${markup}\nlet c = "#110000"; fn draw() { if pressed("a") { c = "#220000"; } clear_screen(c); }`,
  });
  await tab.click(...SHARE);
  const file = await tab.download(() => tab.click(...WEB_PAGE));
  assert.ok(!fs.readFileSync(file, "utf8").includes("document.body.remove"));

  const game = await openTab(await newComputer(t), file);
  await game.sees("#110000", 320 * 200);
  await game.press("a");
  await game.sees("#220000", 320 * 200);
  assert.ok((await game.page.title()).includes(markup.slice(0, 20)));
  assert.equal(await game.page.locator("#notices p:visible").count(), 0);
});

test("in a Chromebook's low window the studio fills the page, and takes clicks", async (t) => {
  const viewport = { width: 1366, height: 635 };
  const tab = await editCart(t, { "main.rhai": filling("#110000") }, { viewport });
  const box = await tab.page.locator("#screen").boundingBox();
  assert.ok(box.width > 1360 && box.height > 600);
  // At its usual size the game would have 320 by 240 of the canvas's pixels.
  await tab.sees("#110000", 640 * 480);
  await tab.page.mouse.click(box.x + 30, box.y + 12);
  await waitFor("the shelf", async () => (await tab.page.title()) === "Minobox");
});
