// Fingers as wide as real ones, off the middle of things and in the gaps between them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.js";

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** Runs in the page. Whatever a finger does, none of the page's buttons may be clicked. */
function countClicks() {
  window.clicked = [];
  addEventListener("click", ({ target }) => target.matches("button") && window.clicked.push(target.textContent), true);
}

test("at Ultimate a tap near a cell's edge aims at that cell, and one in a gap plays nothing", async (t) => {
  const game = await (await setUp(t, { ...phone(390, 720), script: countClicks })).open("#ultimate-end");
  const cell = (board, number) => `Board ${board}, cell ${number}, empty`;
  await game.button(cell(5, 5)).waitFor();
  for (let edge = 0; edge < 4; edge += 1) {
    for (const number of [1, 5, 6, 8]) {
      await game.tapAt((await game.edges(cell(5, number)))[edge]);
      await game.says(`Tap again to play here. It sends O to board ${number}.`);
    }
  }
  const [[left, y], [right]] = [await game.centre(cell(4, 6)), await game.centre(cell(5, 4))];
  await game.tapAt([(left + right) / 2, y]);
  await game.frames();
  assert.equal(await game.button(/empty$/).count(), 81);
  assert.deepEqual(await game.page.evaluate(() => window.clicked), []);
});

test("a sheet scrolls from a heading, a gap between rows or a field", async (t) => {
  const game = await (await setUp(t, phone(568, 232))).open();
  const top = async (element) => (await element.boundingBox()).y;
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const text = (words) => game.page.locator("#elements").getByText(words, { exact: true });
  /** Up from where `start` says, and then down again to the top. */
  const swipe = async (marker, start) => {
    const [[x, y], before] = [await start(), await top(marker)];
    await game.touch(...[0, 10, 20, 30].map((rise) => [[x, y - rise]]));
    await eventually(async () => (await top(marker)) < before - 10, true);
    await game.touch(...[0, 20, 40, 60].map((fall) => [[x, y + fall]]));
    await eventually(() => top(marker), before);
  };

  await game.tap("Menu", "Settings");
  const row = game.button(/^Language/);
  await swipe(row, async () => {
    const { x, y, width, height } = await row.boundingBox();
    return [x + width / 2, y + height + 3];
  });
  await game.tap("Done", /^Player 1, .*Change names/);
  const field = game.page.getByRole("textbox", { name: "Player 1" });
  await swipe(field, async () => middle(await text("Player 1").boundingBox()));
  await swipe(field, async () => middle(await field.boundingBox()));
});

test("a tap on a field puts the caret in it, and one beside it does not", async (t) => {
  const game = await (await setUp(t, phone(390, 720))).open();
  await game.tap(/^Player 1, .*Change names/);
  await game.hasFocusOn("Player 1");
  const { x, y, width } = await game.page.getByRole("textbox", { name: "Player 2" }).boundingBox();
  await game.tapAt([x + width / 2, y - 3]);
  await game.pause();
  await game.hasFocusOn("Player 1");
  await game.tapAt([x + width / 2, y + 3]);
  await game.hasFocusOn("Player 2");
});

test("a double tap on the menu's Done only closes the menu, however long a frame takes", async (t) => {
  const game = await (await setUp(t, { ...phone(320, 568), script: countClicks })).open();
  await game.tap(5);
  const newGame = await game.area("New game");
  const isClosed = () => game.button("New game").waitFor();
  const nothing = async () => {};
  // The frame that closes the menu comes after both taps, between them, or during the second.
  for (const [between, during] of [[nothing, nothing], [() => isClosed().then(() => game.pause()), nothing], [nothing, isClosed]]) {
    await game.tap("Menu", "Help");
    const spot = [newGame.x + 20, (await game.centre("Done"))[1]];
    assert.ok(spot[1] > newGame.y && spot[1] < newGame.y + newGame.height, "Done lies over New game");
    const start = Date.now() - 300;
    await game.fingers("touchStart", [spot], start);
    await game.fingers("touchEnd", [], start + 50);
    await between();
    await game.fingers("touchStart", [spot], start + 200);
    await during();
    await game.fingers("touchEnd", [], start + 250);
    await isClosed();
    await game.pause();
    await game.says("X played 5.");
  }
  assert.deepEqual(await game.page.evaluate(() => window.clicked), []);
});
