// Links, and the save in localStorage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setUp } from "./harness.js";

const SAVE = readFileSync(new URL("../fixtures/save-v1.json", import.meta.url), "utf8");
const saved = (game, key = "tic-tac-toe") => game.page.evaluate((key) => localStorage.getItem(key), key);
const withSave = (save) => `localStorage.getItem("tic-tac-toe") ?? localStorage.setItem("tic-tac-toe", ${JSON.stringify(save)})`;

test("a link opens for two people, is copied, survives a reload and leaves the save alone", async (t) => {
  const game = await setUp(t, { script: withSave(SAVE), permissions: ["clipboard-read", "clipboard-write"] });
  await game.open("#moves=5,1,9");
  await game.says("X played 9. O to move (Player 2).");
  await game.click(3, "Menu", "Copy link");
  await game.says("Link copied.");
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), `${game.host.url}#moves=5,1,9,3`);

  await game.reload();
  await game.says("O played 3. X to move (Player 1).");
  await game.page.goto(`${game.host.url}#variant=Ultimate&moves=51%2C15%2059`);
  await game.says("X played 59.");
  assert.equal(await saved(game), SAVE);

  await game.click("Menu", "Back to my game");
  await game.says("X played 9. O to move (You).");
  assert.equal(game.page.url(), game.host.url);
});

test("a bad link gets a message and a playable board", async (t) => {
  const game = await (await setUp(t)).open("#moves=5,5");
  await game.says('That link does not work: move 2 ("5"): cell 5 is taken.');
  for (const [fragment, message] of [
    ["#moves=<img/src=x>", '("<img/src=x>"): not a number'],
    ["#variant=chess", "its variant is not classic or ultimate"],
    ["#%E0%A4%A", "it names no moves"],
  ]) {
    await game.page.goto(game.host.url + fragment);
    await game.says(message);
  }
  assert.equal(await game.page.locator("#stage img").count(), 0);
  await game.click(5);
  await game.hasTitle("O to move");
});

test("a damaged save is kept aside, and the next game comes back after a reload", async (t) => {
  const game = await (await setUp(t, { script: withSave("{oops") })).open();
  await game.says("Your save is damaged, so it is kept aside as tic-tac-toe-kept-1.");
  await game.keys("5");
  await game.hasTitle("O to move");
  await game.reload();
  await game.says("X played 5. O to move (Player 2). Welcome back!");
  assert.equal(await saved(game, "tic-tac-toe-kept-1"), "{oops");
});

test("with storage blocked it says so once and plays on", async (t) => {
  const script = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`;
  const game = await (await setUp(t, { script })).open();
  await game.keys("5");
  await game.says("The game cannot be saved here");
  await game.keys("1");
  await game.eventually(() => game.page.getByRole("status").textContent(), "O played 1. X to move (Player 1).");
});
