// Serves dist/ under a sub-path and opens it in headless Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** Set DIST to test an unpacked download. */
export const DIST = process.env.DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };
const PATIENCE_MS = 120_000;

export const PAPER = [0xf7, 0xf4, 0xee];
export const WHITE = [0xff, 0xff, 0xff];
export const NIGHT = [0x1a, 0x1d, 0x24];
export const BLUE = [0x1c, 0x6f, 0xd1];
export const ORANGE = [0xc8, 0x56, 0x08];
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** Chromium gives a touch to any button within this, and not only to the one under its middle. */
const FINGER_RADIUS = 12;
export const SOFTWARE_GRAPHICS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export const chromiumPath = () => execSync(`command -v ${process.env.CHROMIUM ?? "chromium"}`).toString().trim();

const endings = new WeakMap();

/** Runs `end` after the test, the latest first, so that no browser outlives its server or its display. */
export function atEnd(test, end) {
  if (!endings.has(test)) {
    endings.set(test, []);
    test.after(async () => {
      for (const next of endings.get(test)) await next();
    });
  }
  endings.get(test).unshift(end);
}

/** A host whose `alter(path, body)` a test may replace, to change a file or to refuse it. It keeps what was `posted` last. */
export async function serve() {
  const host = { alter: (_, body) => body };
  const server = createServer(async (request, response) => {
    if (request.method === "POST") host.posted = await text(request).catch(() => host.posted);
    const path = new URL(request.url, "http://localhost").pathname.replace(SUB_PATH, "") || "index.html";
    const file = await readFile(join(DIST, path.replace("next-", ""))).catch(() => undefined);
    const body = file && host.alter(path, file);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.close = () => (server.close(), server.closeAllConnections());
  return host;
}

/**
 * A browser and a host for one test, which fails if the page logs an error or calls another origin.
 * Options other than `host`, `script`, `flags`, `expectsErrors` and `expectsCrash` go to Playwright's context.
 */
export async function setUp(test, { host, script, flags = [], expectsErrors, expectsCrash, ...options } = {}) {
  host ??= await serve();
  const browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: [...SOFTWARE_GRAPHICS, `--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`, ...flags],
  });
  const context = await browser.newContext({ viewport: { width: 520, height: 700 }, locale: "en-US", serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (script) await context.addInitScript(script);
  const page = await context.newPage();

  const [faults, ownSites] = [[], []];
  page.on("pageerror", (error) => expectsCrash || faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && !expectsErrors && faults.push(message.text()));
  context.on("request", (request) => [host.url, ...ownSites].some((site) => request.url().startsWith(site)) || faults.push(request.url()));
  atEnd(test, async () => {
    await browser.close();
    host.close?.();
  });
  test.after(() => assert.deepEqual(faults, []));
  return Object.assign(new Game(page, host), { ownSites });
}

class Game {
  #devtools;
  #taps = 0;

  constructor(page, host) {
    Object.assign(this, { page, host });
  }

  async open(fragment = "") {
    await this.page.goto(this.host.url + fragment);
    return this.ready();
  }

  /** Another tab of the same browser, which shares its storage. */
  async newTab() {
    return new Game(await this.page.context().newPage(), this.host);
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    return this;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  /** Where the page says that a cell or a button is drawn. */
  async area(name) {
    return this.button(typeof name === "number" ? new RegExp(`^Cell ${name},`) : name).boundingBox();
  }

  async centre(name) {
    const { x, y, width, height } = await this.area(name);
    return [x + width / 2, y + height / 2];
  }

  /** Just inside the middle of each edge, where a finger also covers the neighbour. */
  async edges(name) {
    const { x, y, width, height } = await this.area(name);
    return [[x + width / 2, y + 2], [x + width - 2, y + height / 2], [x + width / 2, y + height - 2], [x + 2, y + height / 2]];
  }

  async click(...names) {
    for (const name of names) {
      await this.page.mouse.click(...(await this.centre(name)));
      if (typeof name !== "number") await this.pause();
    }
  }

  /** Never in the middle: it goes round the edges. */
  async tap(...names) {
    for (const name of names) {
      await this.tapAt((await this.edges(name))[this.#taps++ % 4]);
      if (typeof name !== "number") await this.pause();
    }
  }

  async tapAt(spot) {
    // With both times given, a busy machine cannot make a long press of it.
    const now = Date.now();
    await Promise.all([this.fingers("touchStart", [spot], now - 50), this.fingers("touchEnd", [], now)]);
  }

  /** Real fingers: each step is where every finger then is. */
  async touch(...steps) {
    for (const [index, fingers] of steps.entries()) {
      await this.fingers(index ? "touchMove" : "touchStart", fingers);
      await this.page.waitForTimeout(30);
    }
    await this.fingers("touchEnd", []);
  }

  /** One touch event, which says that it happened at `time`. */
  async fingers(type, spots, time = Date.now()) {
    this.#devtools ??= this.page.context().newCDPSession(this.page);
    const touchPoints = spots.map(([x, y], id) => ({ x, y, id, radiusX: FINGER_RADIUS, radiusY: FINGER_RADIUS }));
    await (await this.#devtools).send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  }

  /** Until the game has had the frames to answer a press, however slow they are. */
  async frames() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 6; frame += 1) await new Promise(requestAnimationFrame);
    });
  }

  /** Any sooner, a click on the same spot would be half of a double click. */
  async pause() {
    await Promise.all([this.frames(), sleep(600)]);
  }

  /** What is in the browser's storage, or nothing yet. */
  async save() {
    return JSON.parse(await this.page.evaluate(() => localStorage.getItem("tic-tac-toe")));
  }

  async spoken() {
    return this.page.getByRole("status").textContent();
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async hasTitle(state) {
    await eventually(() => this.page.title(), `${state} - Tic-Tac-Toe`);
  }

  async says(text) {
    await eventually(async () => {
      const spoken = await this.spoken();
      return spoken.includes(text) ? text : spoken;
    }, text);
  }

  async hasFocusOn(label) {
    await eventually(() => this.page.evaluate(() => document.activeElement.textContent || document.activeElement.ariaLabel), label);
  }

  async shows([x, y], colour) {
    await eventually(async () => nearly(PNG.sync.read(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data, colour), colour);
  }
}

/** The colour if the pixel is close to it, and otherwise the pixel's own. */
export function nearly(pixel, colour) {
  const seen = [...pixel.subarray(0, 3)];
  return colour.every((part, index) => Math.abs(part - seen[index]) <= 3) ? colour : seen;
}

/** The reading that matches is the one asserted: by the next, confetti may be crossing a pixel. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS / 2;
  let seen;
  while (!isDeepStrictEqual((seen = await read()), expected) && Date.now() < deadline) await sleep(50);
  assert.deepEqual(seen, expected);
}
