// Work is never lost: not to blocked or full storage, another tab, a newer release or a trap.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { strFromU8 } from "fflate";
import {
  editCart,
  filling,
  inRepo,
  newComputer,
  openTab,
  playCart,
  unzipped,
  waitFor,
} from "./support.js";

const RED = { "main.rhai": filling("#110000") };

async function downloadAll(tab) {
  return unzipped(await tab.downloadAll());
}

async function tabWithStorage(t, items) {
  const tab = await openTab(await newComputer(t));
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), items);
  await tab.reload();
  return tab;
}

test("storage of format 1 opens whole", async (t) => {
  const tab = await tabWithStorage(
    t,
    JSON.parse(fs.readFileSync(inRepo("tests/samples/browser-1.json"))),
  );
  const files = await downloadAll(tab);
  assert.deepEqual([...files["Zoë's game/notes.md"]], [0x5a, 0x6f, 0xeb]);
  assert.match(strFromU8(files["Zoë's game/.minobox/saved-1760000000000-main.rhai"]), /first try/);
  await tab.choose("Zoë's game", "Play");
  await tab.sees("#123456", 320 * 200);
  await tab.press("F3", "Control+s");
  await tab.sees("#654321", 320 * 200);
});

test("a bin of format 1 opens whole", async (t) => {
  const sample = fs.readFileSync(inRepo("tests/samples/browser-1-bin.json"));
  const tab = await tabWithStorage(t, JSON.parse(sample));
  await tab.click("Bin");
  await tab.click("Restore");
  await tab.stored("carts/Zoë's game/main.rhai", "#123456");
  await tab.stored("kept/Zoë's game/draft-main.rhai", "#654321");
  await tab.stored("dates/Zoë's game/changed", "1760000000");
});

test("what a newer release stored is announced and left alone", async (t) => {
  const items = { "minobox/2/everything": "?", "minobox/1/saves/game.yaml": "text:format: 2\n" };
  const tab = await tabWithStorage(t, items);
  assert.match(await tab.notice("newer"), /newer Minobox/);
  await tab.openCart({ "main.rhai": `fn update() { save("a", 1); } ${filling("#110000")}` });
  await tab.sees("#110000");
  const after = await tab.storage();
  Object.entries(items).forEach(([key, value]) => assert.equal(after[key], value));
});

test("damaged saved data is set aside", async (t) => {
  const tab = await tabWithStorage(t, { "minobox/1/saves/game.yaml": "text:data: [cut of" });
  await tab.openCart({ "main.rhai": `fn init() { save("a", 1); }` });
  await tab.stored("saves/game.yaml", "a: 1");
  await tab.stored("saves/game.yaml.backup1", "cut of");
});

test("with storage blocked it says so, works, and hands over the work", async (t) => {
  const computer = await newComputer(t);
  await computer.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  const tab = await openTab(computer);
  assert.match(await tab.notice("blocked"), /download it before you leave/);
  await tab.openCart(RED);
  await tab.press("F3");
  await tab.rewrite(filling("#220000"));
  await tab.press("Control+s");
  await tab.sees("#220000");

  const question = tab.page.waitForEvent("dialog");
  await tab.page.close({ runBeforeUnload: true });
  await (await question).dismiss();
  assert.match(strFromU8((await downloadAll(tab))["game/main.rhai"]), /#220000/);
});

test("with storage full it says so, and stores the work once there is room", async (t) => {
  const tab = await editCart(t, RED);
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.other = (localStorage.other ?? "") + "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await tab.rewrite(filling("#220000"));
  await tab.press("Control+s");
  assert.match(await tab.notice("full"), /storage is full/);
  assert.match(strFromU8((await downloadAll(tab))["game/main.rhai"]), /#220000/);
  await tab.page.evaluate(() => localStorage.removeItem("other"));
  await tab.stored("carts/game/main.rhai", "#220000");
  await tab.page.locator("#full").waitFor({ state: "hidden" });
});

test("the oldest versions make way before storage fills, and clashes stay", async (t) => {
  const big = `text:${"/".repeat(900_000)}`;
  const kept = ["clash-1", "saved-2", "saved-10", "saved-30"].map((name) => `${name}-main.rhai`);
  const tab = await editCart(t, RED);
  const items = Object.fromEntries(kept.map((name) => [`minobox/1/kept/old/${name}`, big]));
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), items);
  await tab.rewrite(filling("#220000"));
  await tab.press("Control+s");
  await tab.stored("carts/game/main.rhai", "#220000");
  const after = await tab.storage();
  const left = kept.filter((name) => `minobox/1/kept/old/${name}` in after);
  assert.deepEqual(left, [kept[0], kept[2], kept[3]]);
});

