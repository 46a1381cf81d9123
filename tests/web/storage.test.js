// Work is never lost: not to emptied, blocked or full storage, a killed tab, another tab or a trap.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { strFromU8 } from "fflate";
import {
  editCart,
  filling,
  folderWith,
  minobox,
  newComputer,
  openTab,
  playCart,
  serve,
  unzipped,
  waitFor,
} from "./support.js";

const RED = { "main.rhai": filling("#110000") };

async function downloadAll(tab) {
  return unzipped(await tab.downloadAll());
}

const SCORING = { "main.rhai": `fn init() { save("runs", load("runs", 0) + 1); }` };

/** Keeps the database busy, so that nothing reaches it for as long as this tab is open. */
function jamDatabase() {
  return new Promise((done) => {
    indexedDB.open("minobox").onsuccess = ({ target }) => {
      const files = target.result.transaction("files", "readwrite").objectStore("files");
      const ask = () => (files.get("").onsuccess = () => (done(), ask()));
      ask();
    };
  });
}

async function kill(tab) {
  const crashed = tab.page.waitForEvent("crash");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  devtools.send("Page.crash").catch(() => "a tab that has crashed does not answer");
  await crashed;
}

/** Fills the site's quota from another database, with bytes that cannot be compressed. */
async function fillStorage() {
  const request = indexedDB.open("other");
  request.onupgradeneeded = () => request.result.createObjectStore("junk", { autoIncrement: true });
  await new Promise((done) => (request.onsuccess = done));
  const add = (size) =>
    new Promise((done) => {
      const transaction = request.result.transaction("junk", "readwrite");
      transaction.objectStore("junk").add(crypto.getRandomValues(new Uint8Array(size)));
      [transaction.oncomplete, transaction.onabort] = [() => done(true), () => done(false)];
    });
  for (let size = 1 << 16; size >= 64; size >>= 1) while (await add(size));
  request.result.close();
}

test("work outlasts the emptying of localStorage, over plain http", async (t) => {
  const tab = await openTab(await newComputer(t), `http://school.test:${await serve()}/`);
  await tab.openCart(RED);
  await tab.press("F3");
  await tab.rewrite(filling("#220000"));
  await tab.stored("kept/game/draft-main.rhai", filling("#220000").trim());
  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  await tab.choose("game", "Edit");
  await tab.press("Control+s");
  await tab.sees("#220000");
});

test("a key outlasts a tab that is killed before the database has it", async (t) => {
  const first = await editCart(t, RED);
  await first.stored("carts/game/main.rhai", "#110000");
  await first.page.evaluate(jamDatabase);
  await first.rewrite("// typed");
  await kill(first);
  const second = await openTab(first.page.context());
  assert.equal(await second.stored("kept/game/draft-main.rhai", "// typed"), "// typed");
  await waitFor("no journal", () => second.page.evaluate(() => localStorage.length === 0));
});

test("a journal that was stored already never comes back over newer work", async (t) => {
  const tab = await editCart(t, RED);
  await tab.page.evaluate(() => {
    const set = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      window.journal = { [key]: value };
      set.call(this, key, value);
    };
  });
  await tab.rewrite("// old");
  const journal = await tab.page.evaluate(() => window.journal);
  assert.match(JSON.stringify(journal), /\/\/ old/);
  await tab.rewrite("// new");
  await tab.stored("kept/game/draft-main.rhai", "// new");
  await tab.page.evaluate((items) => void Object.assign(localStorage, items), journal);
  await tab.reload();
  assert.equal(await tab.stored("kept/game/draft-main.rhai", ""), "// new");
});

test("damaged saved data is set aside", async (t) => {
  const tab = await openTab(await newComputer(t));
  await tab.store({ "first/saves/game.yaml": "text:data: [cut of" });
  await tab.openCart(SCORING);
  await tab.stored("saves/game.yaml", "runs: 1");
  await tab.stored("saves/game.yaml.backup1", "cut of");
});

