// Holds a browser to the same variables, pixels and samples as the desktop, for one recording.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { folderWith, minobox } from "./support.js";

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

/** Records `cart` on the desktop, plays that recording in `page`, and gives the variables. */
export async function assertSameEnding(page, cart, files = {}) {
  const folder = folderWith({ "keys.txt": hammering(), ...files });
  const outputs = "--record game.txt --state end.json --screenshot end.png --wav all.wav";
  minobox(folder, "run", cart, "--headless", "--input", "keys.txt", ...outputs.split(" "));
  const read = (name) => fs.readFileSync(path.join(folder, name));

  const ending = await page.evaluate(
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
