// A short game in the other two engines, each in a real window on a virtual display.

import { execFileSync, execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BLUE, WHITE, atEnd, eventually, nearly, serve } from "./harness.js";
import { run, scratch, virtualDisplay } from "./processes.js";

const FIREFOX_SETTINGS = {
  // A virtual display has only software rendering, which Firefox would not use for WebGL.
  "webgl.force-enabled": true,
  // Keeps Firefox from calling home, and its first-run pages out of the way.
  "network.dns.disabled": true,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "browser.aboutwelcome.enabled": false,
};

const BROWSERS = {
  Firefox(home) {
    const lines = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${value});\n`);
    writeFileSync(join(home, "user.js"), lines.join(""));
    return [process.env.FIREFOX ?? "firefox-esr", "--no-remote", "--profile", home];
  },
  WebKitGTK() {
    return [process.env.WEBKIT ?? `${execSync("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser")}`.split("\n")[0]];
  },
};

/** Runs in the page, and tells the host what it shows and where on the display. */
function report() {
  let offset;
  addEventListener("pointermove", (event) => (offset = [event.screenX - event.clientX, event.screenY - event.clientY]), true);
  setInterval(() => {
    const centres = [...document.querySelectorAll("#elements button")].map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [button.textContent || button.ariaLabel, offset && [x + width / 2 + offset[0], y + height / 2 + offset[1]].map(Math.round)];
    });
    // The first frames are under the cover, and laid out before the game knows the page's size.
    const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2).textContent;
    const isReady = cover.hidden && middle.startsWith("Cell 5");
    const state = { title: document.title, message: cover.hidden ? "" : message.textContent, centres: Object.fromEntries(isReady ? centres : []) };
    fetch("report", { method: "POST", body: JSON.stringify(state) });
  }, 200);
}

for (const [name, command] of Object.entries(BROWSERS)) {
  test(`a win and a rematch in ${name}`, async (t) => {
    const host = await serve();
    atEnd(t, host.close);
    host.alter = (path, body) => (path === "index.html" ? `${body}<script>(${report})()</script>` : body);
    const home = scratch();
    const env = { DISPLAY: await virtualDisplay(t), HOME: home, XDG_RUNTIME_DIR: home, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    const [program, ...options] = command(home);
    run(t, program, [...options, host.url], env);

    const tool = (program, ...words) => execFileSync(program, words.map(String), { env: { ...process.env, ...env } });
    const page = () => JSON.parse(host.posted ?? "{}");
    const hasTitle = (state) => eventually(() => page().message || page().title, `${state} - Tic-Tac-Toe`);
    const shows = ([x, y], colour) =>
      eventually(() => nearly(tool("import", "-silent", "-window", "root", "-crop", `1x1+${x}+${y}`, "-depth", 8, "rgb:-"), colour), colour);
    const centre = async (label) => {
      await eventually(() => Boolean(page().centres[label]), true);
      return page().centres[label];
    };
    const click = async (label) => tool("xdotool", "mousemove", ...(await centre(label)), "click", 1);

    await hasTitle("X to move");
    tool("xdotool", "mousemove", 300, 400, "sleep", 0.2, "mousemove", 301, 401);
    const first = await centre("Cell 1, empty");
    for (const [cell, mark] of [[1, "X"], [4, "O"], [2, "X"], [5, "O"]]) {
      await click(`Cell ${cell}, empty`);
      await centre(`Cell ${cell}, ${mark}`);
    }
    await shows(first, BLUE);
    await click("Cell 3, empty");
    await hasTitle("X wins");
    // The filled tile, clear of the stroke and between the legs of its X.
    const below = await centre("Cell 4, O");
    await shows([first[0], first[1] + Math.round(0.35 * (below[1] - first[1]))], BLUE);
    // Any sooner, the click would be taken for half of a double click.
    await sleep(700);
    await click("Rematch");
    await hasTitle("X to move");
    await shows(first, WHITE);
  });
}