test("an exported game keeps scores of its own, though it has the id of the user's", async (t) => {
  const files = { ...SCORING, "cart.yaml": "id: mine\n" };
  const folder = folderWith(files);
  minobox(folder, "export", ".", "-o", "game.html");
  const own = await playCart(t, files);
  await own.stored("saves/mine.yaml", "runs: 1");
  const game = await openTab(own.page.context(), path.join(folder, "game.html"));
  await game.stored("saves/mine~played.yaml", "runs: 1");
  await game.reload();
  await game.stored("saves/mine~played.yaml", "runs: 2");
  await game.stored("saves/mine.yaml", "runs: 1");
});

test("with storage blocked it says so, works, and hands over the work", async (t) => {
  const computer = await newComputer(t);
  await computer.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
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

test("with storage full it says so, does no half of a rename, and stores all once there is room", async (t) => {
  const [computer, origin] = [await newComputer(t), `http://school.test:${await serve()}`];
  const devtools = await computer.newCDPSession(await computer.newPage());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 20 });
  const tab = await openTab(computer, origin);
  await tab.openCart({ ...RED, "rules.rhai": "// the rules" });
  await tab.press("F3");
  await tab.stored("carts/game/main.rhai", "#110000");
  await tab.page.evaluate(fillStorage);
  await tab.reload();
  await tab.choose("game", "Rename");
  await tab.rewrite("rocks");
  await tab.press("Enter");
  assert.match(await tab.notice("full"), /storage is full/);
  assert.deepEqual(await tab.carts(), ["game"]);
  await tab.stored("carts/game/rules.rhai", "// the rules");
  assert.match(strFromU8((await downloadAll(tab))["rocks/main.rhai"]), /#110000/);

  await tab.reload();
  await tab.reads("rocks");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.stored("carts/rocks/rules.rhai", "// the rules");
  assert.deepEqual(await tab.carts(), ["rocks"]);
  await tab.page.locator("#full").waitFor({ state: "hidden" });
});

test("each of two tabs goes on from what the other typed, and follows its saves", async (t) => {
  const first = await editCart(t, RED);
  await first.rewrite(`${filling("#220000").trim()} // a`);
  const second = await openTab(first.page.context());
  await second.choose("game", "Edit");
  for (const [tab, letter] of [
    [second, "b"],
    [first, "c"],
    [second, "d"],
  ]) {
    await tab.press("Control+End");
    await tab.type(letter);
  }
  await second.press("Control+s");
  await first.stored("carts/game/main.rhai", "// abcd");
  await first.sees("#220000", 320 * 200);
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

  await tab.store({ "first/undownloaded": String(Date.now() - 3600_000) });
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

test("a second shelf has its own download and reminder, and is erased alone", async (t) => {
  const [ana, ben] = ["5f0c9a1e77b24d3c", "a41d07be923c5f68"];
  const shelves = [
    { shelf: "", people: [{ name: "Ana", id: ana }] },
    { shelf: ben, people: [{ name: "Ben", id: ben }] },
  ];
  const tab = await openTab(await newComputer(t));
  await tab.store({
    "common/people.json": JSON.stringify({ format: 1, last: "", shelves }),
    "first/carts/hers/main.rhai": "text:",
    [`${ben}/carts/his/main.rhai`]: "text:",
    [`${ben}/undownloaded`]: "1",
  });
  await tab.reads("Is this you?");
  assert.ok(await tab.page.locator("#reminder").isHidden());
  await tab.click("Ben");
  await tab.notice("reminder");
  const mains = Object.keys(await downloadAll(tab)).filter((name) => name.endsWith("main.rhai"));
  assert.deepEqual(mains, ["his/main.rhai"]);

  for (const button of ["Ben", "Remove", "Remove", "Yes, that is me", "Bin"])
    await tab.click(button);
  await tab.click("Delete for good");
  await tab.reads(/gone for good/);
  await tab.click("Delete for good");
  await waitFor(
    "no trace",
    async () =>
      !Object.keys(await tab.storage())
        .join()
        .includes(ben),
  );
  assert.deepEqual(await tab.carts(), ["hers"]);
});
