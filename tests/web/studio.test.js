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

/** Drops pieces until the game is lost and a name is asked for, and gives that name. */
async function loseAtKistris(tab, start, drop, name, confirm = start) {
  await start();
  for (let piece = 0; piece < 25; piece += 1) {
    await drop();
    await tab.frames(4);
  }
  await tab.frames(130);
  await name();
  await confirm();
}

test("the page is at most 7 MB, and a web host takes it for text", () => {
  const page = fs.readFileSync(PAGE);
  assert.ok(page.length <= 7_000_000);
  assert.ok(page.every((byte) => byte === 0x0a || (byte >= 0x20 && byte !== 0x7f)));
});

test("a high score and an edited colour outlast a reload and the browser", async (t) => {
  const profile = folderWith();
  const computer = await newComputer(t, { profile });
  let tab = await openTab(computer);
  await tab.choose("Kistris", "Play");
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
  await tab.choose("my-kistris", "Play");
  await tab.sees("#135724", 2000);
  await computer.close();

  // A second game's score joins the first, so the cart has loaded it.
  tab = await openTab(await newComputer(t, { profile }));
  await tab.stored("carts/my-kistris/cart.yaml", "#135724");
  await tab.choose("Kistris", "Play");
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
  await tab.paste("// Zoë\r\n// 2");
  assert.equal(await tab.stored("kept/game/draft-main.rhai", "Zoë"), "// Zoë\n// 2");
});

test("a lesson is solved and handed in, and the teacher gets a marked row", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const pupil = await openTab(await newComputer(t, { permissions }));
  await pupil.startLessonOne("Ana López");
  await pupil.reads(/^\d of \d checks pass/);
  await pupil.press("Control+a");
  await pupil.paste(
    fs.readFileSync(web.inRepo("carts/lessons/01-draw/solutions/ours.rhai"), "utf8"),
  );
  await pupil.press("Control+s");
  const checks = (await pupil.reads(/^All \d+ checks pass/)).match(/\d+/)[0];
  await pupil.click("Hand in");
  const handIn = await pupil.download(() => pupil.click("Make the file"));
  assert.match(path.basename(handIn), /^Ana López.*01/);

  const teacher = await openTab(await newComputer(t));
  await teacher.click("Grade a class");
  await teacher.drop(handIn);
  await teacher.reads(path.basename(handIn));
  await teacher.click("1");
  await teacher.reads("1 of 1 passed every test.");
  await teacher.reads("Ana López");
  const sheet = fs.readFileSync(await teacher.download(() => teacher.click("Save as CSV")), "utf8");
  assert.match(sheet, new RegExp(`^Ana López,${checks},0,.*,marked,`, "m"));
  minobox(path.dirname(handIn), "grade", ".", "--lesson", "1", "--csv", "../desktop.csv");
  assert.equal(sheet, fs.readFileSync(path.join(handIn, "../../desktop.csv"), "utf8"));
});

test("an endless check leaves the page answering, and can be stopped", async (t) => {
  const tests = "fn test_a() {} fn test_waits_for_ever() { loop { step(1); } }";
  const tab = await editCart(t, {
    "main.rhai": "fn update() { for i in 0..20000 {} }",
    "tests.rhai": tests,
  });
  await tab.click("Checks");
  await tab.reads(/^Check 2 of 2/);
  await tab.click("Stop");
  await tab.reads("You stopped the checks.");
  await waitFor("the worker to end", () => tab.page.workers().length === 0);
});

test("the page speaks the browser's language, until the settings choose another", async (t) => {
  const tab = await openTab(await newComputer(t, { locale: "de-AT" }));
  assert.equal(await tab.page.textContent("#download-all"), "Alles herunterladen");
  await tab.click("Optionen");
  await tab.click("Español");
  assert.equal(await tab.page.textContent("#download-all"), "Descargar todo");
  await tab.reload();
  assert.equal(await tab.page.getAttribute("html", "lang"), "es");
  assert.equal(await tab.page.locator("[data-words]:empty, [aria-label='']").count(), 0);
});

test("an exported game starts at once, plays by touch, and opens the studio", async (t) => {
  const folder = folderWith();
  minobox(folder, "export", "kistris", "-o", "game.html");
  const tab = await openTab(await newComputer(t, PHONE), path.join(folder, "game.html"));
  await tab.sees(KISTRIS_WELL);
  const tap = (button) => () => tab.page.tap(`[data-pad=pad_${button}]`);
  await loseAtKistris(tab, () => tab.tap("The game"), tap("up"), tap("a"), tap("start"));
  // On a slow machine the last drops may reach the name too, and choose a first letter.
  assert.match(await tab.stored("saves/kistris~played.yaml", "name: "), /name: [A-Z]?A\n/);
  await tab.press("F3");
  await tab.stored("carts/my-kistris/main.rhai", "Kistris");
});

test("an exported game is on its own shelf, unless the page is for the game only", async (t) => {
  const folder = folderWith({ "blocks/main.rhai": filling("#110000") });
  minobox(folder, "export", "blocks", "-o", "whole.html");
  minobox(folder, "export", "blocks", "-o", "only.html", "--game-only");
  const whole = await openTab(await newComputer(t), path.join(folder, "whole.html"));
  await whole.click("Shelf");
  await whole.choose("blocks", "Play");
  await whole.sees("#110000", 640 * 480);

  const only = await openTab(await newComputer(t), path.join(folder, "only.html"));
  await only.press("F2", "F3", "F10");
  await only.sees("#110000", 640 * 480);
  assert.equal(await only.has(/^(Shelf|Edit|Code|Games)$/), false);
  assert.ok(await only.page.locator("#open").isHidden());
  assert.deepEqual(await only.carts(), []);
});

test("a game exported from the page plays, and its text stays text", async (t) => {
  const markup = "</script></title><!--<script>document.body.remove()</script><img src=x>";
  const tab = await web.playCart(t, {
    "cart.yaml": `title: "${markup}"`,
    "main.rhai": `// ${markup}\nlet c = "#110000"; fn draw() { if pressed("a") { c = "#220000"; } clear_screen(c); }`,
  });
  await tab.click("Share");
  const file = await tab.download(() => tab.click("Web page"));
  const html = fs.readFileSync(file, "utf8");
  assert.ok(!html.includes("<script>document.body.remove"));
  assert.ok(
    html.includes(`<title>${markup.replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</title>`),
  );

  const game = await openTab(await newComputer(t), file);
  await game.sees("#110000", 320 * 200);
  await game.press("a");
  await game.sees("#220000", 320 * 200);
  assert.ok((await game.page.title()).includes(markup.slice(0, 20)));
  assert.equal(await game.page.locator("#notices p:visible").count(), 0);
});

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test(`at density ${deviceScaleFactor}, the studio fills a low window pixel for pixel`, async (t) => {
    const options = { viewport: { width: 1366, height: 635 }, deviceScaleFactor };
    // Written whole, the colour would have a swatch in the code as well.
    const tab = await editCart(t, { "main.rhai": filling('#11" + "0000') }, options);
    const box = await tab.page.locator("#screen").boundingBox();
    assert.ok(box.width > 1365 && box.height > 634);
    const width = Number(await tab.page.getAttribute("#screen", "width"));
    assert.equal(width, Math.round(box.width * deviceScaleFactor));
    const scale = Math.sqrt((await tab.count("#110000")) / (320 * 240));
    assert.ok(Number.isInteger(scale) && scale > 0, `the game is at ${scale} times its size`);
    await tab.click("Shelf");
    await waitFor("the shelf", async () => (await tab.page.title()) === "Minobox");
  });
}
