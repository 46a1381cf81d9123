// One small face over three browsers. Puppeteer drives Chromium and Firefox as they are installed.
// WebKit, which is Safari's engine, speaks only WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import puppeteer from "puppeteer-core";
import { SCHOOL_IS_HERE, waitFor } from "./support.js";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} visit goes into the page's frame, if it has one
 * @property {(job: Function, ...args: unknown[]) => Promise<any>} evaluate
 * @property {(keys: string[]) => Promise<void>} chord presses them in order, then lets go
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {() => Promise<unknown>} close
 */

const SIZE = { width: 1366, height: 650 };

/** @type {Record<string, (home: string) => Promise<Driver>>} downloads go to `home`/Downloads */
export const BROWSERS = {
  Chromium: (home) =>
    withPuppeteer({
      executablePath: process.env.CHROMIUM,
      args: ["--disable-gpu", "--no-sandbox", SCHOOL_IS_HERE],
      downloadBehavior: { policy: "allow", downloadPath: path.join(home, "Downloads") },
    }),
  Firefox: (home) =>
    withPuppeteer({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
      extraPrefsFirefox: {
        "network.dns.localDomains": "school.test",
        "network.proxy.type": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": path.join(home, "Downloads"),
        "browser.download.alwaysOpenPanel": false,
      },
    }),
  WebKit: withWebDriver,
};

async function withPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE });
  const page = await browser.newPage();
  page.on("dialog", (question) => question.accept());
  return {
    visit: (url) => page.goto(url),
    evaluate: (job, ...args) =>
      page
        .frames()
        .at(-1)
        .evaluate(job, ...args),
    async chord(keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    click: (x, y) => page.mouse.click(x, y, { delay: 80 }),
    close: () => browser.close(),
  };
}

/** WebDriver's codes for the keys that type nothing. */
const KEY_CODES = {
  ArrowDown: "\ue015",
  Control: "\ue009",
  Enter: "\ue006",
  Escape: "\ue00c",
  F3: "\ue033",
};

async function withWebDriver(home) {
  fs.writeFileSync(path.join(home, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${home}/Downloads"\n`);
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"];
  const xvfb = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
  const display = `:${String(await once(xvfb.stdout, "data")).trim()}`;
  const port = await freePort();
  const env = { ...process.env, DISPLAY: display, HOME: home, XDG_CONFIG_HOME: home };
  // WebKitGTK 2.50 crashes inside this interpreter of WebAssembly, about once in 100 starts.
  env.JSC_useWasmIPInt = "false";
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [server, xvfb].forEach((process) => process.kill());

  let address = `http://127.0.0.1:${port}`;
  const ask = async (route, body, method = "POST") => {
    const answer = await fetch(address + route, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await waitFor("WebKitWebDriver", () => ask("/status", undefined, "GET").catch(() => false));
    address += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
    await ask("/window/rect", { width: SIZE.width, height: SIZE.height + 100 });
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type, actions) => ask("/actions", { actions: [{ type, id: type, actions }] });
  const evaluate = (job, ...args) =>
    ask("/execute/sync", { script: `return (${job})(...arguments)`, args });
  return {
    async visit(url) {
      await ask("/url", { url });
      // A frame may still be loading, and a script that is cut off by that gives an error.
      const enter = async () => {
        await ask("/frame", { id: null });
        if (await evaluate(() => frames.length)) await ask("/frame", { id: 0 });
        return evaluate(() => "minobox" in window && document.readyState === "complete");
      };
      await waitFor("the page", () => enter().catch(() => false));
    },
    evaluate,
    async chord(keys) {
      const each = (type) => (key) => ({ type, value: KEY_CODES[key] ?? key });
      await act("key", [...keys.map(each("keyDown")), ...keys.toReversed().map(each("keyUp"))]);
    },
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pause", duration: 80 },
        { type: "pointerUp", button: 0 },
      ]),
    close: () => ask("", undefined, "DELETE").finally(stop),
  };
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
