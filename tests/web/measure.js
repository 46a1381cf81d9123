// Measures a minobox.html in headless Chromium, for benches/studio.py. Prints seconds as JSON.
//     node measure.js PAGE MEASUREMENT [CART.rhai]

import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [file, measurement, cart] = process.argv.slice(2);
const WATCH_SECONDS = 5;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
const devtools = await page.context().newCDPSession(page);

await page.addInitScript(() => {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  window.shown = [];
  CanvasRenderingContext2D.prototype.putImageData = function (picture, ...place) {
    put.call(this, picture, ...place);
    if (picture.width > 1) window.shown.push(performance.now());
  };
  addEventListener("keydown", ({ timeStamp }) => (window.pressed = timeStamp), { capture: true });
});
async function open() {
  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction(() => window.shown.length > 0, null, { polling: 100 });
}
await open();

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
    await page.setInputFiles("#picker", cart);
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

console.log(JSON.stringify(await MEASUREMENTS[measurement]()));
await browser.close();
