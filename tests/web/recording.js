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
/** The page works out the same. Over plain http it has no `crypto.subtle`. */
const checksum = (bytes) => bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 1);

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
    ([cart, recording]) => {
      const { state, rgba, samples } = window.minobox.replay(cart, recording);
      const step = (sum, byte) => Math.imul(sum ^ byte, 16777619);
      const checksum = ({ buffer }) => new Uint8Array(buffer).reduce(step, 1);
      return { state, pixels: checksum(rgba), samples: checksum(samples) };
    },
    [cart, read("game.txt").toString()],
  );
  assert.equal(ending.state, read("end.json").toString());
  assert.equal(ending.pixels, checksum(PNG.sync.read(read("end.png")).data), "pixels");
  assert.equal(ending.samples, checksum(read("all.wav").subarray(WAV_HEADER_BYTES)), "samples");
  return JSON.parse(ending.state);
}
