// Drives minobox.html from disk in headless Chromium. scripts/test-web sets the two variables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { chromium } from "playwright-core";
import { readDatabase, writeDatabase } from "./database.js";

export const inRepo = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const PAGE = inRepo("target/web/minobox.html");
export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

/** Browsers trust 127.0.0.1 as they do https. Under this name it is a plain school server. */
export const SCHOOL_IS_HERE = "--host-resolver-rules=MAP school.test 127.0.0.1";
const LAUNCH = { executablePath: process.env.CHROMIUM, args: ["--disable-gpu", SCHOOL_IS_HERE] };
const DESKTOP = { viewport: { width: 1366, height: 650 }, locale: "en-GB" };
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "minobox-"));
let browser;

after(async () => {
  await browser?.close();
  fs.rmSync(scratch, { recursive: true, force: true });
});

/** Writes the files into a new folder, and gives its path. */
export function folderWith(files = {}) {
  const folder = fs.mkdtempSync(path.join(scratch, "folder-"));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

export const unzipped = (file) => unzipSync(fs.readFileSync(file));

export function minobox(folder, ...args) {
  return execFileSync(process.env.MINOBOX, args, { cwd: folder, encoding: "utf8" });
}

/** Waits for something that should happen soon. The deadline only keeps a failure from hanging. */
export async function waitFor(what, happened) {
  const deadline = Date.now() + Number(process.env.PATIENCE_SECONDS ?? 30) * 1000;
  for (;;) {
    const found = await happened();
    if (found) return found;
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(30);
  }
}

/**
 * A browser with storage of its own, which lasts in the folder `profile` if there is one.
 * The test fails if a page in it asks for anything but a file, or logs an error.
 */
export async function newComputer(t, { profile, ...options } = {}) {
  options = { ...DESKTOP, ...options };
  const context = profile
    ? await chromium.launchPersistentContext(profile, { ...LAUNCH, ...options })
    : await (browser ??= await chromium.launch(LAUNCH)).newContext(options);
  const faults = [];
  context.on("request", (request) => {
    const allowed = request.isNavigationRequest()
      ? /^(file:|http:\/\/school\.test:)/
      : /^(blob|data):/;
    if (!allowed.test(request.url())) faults.push(`asked for ${request.url()}`);
  });
  // A request that the page's own policy refuses shows up here.
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/**
 * Serves the page until the tests end, and gives the port. `/` is the page, and
 * `/frame/PERMISSIONS` holds it in a frame with only those permissions.
 */
export async function serve() {
  const server = http.createServer(({ url }, response) => {
    const permissions = url.split("/frame/")[1]?.replaceAll(",", " ");
    const frame = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; overflow: hidden">
      <iframe src="/" sandbox="${permissions}" style="border: 0; width: 100vw; height: 100vh"></iframe>`;
    response.setHeader("Content-Type", "text/html");
    response.end(permissions ? frame : fs.readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}

export async function openTab(computer, file = PAGE) {
  const tab = new Tab(await computer.newPage());
  await tab.page.goto(file.startsWith("http:") ? file : pathToFileURL(file).href);
  await tab.started();
  return tab;
}

/** A new computer with the page on a plain http server, where `navigator.clipboard` is missing. */
export async function openHosted(t, options) {
  return openTab(await newComputer(t, options), `http://school.test:${await serve()}/`);
}

/** Follows a link in a browser that has never seen Minobox, at a phone's size. */
export async function openOnPhone(t, link) {
  return openTab(await newComputer(t, PHONE), link);
}

/** A new computer that plays a cart of these files. */
export async function playCart(t, files, options) {
  const tab = await openTab(await newComputer(t, options));
  await tab.openCart(files);
  return tab;
}

export const controls = (page) => page.evaluate(() => window.minobox?.controls() ?? []);
const isCalled = ({ name }, wanted) => (wanted.test ? wanted.test(name) : name === wanted);

/** Waits for the studio's control of that name, or for one whose name fits that pattern. */
export async function control(page, name) {
  let all = [];
  const found = async () => (all = await controls(page)).findLast((each) => isCalled(each, name));
  return waitFor(`the control ${name}`, found).catch(async (error) => {
    const notices = await page.evaluate(() => document.getElementById("notices").innerText);
    const names = all.map((each) => each.name.slice(0, 200)).join(" | ");
    assert.fail(`${error.message}. ${notices} It is not among: ${names}`);
  });
}

/** In the window's coordinates, once it has come to rest. */
export async function middleOf(page, name) {
  await control(page, name);
  await sleep(100);
  const { x, y, width, height } = await control(page, name);
  const corner = () => document.getElementById("screen").getBoundingClientRect().toJSON();
  const { left, top } = await page.evaluate(corner);
  return [left + x + width / 2, top + y + height / 2];
}

/** How many pixels have that `#rrggbb` colour. */
export function count(page, colour) {
  return page.evaluate((colour) => {
    const canvas = document.getElementById("screen");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [bytes, wanted] = [new DataView(data.buffer), Number(`0x${colour.slice(1)}ff`)];
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += Number(bytes.getUint32(at) === wanted);
    return count;
  }, colour);
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async started() {
    await waitFor("the runtime", () => this.page.evaluate(() => Boolean(window.minobox)));
    await this.frames(3);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame += 1) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.frames(3);
  }

  /** Types over the whole of the file that the Code tab shows. */
  async rewrite(line) {
    await this.press("Control+a");
    await this.type(line.trim());
  }

  /** Needs the permission `clipboard-write`. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  /** What the clipboard holds, as a paste into a page of another site finds it. */
  async clipboard() {
    const other = await this.page.context().newPage();
    await other.setContent("<textarea></textarea>");
    await other.focus("textarea");
    await other.keyboard.press("Control+v");
    const text = await other.inputValue("textarea");
    await other.close();
    await this.page.bringToFront();
    return text;
  }

  /** The open cart's link, from the Share dialog. The tab must be one of `openHosted`. */
  async shareLink() {
    await this.click("Share");
    await this.click("Copy link");
    await this.reads(/^The link is copied/);
    return this.clipboard();
  }

  /** Through the toolbar's picker. */
  async pick(...files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Alt+F10");
    await this.page.click("#open");
    await (await chooser).setFiles(files);
  }

  /** As from the system's file manager. */
  async drop(...files) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** Drops a folder called `game` that has been worked on and names no one, so it is taken in. */
  async openCart(files) {
    files = { ".minobox/edited": "1760000000", ...files };
    const inFolder = Object.entries(files).map(([name, text]) => [`game/${name}`, text]);
    await this.drop(path.join(folderWith(Object.fromEntries(inFolder)), "game"));
    await waitFor("the cart", async () => (await this.page.title()) !== "Minobox");
  }

  /** Gives the path of the file that `action` downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const file = path.join(folderWith(), download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** Clicks the control of that name, holding the button for several frames. */
  async click(name) {
    await this.page.mouse.click(...(await middleOf(this.page, name)), { delay: 80 });
    await this.frames(3);
  }

  /** Chooses a card on the shelf, and clicks the button for it. */
  async choose(card, button) {
    await this.click(card);
    await this.click(button);
  }

  /** The arrow keys scroll the shelf to it. Someone with no `name` yet is asked for one. */
  async startLessonOne(name) {
    await waitFor("the lessons", () => this.press("ArrowDown").then(() => this.has("Start")));
    await this.click("Start");
    if (!name) return;
    await this.type(name);
    await this.press("Enter");
  }

  /** The names of the user's carts. */
  async carts() {
    const mains = Object.keys(await this.storage()).filter((key) => key.endsWith("/main.rhai"));
    return mains.flatMap((key) => key.match(/^\w+\/carts\/(.*)\//)?.[1] ?? []).sort();
  }

  async tap(name) {
    await this.page.touchscreen.tap(...(await middleOf(this.page, name)));
    await this.frames(3);
  }

  /** Waits for a control or a text that matches, and gives its name. */
  async reads(name) {
    return (await control(this.page, name)).name;
  }

  async has(name) {
    await control(this.page, /./);
    return (await controls(this.page)).some((each) => isCalled(each, name));
  }

  count(colour) {
    return count(this.page, colour);
  }

  sees(colour, atLeast = 50) {
    return waitFor(colour, async () => (await this.count(colour)) >= atLeast);
  }

  async downloadAll() {
    await this.press("Alt+F10");
    return this.download(() => this.page.click("#download-all"));
  }

  /** Waits for a notice, and gives its text. */
  async notice(id) {
    await this.page.locator(`#${id}`).waitFor();
    return this.page.locator(`#${id}`).innerText();
  }

  /** All that the database holds for people, by its keys. */
  async storage() {
    const items = Object.entries(await this.page.evaluate(readDatabase));
    return Object.fromEntries(items.filter(([key]) => !/^(tabs\/|writes$)/.test(key)));
  }

  /** Waits until the stored file at `name`, on any shelf, has `text` in it. */
  stored(name, text) {
    const values = async () => {
      const items = Object.entries(await this.storage());
      return items.filter(([key]) => key.replace(/^.*?\//, "") === name).map(([, value]) => value);
    };
    const holding = async () => (await values()).find((value) => value.includes(text));
    return waitFor(`${text} in ${name}`, holding).then(
      (value) => value.slice("text:".length),
      async (error) => assert.fail(`${error.message}: ${await values()}`),
    );
  }

  /** Puts these items into the database, and starts again. */
  async store(items) {
    await this.page.evaluate(writeDatabase, items);
    await this.reload();
  }
}

export async function editCart(t, files, options) {
  const tab = await playCart(t, files, options);
  await tab.press("F3");
  return tab;
}

/** A script that fills the screen with one colour. */
export const filling = (colour) => `fn draw() { clear_screen("${colour}"); }\n`;
