// The browser plays a recording to the same variables, pixels and samples as the desktop.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { assertSameEnding } from "./recording.js";
import { inRepo, newComputer, openTab, playCart } from "./support.js";

const isAGame = (name) => !["lessons", "projects"].includes(name);
for (const cart of fs.readdirSync(inRepo("carts")).filter(isAGame)) {
  test(`a recorded game of ${cart} ends as on the desktop`, async (t) => {
    const tab = await openTab(await newComputer(t));
    const variables = await assertSameEnding(tab.page, cart);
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
  const variables = await assertSameEnding(tab.page, "game", { "game/main.rhai": script });
  assert.equal(variables.deepest, 250);
});

test("slides, vibrato and the notes' volumes give the desktop's samples", async (t) => {
  const yaml = `
sounds:
  zap: {step: 2, fade: true, saw: C8>C0 - - B8~9, noise: C6>C2@80 - -}
music:
  song:
    pulse: {duty: 20, notes: C4>G5~3@70 - - E5~ - Bb3@25 . C0~9}
    triangle: C2>C3 - G2~1@90
`;
  const script = `
    let plays = 0;
    fn update() {
        if frame() % 45 != 0 { return; }
        plays += 1;
        play("zap", #{ pitch: random(-96, 96), speed: [0.05, 0.7, 1.0, 20.0][plays % 4] });
        music("song", #{ pitch: random(-30, 60), speed: random(1, 30) / 7.0 });
    }`;
  const tab = await playCart(t, { "main.rhai": script, "cart.yaml": yaml });
  const files = { "game/main.rhai": script, "game/cart.yaml": yaml };
  assert.ok((await assertSameEnding(tab.page, "game", files)).plays > 50);
});
