// Several pupils in one browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as web from "./support.js";

const { folderWith, minobox, newComputer, openTab } = web;
const SOLUTION = fs.readFileSync(web.inRepo("carts/lessons/01-draw/solutions/ours.rhai"), "utf8");
const permissions = ["clipboard-read", "clipboard-write"];

async function answer(tab, text) {
  await tab.type(text);
  await tab.press("Enter");
}

async function beginLessonOne(tab) {
  await web.waitFor("the lessons", () => tab.press("ArrowDown").then(() => tab.has("Start")));
  await tab.click("Start");
}

async function write(tab, script) {
  await tab.reads(/^0 of \d checks pass/);
  await tab.press("Control+a");
  await tab.paste(script);
  await tab.press("Control+s");
}

async function handIn(tab, name) {
  await tab.click("Hand in");
  await tab.reads("The work of");
  const file = await tab.download(() => tab.click("Make the file"));
  assert.equal(path.basename(file), `${name} - lesson-01-draw.zip`);
  return file;
}

test("two pupils at one computer go from lesson 1 to two right marks", async (t) => {
  const tab = await openTab(await newComputer(t, { permissions }));
  await beginLessonOne(tab);
  await answer(tab, "Ana López");
  await write(tab, SOLUTION);
  const checks = Number((await tab.reads(/^All \d+ checks pass/)).match(/\d+/)[0]);
  const hers = await handIn(tab, "Ana López");

  await tab.reload();
  await tab.click("Someone new");
  await answer(tab, "Ben Okafor");
  await tab.reads("Ben Okafor");
  await beginLessonOne(tab);
  await write(tab, 'fn draw() { clear_screen("#204060"); }');
  await tab.reads(/^1 of \d checks pass/);
  const his = await handIn(tab, "Ben Okafor");

  await tab.drop(hers);
  await tab.reads("Guest, by Ana López");
  await tab.reads(/^All \d+ checks pass/);
  await tab.press("F2");
  await tab.choose("1. Draw", "Go on");
  await tab.sees("#204060", 320 * 200);
  await tab.click("Ben Okafor");
  await tab.click("Ana López");
  await tab.click("Go on");
  await tab.reads(/^All \d+ checks pass/);

  const handIns = [hers, his].map((file) => [`in/${path.basename(file)}`, fs.readFileSync(file)]);
  const folder = folderWith(Object.fromEntries(handIns));
  minobox(folder, "grade", "in", "--lesson", "1", "--csv", "marks.csv");
  const rows = fs.readFileSync(path.join(folder, "marks.csv"), "utf8");
  assert.match(rows, new RegExp(`^Ana López,${checks},0,.*,marked,`, "m"));
  assert.match(rows, new RegExp(`^Ben Okafor,1,${checks - 1},.*,marked,`, "m"));
});

test("a pupil's Download all gives her her own shelf in another browser", async (t) => {
  const school = await openTab(await newComputer(t));
  await beginLessonOne(school);
  await answer(school, "Ana López");
  await school.reads(/^0 of \d checks pass/);
  await school.rewrite(web.filling("#204060"));
  await school.press("Control+s");
  const download = await school.downloadAll();
  assert.match(path.basename(download), /^Ana López - \d{4}-\d\d-\d\d - minobox-carts\.zip$/);

  const home = await openTab(await newComputer(t));
  await beginLessonOne(home);
  await answer(home, "Ben Okafor");
  await home.reads(/^0 of \d checks pass/);
  await home.drop(download);
  await home.reads("This is the shelf of Ana López.");
  await home.sees("#204060", 320 * 200);
  await home.reload();
  await home.click("Ben Okafor");
  await home.click("Go on");
  await home.reads(/^0 of \d checks pass/);
});