test("two tabs say so, keep each other's drafts, and see each other's saves", async (t) => {
  const first = await editCart(t, RED);
  const second = await openTab(first.page.context());
  for (const tab of [first, second]) assert.match(await tab.notice("two-tabs"), /another tab/);
  await second.choose("game", "Edit");
  await first.rewrite(filling("#220000"));
  await second.stored("kept/game/draft-main.rhai", filling("#220000").trim());
  await second.rewrite(filling("#330000"));
  await waitFor("the first tab's draft, kept as a version", async () => {
    const items = Object.entries(await second.storage());
    return items.some(
      ([key, value]) => /\/kept\/game\/\w+-\d+-main/.test(key) && value.includes("#220000"),
    );
  });
  await second.press("Control+s");
  await first.sees("#330000", 320 * 200);
});

test("a cart that another tab has deleted is saved whole", async (t) => {
  const first = await editCart(t, { ...RED, "rules.rhai": "// the rules" });
  const second = await openTab(first.page.context());
  await second.choose("game", "Delete");
  await waitFor("the deletion", async () => (await first.carts()).length === 0);
  await first.rewrite(filling("#220000"));
  await first.press("Control+s");
  await first.stored("carts/game/main.rhai", "#220000");
  await first.stored("carts/game/rules.rhai", "// the rules");
});

test("scores from two tabs are both kept", async (t) => {
  const script = `let table = load("table", []);
    fn update() {
        if typed() != "" { table.push(#{ name: typed(), score: 10 }); save("table", table); }
    }`;
  const first = await playCart(t, { "main.rhai": script });
  const second = await openTab(first.page.context());
  await second.choose("game", "Play");
  await first.type("A");
  await second.stored("saves/game.yaml", "name: A");
  await second.type("B");
  assert.match(await first.stored("saves/game.yaml", "name: B"), /name: A/);
});

test("it asks for lasting storage, and reminds of work that is in no download", async (t) => {
  const computer = await newComputer(t);
  await computer.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.askedToLast = true);
  });
  const tab = await openTab(computer);
  await tab.openCart(RED);
  assert.equal(await tab.page.evaluate(() => window.askedToLast), true);
  await tab.reload();
  assert.ok(await tab.page.locator("#reminder").isHidden());

  await tab.page.evaluate(() => (localStorage["minobox/1/undownloaded"] -= 3600_000));
  await tab.reload();
  assert.match(await tab.notice("reminder"), /in no download/);
  await tab.download(() => tab.click("Download all"));
  await tab.reload();
  assert.ok(await tab.page.locator("#reminder").isHidden());
});

test("after a trap the page explains, and the cart waits to be mended", async (t) => {
  // Freeing this chain goes deeper than a browser's stack.
  const trap = "let f = || 0; for i in 0..200000 { let g = f; f = || g; } f = 0;";
  const tab = await editCart(t, RED);
  await tab.rewrite(`fn update() { ${trap} }`);
  await tab.press("Control+s");
  assert.match(await tab.notice("restarted"), /Your edits are safe/);
  await tab.stored("carts/game/main.rhai", trap);
  await waitFor("the editor", async () => (await tab.page.title()).includes("game"));

  // The shelf runs each cart for its picture, and must still open.
  await tab.reload();
  await tab.notice("restarted");
  await tab.frames(30);
  await tab.choose("game", "Edit");
  await waitFor("the editor", async () => (await tab.page.title()).includes("game"));
  await tab.rewrite(filling("#220000"));
  await tab.press("Control+s");
  await tab.sees("#220000", 320 * 200);
  assert.ok(await tab.page.locator("#stopped").isHidden());
});

test("a runtime that keeps failing stops, and still hands over the work", async (t) => {
  const tab = await editCart(t, RED);
  await tab.page.evaluate(() => ([window.real, window.ImageData] = [ImageData, undefined]));
  assert.match(await tab.notice("stopped"), /keeps crashing/);
  assert.match(strFromU8((await downloadAll(tab))["game/main.rhai"]), /#110000/);
  await tab.page.evaluate(() => (window.ImageData = window.real));
  await tab.page.click("#try-again");
  await tab.choose("game", "Play");
  await tab.sees("#110000", 320 * 200);
});
