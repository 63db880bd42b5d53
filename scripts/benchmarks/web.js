// Times the web build in headless Chromium. The argument is the game's server.

import { readFileSync, readdirSync } from "node:fs";
import { DIST, eventually, setUp } from "../../tests/web/harness.js";
import { run, scratch } from "../../tests/web/processes.js";

const ROUNDS = 5;
const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const FIFTY_MOVES = readFileSync(new URL("fifty-moves.txt", import.meta.url), "utf8").trim().replaceAll(" ", "-");

/** Runs `work` as a test would be run, with what it starts ending afterwards. */
async function tidily(work) {
  const endings = [];
  try {
    return await work({ after: (ending) => endings.push(ending) });
  } finally {
    for (const ending of endings.reverse()) await ending();
  }
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", LINE);
}

/** With no page around it. The emulated line delivers less than its nominal rate. */
async function bareDownload(scope, host) {
  const { page } = await setUp(scope, { host, expectsErrors: true });
  await page.goto(`${host.url}online.json`);
  await slowDown(page);
  const file = `${readdirSync(DIST).find((name) => /^\d+$/.test(name))}/game_bg.wasm`;
  return seconds(() => page.evaluate(async (file) => void (await (await fetch(file)).arrayBuffer()), file));
}

/** Until a key has made a move, which shows that the board is playable. */
async function visit(game, cell) {
  await slowDown(game.page);
  return seconds(async () => {
    await game.open();
    await game.keys(cell);
    await game.says(`played ${cell}.`);
  });
}

async function round(scope, host) {
  const times = { "The game's file alone": await tidily((scope) => bareDownload(scope, host)) };
  const first = await setUp(scope, { host, serviceWorkers: "allow" });
  times["First visit"] = await visit(first, "5");
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const second = await first.newTab();
  await first.page.close();
  times["Second visit"] = await visit(second, "1");

  await second.open(`#ultimate-${FIFTY_MOVES}-end`);
  await second.says("played 35.");
  await second.click("Menu");
  times["Judging a game of 50 moves"] = await seconds(async () => {
    await second.page.mouse.click(...(await second.centre("Review this game")));
    await second.says("Judging");
    await eventually(async () => (await second.spoken()).includes("Judging"), false);
  });
  return times;
}

await tidily(async (scope) => {
  const server = run(scope, process.argv[2], ["--listen", "127.0.0.1:0", "--web", DIST, "--data", scratch()]);
  const host = { url: await server.line("Listening on ") };
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await tidily((scope) => round(scope, host)));
  for (const measure of Object.keys(rounds[0])) {
    const times = rounds.map((round) => round[measure]).sort((a, b) => a - b);
    console.log(`${measure}: median ${times[ROUNDS >> 1].toFixed(2)} s, slowest ${times.at(-1).toFixed(2)} s`);
  }
});
