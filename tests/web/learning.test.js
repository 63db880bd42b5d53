// Puzzles, clocks and the biggest board, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readFileSync } from "node:fs";
import { PHONE, eventually, setUp } from "./harness.js";

const PUZZLES = readFileSync(new URL("../../assets/puzzles.tsv", import.meta.url), "utf8").split("\n").map((row) => row.split("\t"));

test("a puzzle's link opens it, and solving it is kept through a reload", async (t) => {
  const [id, , , , solution] = PUZZLES.find(([, board, , winsIn]) => board === "classic" && winsIn === "1");
  const game = await (await setUp(t, PHONE)).open(`#puzzle-${id}-end`);
  await game.says("Win with this move.");
  await game.tap(Number(solution));
  await game.says("Solved!");
  await eventually(async () => (await game.save())?.achievements?.puzzles[0]?.solved, true);
  await game.reload();
  await game.tap(/Learn$/);
  await game.button(/1 of \d+ solved/).waitFor();
});

test("a reload stays in a lesson", async (t) => {
  const game = await (await setUp(t, PHONE)).open("#lesson-classic-end");
  await game.says("1 of 4");
  await eventually(() => new URL(game.page.url()).hash, "#lesson-classic-end");
  await game.reload();
  await game.says("1 of 4");
});

test("a clock starts once both have moved, and stands still while a sheet is open", async (t) => {
  const game = await (await setUp(t, PHONE)).open();
  const card = () => game.button(/^Player 1,/).textContent();
  await game.tap(/Choose a game$/, "Clock: 1+0", "Play", 5, 1);
  await eventually(async () => /Time left: 5\d seconds/.test(await card()), true);
  await game.tap("Menu");
  const thought = async () => (await game.save()).games[0].clock.this_turn;
  await eventually(async () => (await thought()) > 0, true);
  const before = await thought();
  await game.page.waitForTimeout(1500);
  assert.equal(await thought(), before);
});

test("on 15x15 a finger aims, the aim is nudged, and a second tap plays", async (t) => {
  const game = await (await setUp(t, { ...PHONE, viewport: { width: 360, height: 640 } })).open("#15x15-h8-end");
  await game.tap("Cell i9, empty");
  await game.tap("Aim further right");
  await game.tap("Cell j9, empty");
  await game.says("O played j9.");
});
