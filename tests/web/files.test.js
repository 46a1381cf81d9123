// Carts on their way into and out of the browser.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { strFromU8 } from "fflate";
import {
  count,
  filling,
  folderWith,
  inRepo,
  minobox,
  newComputer,
  openTab,
  playCart,
  serve,
  Tab,
  unzipped,
  waitFor,
} from "./support.js";

test("a script, a packed cart and an exported page open by picker and by drop", async (t) => {
  const folder = folderWith({
    "lone.rhai": filling("#110000"),
    "packed/main.rhai": filling("#220000"),
    "exported/main.rhai": filling("#330000"),
  });
  minobox(folder, "pack", "packed", "-o", "packed.png");
  minobox(folder, "export", "exported", "-o", "exported.html");
  const tab = await openTab(await newComputer(t));
  for (const way of ["pick", "drop"]) {
    for (const [index, file] of ["lone.rhai", "packed.png", "exported.html"].entries()) {
      await tab[way](path.join(folder, file));
      await tab.sees(`#${index + 1}${index + 1}0000`, 320 * 200);
    }
  }
  assert.deepEqual(await tab.carts(), [], "they are guests");
});

test("a different cart of the same name overwrites nothing", async (t) => {
  const tab = await playCart(t, { "main.rhai": filling("#110000") });
  await tab.openCart({ "main.rhai": filling("#220000") });
  await tab.stored("carts/game-2/main.rhai", "#220000");
  assert.equal(await tab.stored("carts/game/main.rhai", ""), filling("#110000"));
});

test("what is not a cart is refused by name, and nothing is stored", async (t) => {
  const files = {
    "empty.zip": "",
    "holiday.png": "\x89PNG",
    "essay.docx": "words",
    "other.html": "<html></html>",
    "main.rhai.txt": "",
    "huge.rhai": " ".repeat(9 << 20),
  };
  const folder = folderWith(files);
  const tab = await openTab(await newComputer(t));
  for (const name of Object.keys(files)) {
    await tab.pick(path.join(folder, name));
    await tab.reads(new RegExp(path.parse(name).name));
  }
  assert.deepEqual(await tab.storage(), {});
});

/** What a download carries: all but the dates and settings of this one browser. */
async function work(tab) {
  const items = Object.entries(await tab.storage());
  return Object.fromEntries(
    items.filter(([key]) => /^first\/(carts|kept|saves)\/(?!\.)/.test(key)),
  );
}

test("Download all carries carts, drafts and saves to another computer", async (t) => {
  const home = await playCart(t, {
    "main.rhai": `fn init() { save("best", load("best", 41) + 1); }`,
    "goal.png": Buffer.from([0xff, 0, 0xfe]),
    ".minobox/draft-main.rhai": "// half a thought",
  });
  await home.stored("saves/game.yaml", "best: 42");
  await home.pick(path.join(folderWith({ "Zoë.rhai": filling("#110000") }), "Zoë.rhai"));
  await home.sees("#110000");
  await home.click("Make my own copy");
  await home.click("Shelf");
  const zip = await home.download(() => home.click("Download all"));

  const school = await openTab(await newComputer(t));
  const chooser = school.page.waitForEvent("filechooser");
  await school.click("Open…");
  await (await chooser).setFiles(zip);
  await school.reads(/2 carts are now on the shelf/);
  assert.deepEqual(await work(school), await work(home));
  await school.stored("kept/game/draft-main.rhai", "half a thought");

  // Opening it again, after more play, adds no copies and loses neither score.
  await school.choose("game", "Play");
  await school.stored("saves/game.yaml", "best: 43");
  await school.pick(zip);
  await school.reads(/Some scores differed/);
  assert.deepEqual(await school.carts(), ["Zoë", "game"]);
  await school.stored("saves/game.yaml", "best: 43");
  await school.stored("saves/game.yaml.backup1", "best: 42");
});

