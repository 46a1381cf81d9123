// A whole game, made with the studio's controls alone and passed on as a link.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import * as web from "./support.js";

const [ORANGE, PINK, BROWN] = ["#f58b2e", "#f78fc0", "#8c5634"];
const manual = fs.readFileSync(web.inRepo("docs/pictures.md"), "utf8");
const GAME = manual.split("// main.rhai\n")[1].split("```")[0];

/** Drags the mouse through those cells of a grid that is so many cells wide. */
async function paint(tab, grid, across, ...cells) {
  const [middleX, middleY] = await web.middleOf(tab.page, grid);
  const { width, height } = await web.control(tab.page, grid);
  for (const [index, [x, y]] of cells.entries()) {
    const [left, top] = [middleX - width / 2, middleY - height / 2];
    const size = width / across;
    await tab.page.mouse.move(left + (x + 0.5) * size, top + (y + 0.5) * size);
    if (index === 0) await tab.page.mouse.down();
    await tab.frames(3);
  }
  await tab.page.mouse.up();
  await tab.frames(3);
}

async function make(tab, button, name) {
  await tab.click(button);
  await tab.type(name);
  await tab.press("Enter");
}

async function makeSprite(tab, name, colour, from, to) {
  await make(tab, "New sprite", name);
  await tab.click(`Colour ${colour}`);
  await tab.click("Filled box");
  await paint(tab, "The sprite's pixels", 8, [from, from], [to, to]);
}

function listenForSound() {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.hasSounded ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
    return start.apply(this, when);
  };
}

test("a platform level is made in the studio, and played from its link on a phone", async (t) => {
  const maker = await web.openHosted(t);
  await make(maker, "New", "Cave");
  await maker.click("Sprites");
  await makeSprite(maker, "hero", "pink", 0, 7);
  await makeSprite(maker, "wall", "brown", 0, 7);
  await makeSprite(maker, "coin", "orange", 2, 5);

  await maker.click("Tilemaps");
  await make(maker, "New tilemap", "level");
  const tiles = (...cells) => paint(maker, "The map's tiles", 20, ...cells);
  await maker.click("Tile wall");
  await maker.click("Line");
  await tiles([0, 10], [19, 10]);
  await tiles([9, 9], [9, 5]);
  await maker.click("Pen");
  await maker.click("Tile coin");
  await tiles([2, 7]);
  await tiles([6, 9]);
  await make(maker, "New marker", "P");
  await tiles([2, 9]);

  await maker.click("Sounds");
  await maker.click("Jump");
  await maker.click("Code");
  await maker.press("Control+a");
  await maker.page.keyboard.insertText(GAME);
  await maker.click("Save");
  await maker.press("Control+r");
  await maker.sees(PINK, 64);

  const phone = await web.openOnPhone(t, await maker.shareLink());
  await phone.page.evaluate(listenForSound);
  await phone.sees(BROWN);
  const heroes = async (colour) => (await phone.count(colour)) / (await phone.count(PINK));
  assert.equal(Math.round(await heroes(BROWN)), 25, "the walls touch");
  const coinsLeft = (coins) =>
    web.waitFor(`${coins} coins`, async () => Math.round(4 * (await heroes(ORANGE))) === coins);
  await coinsLeft(2);
  const hasSounded = () => phone.page.evaluate(() => Boolean(window.hasSounded));
  await phone.page.tap("[data-pad=pad_b]");
  assert.equal(await hasSounded(), false);
  await phone.page.tap("[data-pad=pad_a]");
  await coinsLeft(1);
  await web.waitFor("the jump's sound", hasSounded);
  const right = await phone.page.locator("[data-pad=pad_right]").boundingBox();
  const touchPoints = [{ x: right.x + right.width / 2, y: right.y + right.height / 2 }];
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await phone.frames(40);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await coinsLeft(0);
  assert.deepEqual(await phone.storage(), {});
});
