// Carts on their way into and out of the browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import {
  filling,
  folderWith,
  minobox,
  newComputer,
  openTab,
  playCart,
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
  await tab.page.click("#list");
  const names = await tab.page.locator("#cart-list span").allInnerTexts();
  assert.deepEqual(names, ["exported", "lone", "packed"]);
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
    assert.ok((await tab.notice("not-opened")).includes(path.parse(name).name), name);
    await tab.page.click("#not-opened button");
  }
  assert.deepEqual(await tab.storage(), {});
});

test("Download all carries carts, drafts and saves to another computer", async (t) => {
  const home = await playCart(t, {
    "main.rhai": `fn init() { save("best", load("best", 41) + 1); }`,
    "goal.png": Buffer.from([0xff, 0, 0xfe]),
    ".minobox/draft-main.rhai": "// half a thought",
  });
  await home.stored("saves/game.yaml", "best: 42");
  await home.pick(path.join(folderWith({ "Zoë.rhai": filling("#110000") }), "Zoë.rhai"));
  await home.sees("#110000");
  const zip = await home.download(() => home.page.click("#download-all"));

  const school = await openTab(await newComputer(t));
  await school.pick(zip);
  assert.match(await school.notice("opened"), /Zoë, game/);
  assert.deepEqual(await school.storage(), await home.storage());
  await school.stored("kept/game/draft-main.rhai", "half a thought");

  // Opening it again, after more play, adds no copies and keeps the newer score as a backup.
  await school.frames(70);
  await school.press("ArrowDown", "ArrowRight", "Enter");
  await school.stored("saves/game.yaml", "best: 43");
  await school.pick(zip);
  assert.match(await school.notice("saves-replaced"), /game.yaml/);
  assert.match(await school.notice("opened"), /Zoë, game OK/);
  await school.stored("saves/game.yaml.backup1", "best: 43");
});

test("one cart downloads as a folder that the desktop runs, and can be deleted", async (t) => {
  const script = 'print("hello");\r\n';
  const tab = await playCart(t, { "main.rhai": script });
  await tab.page.click("#list");
  const zip = await tab.download(() => tab.page.click("#cart-list >> text=Download"));
  const files = unzipSync(fs.readFileSync(zip));
  assert.equal(strFromU8(files["game/main.rhai"]), script);
  assert.equal(minobox(folderWith(files), "run", "game", "--headless"), "hello\n");

  tab.page.once("dialog", (question) => question.dismiss());
  await tab.page.click("#cart-list >> text=Delete");
  await tab.stored("carts/game/main.rhai", "hello");
  tab.page.once("dialog", (question) => question.accept());
  await tab.page.click("#cart-list >> text=Delete");
  await tab.notice("no-carts");
  await waitFor("the shelf", async () => (await tab.page.title()) === "Minobox");
  assert.deepEqual(await tab.storage(), {});
});
