// The browser plays a recording to the same variables, pixels and samples as the desktop.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folderWith, inRepo, minobox, newComputer, openTab, playCart } from "./support.js";

const FRAMES = 2400;
const WAV_HEADER_BYTES = 44;
const KEYS = "left right up down space z c left right space enter".split(" ");
const hash = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Someone who hammers the keys, always in the same way. */
function hammering() {
  const lines = ["minobox-replay 1", "seed 7", "0 tap enter"];
  for (let frame = 5; frame < FRAMES; frame += 7) {
    lines.push(
      `${frame} tap ${KEYS[Number.parseInt(hash(`${frame}`).slice(0, 4), 16) % KEYS.length]}`,
    );
  }
  return `${lines.join("\n")}\n`;
}

/** Records `cart` on the desktop, plays that recording in the tab, and gives the variables. */
async function assertSameEnding(tab, cart, files = {}) {
  const folder = folderWith({ "keys.txt": hammering(), ...files });
  const outputs = "--record game.txt --state end.json --screenshot end.png --wav all.wav";
  minobox(folder, "run", cart, "--headless", "--input", "keys.txt", ...outputs.split(" "));
  const read = (name) => fs.readFileSync(path.join(folder, name));

  const ending = await tab.page.evaluate(
    async ([cart, recording]) => {
      const { state, rgba, samples } = window.minobox.replay(cart, recording);
      const hash = async (array) => [
        ...new Uint8Array(await crypto.subtle.digest("SHA-256", array)),
      ];
      return { state, pixels: await hash(rgba), samples: await hash(samples) };
    },
    [cart, read("game.txt").toString()],
  );
  const hex = (bytes) => Buffer.from(bytes).toString("hex");
  assert.equal(ending.state, read("end.json").toString());
  assert.equal(hex(ending.pixels), hash(PNG.sync.read(read("end.png")).data), "pixels");
  assert.equal(hex(ending.samples), hash(read("all.wav").subarray(WAV_HEADER_BYTES)), "samples");
  return JSON.parse(ending.state);
}

for (const cart of fs.readdirSync(inRepo("carts")).filter((name) => name !== "lessons")) {
  test(`a recorded game of ${cart} ends as on the desktop`, async (t) => {
    const variables = await assertSameEnding(await openTab(await newComputer(t)), cart);
    assert.ok(Object.keys(variables).length > 3);
  });
}

test("maths, big numbers, chance and deep calls come out as on the desktop", async (t) => {
  const script = `
    let sum = 0.0;
    let big = [];
    fn depth(n) { if n == 0 { 0 } else { 1 + depth(n - 1) } }
    let deepest = depth(250);
    let field = new_field(10, 20);
    fn flood(x, y) {
        if !field.inside(x, y) || field.blocked(x, y) { return; }
        field.set(x, y, "red");
        for way in [[1, 0], [-1, 0], [0, 1], [0, -1]] { flood(x + way[0], y + way[1]); }
    }
    flood(0, 0);
    fn update() {
        let x = frame() * 0.37;
        sum = sum / 2.0 + sin(x) + cos(x) + tan(x) + exp(x / 99.0) + ln(x + 1.0) + atan(x) + x ** 1.3;
        big = [random(-9000000000000, 9000000000000), shuffled([1, 2, 3, 4, 5]), 1 << 40];
    }
    fn draw() {
        circle(160, 120, random(0, 5000000000), "red");
        line(-5000000000, random(0, 200), sum, 9, "white");
        fill_rect(4294967296 + 5, 5, 20, 20, "green");
        pixel(4294967296 + 50, 50, "green");
    }`;
  const tab = await playCart(t, { "main.rhai": script });
  const variables = await assertSameEnding(tab, "game", { "game/main.rhai": script });
  assert.equal(variables.deepest, 250);
});
