// What another release has stored in the browser. The samples are never edited.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { strFromU8 } from "fflate";
import * as web from "./support.js";

const { filling, folderWith, minobox, newComputer, openTab, unzipped, waitFor } = web;
const sample = (name) => JSON.parse(fs.readFileSync(web.inRepo(`tests/samples/${name}.json`)));
const local = (tab) => tab.page.evaluate(() => ({ ...localStorage }));

/** As a page of format 1 would. */
async function storeLocally(tab, items) {
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), items);
  await tab.reload();
  return tab;
}

const tabWith = async (t, items) => storeLocally(await openTab(await newComputer(t)), items);

async function assertZoesGameIsWhole(tab) {
  const files = unzipped(await tab.downloadAll());
  assert.deepEqual([...files["Zoë's game/notes.md"]], [0x5a, 0x6f, 0xeb]);
  assert.match(strFromU8(files["Zoë's game/.minobox/saved-1760000000000-main.rhai"]), /first try/);
  await tab.choose("Zoë's game", "Play");
  await tab.sees("#123456", 320 * 200);
  await tab.press("F3", "Control+s");
  await tab.sees("#654321", 320 * 200);
}

test("storage of format 1 opens whole, and all but its saved data leaves localStorage", async (t) => {
  const tab = await tabWith(t, sample("browser-1"));
  const left = Object.keys(await local(tab)).filter((key) => key.startsWith("minobox/1/"));
  assert.deepEqual(left, ["minobox/1/saves/zoe-1.yaml"]);
  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  await assertZoesGameIsWhole(tab);
});

test("a bin of format 1 opens whole", async (t) => {
  const tab = await tabWith(t, sample("browser-1-bin"));
  await tab.click("Bin");
  await tab.click("Restore");
  await tab.stored("carts/Zoë's game/main.rhai", "#123456");
  await tab.stored("kept/Zoë's game/draft-main.rhai", "#654321");
  await tab.stored("dates/Zoë's game/changed", "1760000000");
});

test("format 1 stays where it is, and still opens, if it cannot be copied", async (t) => {
  const computer = await newComputer(t);
  await computer.addInitScript(() => (IDBFactory.prototype.open = undefined));
  const tab = await storeLocally(await openTab(computer), sample("browser-1"));
  await tab.notice("blocked");
  await assertZoesGameIsWhole(tab);
  assert.deepEqual(await local(tab), sample("browser-1"));
});

test("what a page of format 1 stores later arrives beside what is here, once", async (t) => {
  const tab = await tabWith(t, sample("browser-1"));
  await storeLocally(tab, sample("browser-1"));
  assert.deepEqual(await tab.carts(), ["Zoë's game"]);
  await storeLocally(tab, {
    "minobox/1/carts/Zoë's game/main.rhai": "text:// later",
    "minobox/1/saves/zoe-1.yaml": "text:data: {later: 1}\nformat: 1\n",
  });
  await tab.reload();
  assert.deepEqual(await tab.carts(), ["Zoë's game", "Zoë's game-2"]);
  await tab.stored("carts/Zoë's game/main.rhai", "clear_screen");
  await tab.stored("carts/Zoë's game-2/main.rhai", "// later");
  await tab.stored("saves/zoe-1.yaml", "#123456");
  await tab.stored("saves/zoe-1.yaml.backup1", "later");
  assert.equal((await tab.storage())["first/saves/zoe-1.yaml.backup2"], undefined);
});

test("an exported game finds what its page of format 1 saved", async (t) => {
  const script = 'fn draw() { clear_screen(load("colour", "black")); }';
  const folder = folderWith({ "cart.yaml": "id: zoe-1\n", "main.rhai": script });
  minobox(folder, "export", ".", "-o", "game.html", "--game-only");
  const tab = await openTab(await newComputer(t), path.join(folder, "game.html"));
  await storeLocally(tab, sample("browser-1"));
  await tab.sees("#123456", 320 * 200);
});

test("storage of format 2 opens whole, with the journal of a tab that was killed", async (t) => {
  const { database, localStorage } = sample("browser-2");
  const tab = await openTab(await newComputer(t));
  await tab.store(database);
  await storeLocally(tab, localStorage);
  await assertZoesGameIsWhole(tab);
});

test("what a newer release stored is announced and left alone", async (t) => {
  const tab = await tabWith(t, { "minobox/3/moved": "?" });
  assert.match(await tab.notice("newer"), /newer Minobox/);
  await tab.store({ "first/saves/game.yaml": "text:format: 2\n" });
  await tab.openCart({ "main.rhai": `fn update() { save("a", 1); } ${filling("#110000")}` });
  await tab.sees("#110000");
  assert.equal(await tab.stored("saves/game.yaml", ""), "format: 2\n");

  await tab.page.evaluate(() => localStorage.clear());
  const upgrade = () => new Promise((done) => (indexedDB.open("minobox", 3).onsuccess = done));
  await tab.page.evaluate(upgrade);
  await tab.reload();
  await waitFor("both notices", () => Promise.all([tab.notice("newer"), tab.notice("blocked")]));
});
