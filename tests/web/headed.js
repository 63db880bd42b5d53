// Chromium in a real window on a virtual display, driven over its DevTools pipe. Playwright will not
// do for this, since it has every tab that it touches believe that it is in front.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { PNG } from "pngjs";
import { SOFTWARE_GRAPHICS, atEnd, chromiumPath, eventually, nearly } from "./harness.js";
import { scratch, virtualDisplay } from "./processes.js";

const WIDTH = 520;
const QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--password-store=basic", "--no-proxy-server"];

/** A tab that is in front of another. `script` runs at the start of each of its pages. */
export async function openTab(t, script) {
  const home = scratch();
  const env = { ...process.env, DISPLAY: await virtualDisplay(t), WAYLAND_DISPLAY: "", HOME: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const options = ["--no-sandbox", "--remote-debugging-pipe", `--user-data-dir=${home}`, `--window-size=${WIDTH},800`, "--window-position=0,0"];
  const browser = spawn(chromiumPath(), [...SOFTWARE_GRAPHICS, ...QUIET, ...options, "about:blank"], { env, stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const ended = once(browser, "exit");
  atEnd(t, () => (browser.kill("SIGKILL"), ended));
  const send = connect(browser.stdio[3], browser.stdio[4]);

  const other = await send("Target.createTarget", { url: "about:blank" });
  const own = await send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await send("Target.attachToTarget", { ...own, flatten: true });
  const tab = new Tab({ env, other, own, toBrowser: send, send: (method, params) => send(method, params, sessionId) });
  await tab.send("Page.enable");
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${script})()` });
  return tab;
}

/** Each message is JSON, and ends with a zero byte. */
function connect(requests, replies) {
  const answers = new EventEmitter();
  let [lastId, rest] = [0, ""];
  replies.setEncoding("utf8").on("data", (chunk) => {
    const messages = (rest + chunk).split("\0");
    rest = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text))) answers.emit(`${message.id}`, message);
  });
  // The browser is killed at the end of a test, which breaks both pipes.
  for (const pipe of [requests, replies]) pipe.on("error", () => {});
  return async (method, params, sessionId) => {
    const id = ++lastId;
    requests.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(answers, `${id}`, { signal: AbortSignal.timeout(120_000) });
    assert.equal(error, undefined);
    return result;
  };
}

class Tab {
  constructor(parts) {
    Object.assign(this, parts);
  }

  /** What the function gives in the page, or else the text of its error, as during a reload. */
  async read(work, ...args) {
    const expression = `(${work})(...${JSON.stringify(args)})`;
    const { result } = await this.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }).catch((error) => ({ result: { value: error.message } }));
    return result.value ?? result.description;
  }

  /** Waits until the function gives that in the page. */
  async has(work, expected, ...args) {
    await eventually(() => this.read(work, ...args), expected);
  }

  async says(text) {
    const spoken = (text) => {
      const { textContent } = document.getElementById("announcement");
      return textContent.includes(text) ? text : textContent;
    };
    await this.has(spoken, text, text);
  }

  async open(url) {
    await this.send("Page.navigate", { url });
  }

  async hide() {
    await this.toBrowser("Target.activateTarget", this.other);
    await this.has(() => document.hidden, true);
  }

  async show() {
    await this.toBrowser("Target.activateTarget", this.own);
    await this.has(() => document.hidden, false);
  }

  async key(key) {
    for (const type of ["keyDown", "keyUp"]) await this.send("Input.dispatchKeyEvent", { type, key });
  }

  /** As a screen reader does. */
  async press(label) {
    const press = (label) => {
      const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent === label);
      button?.click();
      return Boolean(button);
    };
    await this.has(press, true, label);
  }

  /** Waits until the middle of a cell has that colour. */
  async shows(cell, colour) {
    const middle = (cell) => {
      const button = [...document.querySelectorAll("button")].find(({ textContent }) => textContent.startsWith(`Cell ${cell},`));
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    };
    await eventually(async () => {
      const [x, y] = await this.read(middle, cell);
      const { data, width } = PNG.sync.read(Buffer.from((await this.send("Page.captureScreenshot")).data, "base64"));
      return nearly(data.subarray(4 * (y * width + x)), colour);
    }, colour);
  }

  async allowNotifications() {
    await this.toBrowser("Browser.grantPermissions", { permissions: ["notifications"] });
  }

  /** With no desktop to show it, a notification gets a window of its own, right of the browser's. It slides into place. */
  async clickNotification() {
    const xdotool = (...words) => `${spawnSync("xdotool", words.map(String), { env: this.env }).stdout}`;
    await eventually(() => {
      const windows = xdotool("search", "--onlyvisible", "--name", "", "getwindowgeometry", "%@").matchAll(/Position: (\d+),(\d+)/g);
      const [, x, y] = [...windows].find(([, x]) => x > WIDTH) ?? [];
      if (x) xdotool("mousemove", Number(x) + 100, Number(y) + 50, "click", 1);
      return this.read(() => document.hidden);
    }, false);
  }
}
