// Live play, with the real server, terminal and window. PROGRAMS names the folder that they are in.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST, eventually, setUp } from "./harness.js";
import { run, scratch, virtualDisplay } from "./processes.js";

const program = (name) => join(process.env.PROGRAMS, name);

async function startServer(t, data, address = "127.0.0.1:0") {
  const child = run(t, program("tic-tac-toe-server"), ["--listen", address, "--web", DIST, "--data", data]);
  return { child, url: await child.line("Listening on ") };
}

async function invite(game) {
  await game.click(/Choose a game$/, "Against: Online", "Invite");
  return game.page.getByText(/^http.*#live-/).last().textContent();
}

test("two browsers play through a reload and a killed server, and a name stays text", async (t) => {
  const data = scratch();
  const host = await startServer(t, data);
  // A browser logs each connection that fails.
  const ann = await (await setUp(t, { host, expectsErrors: true })).open();
  await ann.click(/Change names$/);
  await ann.hasFocusOn("Player 1");
  await ann.page.keyboard.type("<img src=x>\n");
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
