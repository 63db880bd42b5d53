// Live play, with the real server, terminal and window.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, eventually, setUp } from "./harness.js";
import { program, run, scratch, startServer, virtualDisplay } from "./processes.js";

async function invite(game) {
  await game.click(/Choose a game$/, "Against: Online", "Invite");
  return game.page.getByText(/^http.*#live-/).last().textContent();
}

test("two browsers play through a reload and a killed server, and a name stays text", async (t) => {
  const data = scratch();
  const host = await startServer(t, data);
  // A browser logs each connection that fails.
  const ann = await (await setUp(t, { host, expectsErrors: true })).open();
  await ann.click(/Change names/);
  await ann.hasFocusOn("Player 1");
  await ann.page.keyboard.type("<img src=x>\n");
  await ann.hasFocusOn("Player 2");
  await ann.keys("Enter");
  await ann.says("(<img src=x>)");
  const link = await invite(ann);

  // A chat program's preview takes no seat.
  assert.equal((await fetch(link)).status, 200);
  const bob = await (await setUp(t, { host, expectsErrors: true })).open(new URL(link).hash);
  await bob.says("X to move (<img src=x>).");
  assert.equal(await bob.page.locator("#stage img").count(), 0);
  await ann.says("Friend has joined.");
  await ann.click(1);
  await bob.says("X played 1.");
  await bob.reload();
  await bob.says("O to move (You).");
  await bob.click(4);
  await ann.says("O played 4.");

  host.child.kill("SIGKILL");
  await once(host.child, "exit");
  await ann.click(2);
  await ann.says("X played 2.");
  await startServer(t, data, new URL(host.url).host);
  await bob.says("X played 2.");
  await bob.click(5);
  await ann.says("O played 5.");
  await ann.click(3);
  await bob.hasTitle("X wins");

  await bob.click("Rematch");
  await ann.click("Yes");
  await bob.says("X to move (You).");
});

test("a browser joins a terminal's game of Vanishing, and a link to no game says so", async (t) => {
  const host = await startServer(t, scratch());
  const terminal = run(t, program("tic-tac-toe-cli"), ["--invite", "--server", host.url, "--variant", "vanishing"]);
  const link = await terminal.line("Link: ");
  const game = await (await setUp(t, { host })).open("#live-7k2m9xq4ab-end");
  await game.says("There is no such game.");
  await game.page.goto(link);
  for (const [theirs, own] of [[1, 4], [2, 5], [9, 7]]) {
    terminal.stdin.write(`${theirs}\n`);
    await game.says(`X played ${theirs}.`);
    await game.click(own);
    assert.equal(await terminal.line("Opponent plays "), `${own}.`);
  }
  await game.button("Cell 1, X, goes next").waitFor();
});

test("a page that loaded during an outage offers Online again", async (t) => {
  const data = scratch();
  const host = await startServer(t, data);
  const game = await (await setUp(t, { host, serviceWorkers: "allow", expectsErrors: true })).open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  host.child.kill("SIGKILL");
  await once(host.child, "exit");
  await game.reload();
  await game.click(/Choose a game$/);
  await game.button("Against: Computer").waitFor();
  assert.equal(await game.button("Against: Online").count(), 0);

  await startServer(t, data, new URL(host.url).host);
  await game.button("Against: Online").waitFor();
});

test("Back from an invitation closes it, and then goes to the player's own game", async (t) => {
  const host = await startServer(t, scratch());
  const game = await (await setUp(t, { host })).open();
  await game.keys("5");
  await game.says("X played 5.");
  const link = await invite(game);
  await eventually(() => game.page.url(), link);
  await game.page.goBack();
  await game.button("Menu").waitFor();
  await eventually(() => game.page.url(), link);
  await game.page.goBack();
  await game.says("X played 5.");
  await eventually(() => game.page.url(), host.url);
});

test("notifications are asked for only by their button, which then goes", async (t) => {
  const script = () => {
    window.asked = [];
    Object.defineProperty(Notification, "permission", { get: () => (window.asked.length ? "denied" : "default") });
    Notification.requestPermission = async () => window.asked.push(window.event?.type);
  };
  const game = await (await setUp(t, { host: await startServer(t, scratch()), script })).open();
  await invite(game);
  assert.deepEqual(await game.page.evaluate(() => window.asked), []);
  await game.click(/^Notify me/);
  await game.button(/^Notify me/).waitFor({ state: "detached" });
  assert.deepEqual(await game.page.evaluate(() => window.asked), ["pointerup"]);
});

test("the window hosts a game itself, and serves the page to a browser that plays it", { skip: process.platform !== "linux" }, async (t) => {
  const home = scratch();
  const env = { DISPLAY: await virtualDisplay(t), WAYLAND_DISPLAY: "", XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home };
  run(t, program("tic-tac-toe"), ["--invite", "--play-as", "o"], { ...env, TIC_TAC_TOE_HOST: "127.0.0.1", TIC_TAC_TOE_WEB: DIST });
  const xdotool = (...args) => execFileSync("xdotool", ["search", "--sync", "--onlyvisible", "--name", "Tic-Tac-Toe", ...args], { env: { ...process.env, ...env } }).toString().trim();
  xdotool("windowfocus");

  const host = {};
  const game = await setUp(t, { host });
  const save = join(home, "tic-tac-toe/save.json");
  const savedLink = () => existsSync(save) && JSON.parse(readFileSync(save)).games[0]?.live.link;
  await eventually(() => Boolean(savedLink()), true);
  host.url = savedLink().split("#")[0];
  await game.open(new URL(savedLink()).hash);
  await game.says("X to move (You).");
  await game.click(5);
  await eventually(() => xdotool("getwindowname"), "O to move - Tic-Tac-Toe");
  xdotool("mousemove", "116", "206", "click", "1");
  await game.says("O played 1.");
});