test("a download of format 1 opens whole", async (t) => {
  const sample = inRepo("tests/samples/download-1.zip");
  const tab = await openTab(await newComputer(t));
  await tab.pick(sample);
  await tab.sees("#123456", 320 * 200);
  const [before, after] = [sample, await tab.downloadAll()].map(unzipped);
  const names = Object.keys(before).filter((name) => name.includes("/"));
  assert.equal(names.length, 6);
  names.forEach((name) => assert.deepEqual(after[name], before[name], name));
});

test("one cart downloads with its scores, as a folder that the desktop runs", async (t) => {
  const script = 'print("hello");\r\nfn init() { save("best", 7); }\r\n';
  const tab = await playCart(t, { "main.rhai": script });
  await tab.stored("saves/game.yaml", "best: 7");
  await tab.click("Shelf");
  const files = unzipped(await tab.download(() => tab.choose("game", "Download")));
  assert.equal(strFromU8(files["game/main.rhai"]), script);
  assert.match(strFromU8(files[".saves/game.yaml"]), /best: 7/);
  assert.equal(minobox(folderWith(files), "run", "game", "--headless"), "hello\n");
});

test("a cart is renamed, deleted, restored and deleted for good, with its draft", async (t) => {
  const tab = await playCart(t, { "main.rhai": "", ".minobox/draft-main.rhai": "// half" });
  await tab.click("Shelf");
  await tab.choose("game", "Rename");
  await tab.rewrite("zoë");
  await tab.press("Enter");
  await tab.stored("kept/zoë/draft-main.rhai", "// half");
  const before = await tab.storage();
  await tab.choose("zoë", "Delete");
  await waitFor("the deletion", async () => (await tab.carts()).length === 0);
  assert.deepEqual(await work(tab), {});

  await tab.reload();
  await tab.click("Bin");
  await tab.click("Restore");
  await tab.stored("carts/zoë/main.rhai", "");
  assert.deepEqual(await tab.storage(), before);

  await tab.reload();
  await tab.choose("zoë", "Delete");
  await tab.click("Bin");
  await tab.click("Delete for good");
  await tab.reads(/gone for good/);
  await tab.click("Delete for good");
  await waitFor("no trace", async () => !/zoë|game/.test(Object.keys(await tab.storage()).join()));
});

test("an empty shelf says that work stays with the file that was opened", async (t) => {
  const tab = await openTab(await newComputer(t));
  await tab.reads(/minobox\(1\)\.html starts empty/);
});

/** Drops a script and then a folder on the page, where the browser does not trust its site. */
async function dropOverPlainHttp(t, place) {
  const files = { "lone.rhai": filling("#110000"), "game/main.rhai": filling("#220000") };
  const [folder, tab] = [folderWith(files), new Tab(await (await newComputer(t)).newPage())];
  await tab.page.goto(`http://school.test:${await serve()}${place}`);
  const frame = tab.page.frames().at(-1);
  await waitFor("the runtime", () => frame.evaluate(() => Boolean(window.minobox)));
  assert.equal(await frame.evaluate(() => isSecureContext), false);
  await tab.drop(path.join(folder, "lone.rhai"));
  await waitFor("the script", async () => (await count(frame, "#110000")) > 320 * 200);
  await tab.drop(path.join(folder, "game"));
  return new Tab(frame);
}

test("a file and a folder can be dropped over plain http", async (t) => {
  await (await dropOverPlainHttp(t, "/")).sees("#220000", 320 * 200);
});

test("in a sandboxed frame a dropped file opens, and a folder is asked for as a zip", async (t) => {
  const frame = await dropOverPlainHttp(t, "/frame/allow-scripts");
  assert.match(await frame.notice("no-folders"), /Compress it/);
});

test("Safari on a Mac is told what to do with a download that it has unzipped", async (t) => {
  const computer = await newComputer(t);
  await computer.addInitScript(() => {
    const safari = { vendor: "Apple Computer, Inc.", platform: "MacIntel" };
    for (const [name, value] of Object.entries(safari)) {
      Object.defineProperty(navigator, name, { value });
    }
  });
  const tab = await openTab(computer);
  await tab.downloadAll();
  assert.match(await tab.notice("unzipped"), /drop that whole folder.*Compress/);
});
