// The same lesson's work in Chromium, Firefox and WebKit: from disk, from a server, and in the
// sandboxed frame of a school's site. scripts/test-browsers runs it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { readDatabase } from "./database.js";
import { BROWSERS } from "./drivers.js";
import { assertSameEnding } from "./recording.js";
import {
  PAGE,
  control,
  controls,
  count,
  folderWith,
  inRepo,
  middleOf,
  serve,
  waitFor,
} from "./support.js";

const KISTRIS_WELL = "#090b1a";
const NEW_WELL = "#135724";
/** Kistris is drawn at least this large, and most of its well is empty. */
const WELL_PIXELS = 2000;

const PORT = await serve();
/** Only Chromium and Firefox can be told a name for this computer. */
const siteFor = (browser) => `http://${browser === "WebKit" ? "127.0.0.1" : "school.test"}:${PORT}`;

const placesOn = (site) => ({
  "from disk": pathToFileURL(PAGE).href,
  "from a server": `${site}/`,
  "in a frame that may store and download": `${site}/frame/allow-scripts,allow-same-origin,allow-downloads`,
});

async function start(t, launch, url) {
  const home = folderWith({ "Downloads/.keep": "" });
  const browser = await launch(home);
  t.after(() => browser.close());
  await browser.visit(url);
  return { browser, downloads: path.join(home, "Downloads") };
}

const click = async (browser, name) => browser.click(...(await middleOf(browser, name)));
const sees = (browser, colour) =>
  waitFor(colour, async () => (await count(browser, colour)) > WELL_PIXELS);
const isShown = (browser, id) => browser.evaluate((id) => !document.getElementById(id).hidden, id);

async function type(browser, text) {
  for (const letter of text) await browser.chord([letter]);
}

/** Starts a game, opens it in the studio, and changes the well's colour by copy and paste too. */
async function playAndEdit(browser) {
  await click(browser, "Kistris");
  await click(browser, "Play");
  await sees(browser, KISTRIS_WELL);
  await browser.chord(["Enter"]);
  await browser.chord([" "]);
  await browser.chord(["F3"]);
  await click(browser, "Code");
  await browser.chord(["Control", "f"]);
  await control(browser, "Text to find");
  await type(browser, KISTRIS_WELL.slice(1));
  await browser.chord(["Escape"]);
  await waitFor("the search to end", async () => {
    return !(await controls(browser)).some(({ role }) => role === "TextInput");
  });
  await type(browser, NEW_WELL.slice(1));
  await browser.chord(["Control", "a"]);
  await browser.chord(["Control", "x"]);
  await browser.chord(["Control", "v"]);
  await browser.chord(["Control", "s"]);
  await sees(browser, NEW_WELL);
}

/** The arrow keys scroll the shelf to it. */
async function startLessonOne(browser) {
  await waitFor("the lessons", async () => {
    await browser.chord(["ArrowDown"]);
    await sleep(300);
    return (await controls(browser)).some(({ name }) => name === "Start");
  });
  await click(browser, "Start");
  await control(browser, /Your full name/);
  await type(browser, "ana");
  await browser.chord(["Enter"]);
}

const zipIn = (folder) => fs.readdirSync(folder).find((name) => name.endsWith("minobox-carts.zip"));

for (const [name, launch] of Object.entries(BROWSERS)) {
  for (const [place, url] of Object.entries(placesOn(siteFor(name)))) {
    test(`${name}, ${place}: play, edit, reload, check, download and replay`, async (t) => {
      const { browser, downloads } = await start(t, launch, url);
      await playAndEdit(browser);

      // As Moodle does at each login.
      const values = async () => Object.values(await browser.evaluate(readDatabase));
      await waitFor("the database", async () => (await values()).join().includes(NEW_WELL));
      await browser.evaluate(() => localStorage.clear());
      await browser.visit(url);
      await click(browser, "Download all");
      const zip = await waitFor("the download", () => {
        const file = zipIn(downloads) && fs.readFileSync(path.join(downloads, zipIn(downloads)));
        return file?.length > 0 && file;
      });
      assert.ok(strFromU8(unzipSync(zip)["my-kistris/cart.yaml"]).includes(NEW_WELL));

      await click(browser, "my-kistris");
      await click(browser, "Edit");
      await sees(browser, NEW_WELL);
      await click(browser, "Shelf");
      await startLessonOne(browser);
      await control(browser, /^\d of \d checks pass/);
      await assertSameEnding(browser, "marathon");
    });
  }

  test(`${name}: what format 1 stored opens`, async (t) => {
    const { browser } = await start(t, launch, siteFor(name));
    const items = JSON.parse(fs.readFileSync(inRepo("tests/samples/browser-1.json")));
    await browser.evaluate((items) => void Object.assign(localStorage, items), items);
    await browser.visit(siteFor(name));
    await click(browser, "Zoë's game");
    await click(browser, "Play");
    await sees(browser, "#123456");
  });

  test(`${name}, in a frame that may only run: it works, and says what it cannot do`, async (t) => {
    const { browser, downloads } = await start(t, launch, `${siteFor(name)}/frame/allow-scripts`);
    await playAndEdit(browser);
    assert.ok(await isShown(browser, "blocked"));
    await browser.evaluate(() => document.querySelector("#blocked button").click());
    assert.ok(await isShown(browser, "framed"));
    await assertSameEnding(browser, "marathon");
    assert.equal(zipIn(downloads), undefined);
  });
}
