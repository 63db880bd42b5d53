// A tab that is really hidden, behind another. It gets no animation frames.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { ORANGE, eventually, nearly } from "./harness.js";
import { openTab } from "./headed.js";
import { program, run, scratch, startServer } from "./processes.js";

const RED = [0xe5, 0x32, 0x2d];

/** Runs in the page. Each of the game's frames hands its commands to the GPU, and so makes a fence. */
function countWork() {
  window.counts = { frames: 0, draws: 0, sounds: 0 };
  const count = (prototype, method, name) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      window.counts[name] += 1;
      return original.apply(this, args);
    };
  };
  count(WebGL2RenderingContext.prototype, "fenceSync", "frames");
  count(WebGL2RenderingContext.prototype, "drawArrays", "draws");
  count(WebGL2RenderingContext.prototype, "drawArraysInstanced", "draws");
  count(AudioBufferSourceNode.prototype, "start", "sounds");
}

// These run in the page too.
const counts = () => window.counts;
const title = () => document.title;
const icon = () => document.querySelector("link[rel=icon]").getAttribute("href").replace(/.*\/(?=icon-192)/, "");
const savedMoves = () => JSON.parse(localStorage.getItem("tic-tac-toe")).games.find(({ live }) => live).moves;
const notifications = async () => (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body);
const loseGraphics = () => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();

/** A game that a terminal has started as X, and a tab that is to join it. */
async function setUp(t) {
  const host = await startServer(t, scratch());
  const friend = run(t, program("tic-tac-toe-cli"), ["--invite", "--server", host.url]);
  const link = await friend.line("Link: ");
  return { tab: await openTab(t, countWork), link, play: (cell) => friend.stdin.write(`${cell}\n`) };
}

test("a hidden tab follows a live game with its title, icon, sound and save, draws nothing, and sleeps in between", async (t) => {
  const { tab, link, play } = await setUp(t);
  await tab.open(link);
  await tab.says("X to move (Friend).");
  await tab.key("m");
  await tab.has(() => JSON.parse(localStorage.getItem("tic-tac-toe")).sound, true);
  await tab.hide();
  assert.equal(await tab.read(icon), "icon-192.png");
  const before = await tab.read(counts);

  play(5);
  await tab.has(title, "O to move - Tic-Tac-Toe");
  await tab.has(savedMoves, "5");
  await tab.has((sounds) => window.counts.sounds > sounds, true, before.sounds);
  const { data, width } = PNG.sync.read(Buffer.from((await tab.read(icon)).split(",")[1], "base64"));
  assert.deepEqual(nearly(data.subarray(4 * (width * (width / 4) + (3 * width) / 4)), RED), RED);
  await eventually(async () => {
    const { frames } = await tab.read(counts);
    await sleep(1500);
    return (await tab.read(counts)).frames - frames;
  }, 0);
  const after = await tab.read(counts);
  assert.ok(after.frames > before.frames);
  assert.deepEqual([await tab.read(() => document.hidden), after.draws], [true, before.draws]);

  await tab.show();
  await tab.shows(5, ORANGE);
  await tab.key("1");
  await tab.has(icon, "icon-192.png");
});

test("a move in a game that is not on show brings a notification, whose click leads there", async (t) => {
  const { tab, link, play } = await setUp(t);
  await tab.allowNotifications();
  await tab.open(link);
  await tab.says("X to move (Friend).");
  await tab.has(() => Boolean(navigator.serviceWorker.controller), true);
  await tab.press("Menu");
  await tab.press("Play on this device");
  await tab.says("X to move (Player 1).");
  await tab.hide();

  play(5);
  await eventually(async () => /Friend/.test(await tab.read(notifications)), true);
  await tab.has(savedMoves, "5");
  await tab.clickNotification();
  await tab.says("X played 5. O to move (You).");
  await tab.has(notifications, []);
});

test("a tab that opens hidden joins the game, and one that loses its graphics while hidden comes back", async (t) => {
  const { tab, link, play } = await setUp(t);
  const loadedAt = () => performance.timeOrigin;
  await tab.hide();
  await tab.open(link);
  await tab.says("X to move (Friend).");
  const firstLoad = await tab.read(loadedAt);

  await tab.read(loseGraphics);
  play(5);
  await tab.has(title, "O to move - Tic-Tac-Toe");
  assert.equal(await tab.read(loadedAt), firstLoad);
  await tab.show();
  await tab.has((first) => performance.timeOrigin > first, true, firstLoad);
  await tab.says("X played 5. O to move (You).");
  await tab.shows(5, ORANGE);

  // A GPU that fails at every launch gets a message, and not a loop of reloads.
  await tab.read(loseGraphics);
  await tab.has(() => document.getElementById("message").textContent.includes("graphics"), true);
});
