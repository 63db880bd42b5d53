// Playing: by mouse, by touch, by keyboard and with a screen reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLUE, NIGHT, PAPER, PHONE, setUp } from "./harness.js";

test("a win and a rematch by mouse", async (t) => {
  const game = await (await setUp(t)).open();
  await game.hasTitle("X to move");
  await game.click(1, 4, 2, 5, 3);
  await game.hasTitle("X wins");
  await game.says("Player X wins! Score: Player 1 (X) 1");
  const [x, y] = await game.centre(1);
  await game.shows([x + 20, y + 20], BLUE);
  await game.click("Rematch");
  await game.hasTitle("X to move");
  await game.shows([x + 20, y + 20], PAPER);
});

test("on a phone one tap is one move, upright and sideways", async (t) => {
  const game = await (await setUp(t, PHONE)).open();
  const canvasSize = () => game.page.evaluate(() => [canvas.width, canvas.height]);
  await game.eventually(canvasSize, [1170, 2532]);
  await game.tap(1, 4, 2);
  await game.eventually(() => game.page.getByRole("status").textContent(), "X played 2. O to move (Player 2).");

  await game.page.setViewportSize({ width: 844, height: 390 });
  await game.eventually(canvasSize, [2532, 1170]);
  await game.eventually(async () => (await game.centre(5)).map(Math.round), [422, 195]);
  await game.tap(5, 3);
  await game.hasTitle("X wins");
  await game.shows(await game.centre(3), BLUE);
});

test("Ultimate takes two taps, and the computer replies", async (t) => {
  const game = await (await setUp(t, { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 })).open();
  await game.tap("Opponent: Change", "Opponent: Hard", "Board: Ultimate", "Done");
  await game.tap("Board 5, cell 3, empty");
  await game.says("Tap again to play here. It sends O to board 3.");
  await game.tap("Board 5, cell 3, empty");
  await game.says("O played 3");
});

test("the keyboard plays, Tab can leave, and the browser keeps its keys", async (t) => {
  const game = await (await setUp(t)).open();
  await game.hasFocusOn("Cell 5, empty");
  await game.keys("ArrowUp ArrowLeft Enter 4 2 Control+z 2 5 3");
  await game.hasTitle("X wins");
  await game.hasFocusOn("Rematch");
  await game.page.waitForTimeout(700);
  await game.keys("Space");
  await game.hasFocusOn("Cell 1, empty");

  for (const label of ["Undo", "Hint", "New game", "Menu"]) {
    await game.keys("Tab");
    await game.hasFocusOn(label);
  }
  await game.keys("Enter");
  await game.hasFocusOn("Game");
  await game.keys("Escape");
  await game.hasFocusOn("Menu");
  await game.keys("Tab");
  assert.equal(await game.page.evaluate(() => document.activeElement === document.body), true);

  const isLeftAlone = (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
  for (const init of [{ key: "F5" }, { key: "l", ctrlKey: true }, { key: "r", ctrlKey: true }, { key: "ArrowLeft", altKey: true }]) {
    assert.equal(await game.page.evaluate(isLeftAlone, init), true, init.key);
  }
});

test("a screen reader can play through the page's buttons", async (t) => {
  const game = await (await setUp(t)).open();
  const press = (name) => game.button(name).dispatchEvent("click");
  for (const name of ["Cell 1, empty", "Cell 4, empty", "Cell 1, X"]) await press(name);
  await game.says("cell 1 is taken");
  for (const name of ["Cell 2, empty", "Cell 5, empty", "Hint"]) await press(name);
  await game.says("Play 3: it wins the game!");
  for (const name of ["Cell 3, empty", "Review"]) await press(name);
  await game.says("O played 4, which decided the game.");
  for (const name of ["Done", "Menu", "Settings", "Theme: Dark"]) await press(name);
  await game.eventually(() => game.button("Theme: Dark").getAttribute("aria-pressed"), "true");
  await press("Done");
  await game.shows([2, 2], NIGHT);
});
