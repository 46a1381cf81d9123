// Measures a minobox.html in headless Chromium, for benches/studio.py. Prints seconds as JSON.
//     node measure.js PAGE MEASUREMENT [CART.rhai | CART-AS-TEXT.txt]

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { writeDatabase } from "./database.js";

const [file, measurement, cart] = process.argv.slice(2);
const WATCH_SECONDS = 5;
const PEOPLE = 30;

const profile = fs.mkdtempSync(path.join(os.tmpdir(), "minobox-"));
let browser, page, devtools;

function watchPictures() {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  window.shown = [];
  CanvasRenderingContext2D.prototype.putImageData = function (picture, ...place) {
    put.call(this, picture, ...place);
    if (picture.width > 1) window.shown.push(performance.now());
  };
  addEventListener("keydown", ({ timeStamp }) => (window.pressed = timeStamp), { capture: true });
}

async function launch(fragment = "") {
  await browser?.close();
  browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu"],
    viewport: { width: 1366, height: 650 },
  });
  page = await browser.newPage();
  devtools = await browser.newCDPSession(page);
  await page.addInitScript(watchPictures);
  // The browser's own start is not the page's.
  await sleep(2000);
  await page.goto(pathToFileURL(file).href + fragment);
  await page.waitForFunction(() => window.shown.length > 0, null, { polling: 100 });
}

/** A term's work: all the lessons, with 40 earlier versions of each. */
function shelfOfLessons(folder) {
  const lessons = fileURLToPath(new URL("../../carts/lessons", import.meta.url));
  const items = {};
  for (const lesson of fs.readdirSync(lessons).filter((name) => /^\d\d-/.test(name))) {
    const text = (name) => `text:${fs.readFileSync(path.join(lessons, lesson, name))}`;
    for (const name of fs.readdirSync(path.join(lessons, lesson))) {
      if (/\.(rhai|yaml|md)$/.test(name))
        items[`${folder}/carts/lesson-${lesson}/${name}`] = text(name);
    }
    for (let stamp = 1; stamp <= 40; stamp += 1) {
      items[`${folder}/kept/lesson-${lesson}/saved-${stamp}-main.rhai`] =
        `${text("main.rhai")}// ${stamp}`;
    }
  }
  return items;
}

async function press(...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await sleep(400);
  }
}

/** The processor time of the page's thread, as a share of the time that passes. */
async function load() {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const before = await spent();
  await sleep(WATCH_SECONDS * 1000);
  return ((await spent()) - before) / WATCH_SECONDS;
}

const MEASUREMENTS = {
  shelf: () => page.evaluate(() => window.shown[0] / 1000),

  /** The first picture comes only once the shelf of whoever was here last has been read. */
  async crowded() {
    const shelves = [];
    for (let number = 0; number < PEOPLE; number += 1) {
      const id = number.toString(16).padStart(16, "a");
      const shelf = number === 0 ? "" : id;
      shelves.push({ shelf, people: [{ name: `Pupil ${number}`, id }] });
      await page.evaluate(writeDatabase, shelfOfLessons(shelf || "first"));
    }
    const people = JSON.stringify({ format: 1, last: shelves.at(-1).shelf, shelves });
    await page.evaluate(writeDatabase, { "common/people.json": people });
    await launch();
    return MEASUREMENTS.shelf();
  },

  /** A link's first picture is its game's, and the title says that it is running. */
  async link() {
    const title = await page.title();
    if (title === "Minobox") throw new Error("the link has opened no cart");
    return MEASUREMENTS.shelf();
  },

  async idle() {
    await sleep(5000);
    return load();
  },

  /** Kistris, played beside its code. */
  async frame() {
    await sleep(2000);
    await press("F3", "F5", "Enter");
    await sleep(2000);
    return (await load()) / 60;
  },

  async key() {
    // A file that is opened is a guest, which cannot be typed in.
    const main = `text:${fs.readFileSync(cart, "utf8")}`;
    await page.evaluate(writeDatabase, { "first/carts/long/main.rhai": main });
    await launch();
    await sleep(1000);
    await press("F3", "F6");
    await sleep(8000);
    const waits = [];
    for (let count = 0; count < 21; count += 1) {
      await press(count % 2 === 0 ? "Enter" : "Backspace");
      waits.push(
        await page.evaluate(() => window.shown.find((at) => at > window.pressed) - window.pressed),
      );
    }
    return waits.sort((a, b) => a - b)[10] / 1000;
  },
};

await launch(measurement === "link" ? `#${fs.readFileSync(cart, "utf8").trim()}` : "");
console.log(JSON.stringify(await MEASUREMENTS[measurement]()));
await browser.close();
fs.rmSync(profile, { recursive: true });
