// A teacher marks a project by hand in the page, and the class plays its gallery.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import * as web from "./support.js";

const { PAGE, filling, folderWith, minobox, newComputer, openTab, waitFor } = web;
const PAINTER = `let ink = "#110000";
fn update() { if pressed("space") || pressed("pad_b") { ink = "#002200"; } }
fn draw() { clear_screen(ink); }`;
const NEVER_ENDS = `fn update() { if pressed("space") { loop {} } } ${filling("#000033")}`;

function handIn(name, title, script) {
  const label = { format: 2, people: [{ name, id: `id-${title}` }], cart: "game", seconds: 1.79e9 };
  const zip = zipSync({
    "minobox-hand-in.json": strToU8(JSON.stringify(label)),
    "game/cart.yaml": strToU8(`title: ${title}\n`),
    "game/main.rhai": strToU8(script),
  });
  return [`7b/${name} - game.zip`, zip];
}

const classFolder = () =>
  folderWith(
    Object.fromEntries([
      handIn("Ana López", "Painter", PAINTER),
      handIn("Ben Ng", "Forever", NEVER_ENDS),
      handIn("Cy Wu", "Shy", filling("#440044")),
    ]),
  );

/** A field has the name of the label beside it. */
async function fill(tab, name, text) {
  const isIt = (control) => control.name === name && control.role.endsWith("TextInput");
  const { x, y } = await waitFor(name, async () => (await web.controls(tab.page)).find(isIt));
  await tab.page.mouse.click(x + 10, y + 10, { delay: 80 });
  await tab.frames(3);
  await tab.type(text);
}

const titles = (tab) => tab.page.locator("#cartridges button").allInnerTexts();

test("a project is marked by hand, outlasts a reload, and becomes a gallery", async (t) => {
  const teacher = await openTab(await newComputer(t));
  await teacher.click("Grade a class");
  await teacher.drop(path.join(classFolder(), "7b"));
  await teacher.reads("7b");
  await teacher.click("Project");
  await teacher.reads("0 of 3 have a mark.");
  await teacher.click("Add a criterion");
  await teacher.type("Idea (4)\n");

  await teacher.press("PageDown");
  await teacher.sees("#110000");
  await teacher.press("Space");
  await teacher.sees("#002200");
  await teacher.click("Idea: 3");
  await fill(teacher, "Comment", "Lovely colours");
  await teacher.press("PageDown");
  await teacher.sees("#000033");
  await fill(teacher, "Mark", "1.5");
  await teacher.stored("records/class-1-decisions.json", '"points": 1.5');

  await teacher.reload();
  await teacher.click("Grade a class");
  await teacher.reads("2 of 3 have a mark.");
  const sheet = fs.readFileSync(await teacher.download(() => teacher.click("Save as CSV")), "utf8");
  assert.match(sheet, /^Ana López,.*,3,4,Lovely colours,3\r$/m);
  assert.match(sheet, /^Ben Ng,.*,1\.5,4,,\r$/m);
  assert.deepEqual(await teacher.carts(), []);

  await teacher.click("Gallery");
  await teacher.click("The game of Cy Wu");
  const gallery = await teacher.download(() => teacher.click("Save the gallery"));
  const page = fs.readFileSync(gallery, "utf8");
  assert.ok(page.length - fs.statSync(PAGE).size < 100_000);
  assert.doesNotMatch(page, /Lovely colours|López|id-Painter/);

  const pupil = await openTab(await newComputer(t), gallery);
  assert.deepEqual(await titles(pupil), ["Painter\nAna", "Forever\nBen"]);
  await pupil.press("ArrowRight", "Enter");
  await pupil.sees("#000033", 2000);
  await pupil.press("Space", "F2");
  await pupil.page.getByText("Painter").click();
  await pupil.sees("#110000", 2000);
  await pupil.press("Space");
  await pupil.sees("#002200", 2000);
});

test("the command's gallery has no names when asked, and is played with a pad", async (t) => {
  const folder = classFolder();
  minobox(folder, "gallery", "7b", "-o", "gallery.html", "--no-names");
  const computer = await newComputer(t);
  await computer.addInitScript(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [] };
    navigator.getGamepads = () => [window.pad];
  });
  const tab = await openTab(computer, path.join(folder, "gallery.html"));
  const hold = async (...buttons) => {
    for (const pressed of [true, false]) {
      const set = ([all, down]) => all.forEach((one) => (window.pad.buttons[one].pressed = down));
      await tab.page.evaluate(set, [buttons, pressed]);
      await tab.frames(6);
    }
  };
  const [A, B, SELECT, START, RIGHT] = [0, 1, 8, 9, 15];
  const wall = (await titles(tab)).map((title) => title.trim());
  assert.deepEqual(wall.toSorted(), ["Forever", "Painter", "Shy"]);
  for (let step = 0; step < wall.indexOf("Painter"); step += 1) await hold(RIGHT);
  await hold(A);
  await tab.sees("#110000", 2000);
  await hold(B);
  await tab.sees("#002200", 2000);
  await hold(SELECT, START);
  await waitFor("the wall", () => tab.page.locator("#wall").isVisible());
});
