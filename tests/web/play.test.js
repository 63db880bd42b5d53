// Playing: by mouse, by touch, by keyboard and with a screen reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLUE, NIGHT, PHONE, WHITE, eventually, setUp } from "./harness.js";

const LONG_GAME = "47 79 92 26 65 55 58 86 63 31 13 36 64 48 81 14 45 59 96 61 11 12 28 83 32 23 34 41 15 53";

test("a win and a rematch by mouse", async (t) => {
  const game = await (await setUp(t)).open();
  await game.hasTitle("X to move");
  await game.click(1, 4, 2, 5, 3);
  await game.hasTitle("X wins");
  await game.says("Player 1 wins. Score: Player 1 (X) 1");
  const [x, y] = await game.centre(1);
  await game.shows([x + 50, y + 30], BLUE);
  await game.click("Rematch");
  await game.hasTitle("X to move");
  await game.shows([x + 50, y + 22], WHITE);
});

test("on a phone one tap is one move, upright and sideways", async (t) => {
  const game = await (await setUp(t, PHONE)).open();
  const canvasSize = () => game.page.evaluate(() => [canvas.width, canvas.height]);
  await eventually(canvasSize, [780, 1688]);
  await game.tap(1, 4, 2);
  await game.says("X played 2. O to move (Player 2).");

  await game.page.setViewportSize({ width: 844, height: 390 });
  await eventually(canvasSize, [1688, 780]);
  await eventually(async () => (await game.centre(5)).map(Math.round), [422, 195]);
  await game.tap(5, 3);
  await game.hasTitle("X wins");
  const [x, y] = await game.centre(3);
  await game.shows([x + 44, y + 28], BLUE);
});

test("Ultimate takes two taps, and the computer replies", async (t) => {
  const game = await (await setUp(t, { ...PHONE, viewport: { width: 360, height: 640 } })).open();
  await game.tap(/Choose a game$/, "Board: Ultimate", "Against: Computer", /^Level 4/, "Play");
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

  for (const label of ["Play the computer", "Try Ultimate", "Undo", "Hint", "New game", "Menu"]) {
    await game.keys("Tab");
    await game.hasFocusOn(label);
  }
  // Enter is ignored for the first half second of a game.
  await game.page.waitForTimeout(700);
  await game.keys("Enter");
  await game.hasFocusOn("Play");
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
  await game.says("The game turned at move 2.");
  await press("Next");
  await game.says("Player 2 played 4, which decided the game.");
  for (const name of ["Done", "Menu", "Settings", "Theme: Dark"]) await press(name);
  await eventually(() => game.button("Theme: Dark").getAttribute("aria-pressed"), "true");
  await press("Done");
  await game.shows([2, 2], NIGHT);
});

test("the pointer that a browser makes up before a screen reader's click plays nothing, wherever it is", async (t) => {
  const game = await (await setUp(t)).open();
  const [clientX, clientY] = await game.centre(9);
  for (const [name, pointerId] of [["Cell 1, empty", 1], ["Cell 2, empty", -1]]) {
    for (const type of ["pointerdown", "pointerup", "click"]) {
      await game.button(name).dispatchEvent(type, { clientX, clientY, pointerId, pointerType: "mouse" });
    }
  }
  await game.says("O played 2.");
  await game.button("Cell 9, empty").waitFor();
});

test("a screen reader that explores by touch finds each cell and button", async (t) => {
  const game = await (await setUp(t, PHONE)).open();
  for (const [name, label] of [[1, "Cell 1, empty"], [9, "Cell 9, empty"], ["Hint", "Hint"], ["Menu", "Menu"]]) {
    const found = await game.page.evaluate(([x, y]) => document.elementFromPoint(x, y).textContent, await game.centre(name));
    assert.equal(found, label);
  }
});

test("a swipe or a pinch plays nothing, and a zoomed page pans with one finger", async (t) => {
  const game = await (await setUp(t, PHONE)).open();
  const viewport = () => game.page.evaluate(() => ({ scale: visualViewport.scale, left: visualViewport.offsetLeft }));
  const steps = (place) => Array.from({ length: 9 }, (_, step) => place(step));
  await game.tap(1);
  const [[x, y], [left, low]] = [await game.centre(5), await game.centre("New game")];
  await game.touch(...steps((step) => [[x + 4 * step, y]]));
  await game.touch(...steps((step) => [[left + 4 * step, low]]));
  await game.touch(...steps((step) => [[x - 20 - 10 * step, y], [x + 20 + 10 * step, y]]));
  await eventually(async () => (await viewport()).scale > 1.5, true);

  const before = await viewport();
  await game.touch(...steps((step) => [[x + 10 * step, y]]));
  await eventually(async () => (await viewport()).left < before.left - 10, true);
  await game.keys("9");
  await game.says("O played 9.");
  assert.equal(await game.page.getByRole("button", { name: /empty$/ }).count(), 7);
});

test("a name is typed into a real input; Enter goes on to the next, and a pasted newline stays out", async (t) => {
  const game = await (await setUp(t, { permissions: ["clipboard-read", "clipboard-write"] })).open();
  await game.click(/Change names/);
  await game.hasFocusOn("Player 1");
  await game.page.keyboard.type("Zoë");
  await game.keys("Enter");
  await game.hasFocusOn("Player 2");
  await game.page.evaluate(() => navigator.clipboard.writeText("Jo\nAnn\n"));
  await game.keys("Control+v Enter");
  await game.says("X to move (Zoë).");
  await game.hasTitle("X to move");
  await eventually(async () => (await game.save())?.names, ["Zoë", "Jo Ann"]);
});

test("on a phone held sideways, a name that is too long is marked, with the reason in view", async (t) => {
  const game = await (await setUp(t, { ...PHONE, viewport: { width: 568, height: 232 } })).open();
  await game.tap(/^Player 1, .*Change names/);
  await game.hasFocusOn("Player 1");
  const field = game.page.getByRole("textbox", { name: "Player 1" });
  const mark = () => field.evaluate((input) => [input.ariaInvalid, getComputedStyle(input).borderColor]);
  await game.page.keyboard.insertText("n".repeat(21));
  await game.tap("Save");
  await eventually(mark, ["true", "rgb(173, 31, 23)"]);
  await eventually(async () => (await game.page.locator("#elements p").getByText(/too long/i).boundingBox()).height > 12, true);
  await game.hasFocusOn("Player 1");
  await game.keys("Backspace");
  await eventually(mark, [null, "rgb(140, 133, 118)"]);
});

test("an Ultimate review fills in, and marks a mistake", async (t) => {
  const game = await (await setUp(t)).open(`#ultimate-${LONG_GAME.replaceAll(" ", "-")}-end`);
  await game.click("Menu", "Review this game");
  await eventually(async () => !(await game.spoken()).includes("Judging") && game.button("Next mistake").getAttribute("aria-disabled"), null);
  await game.keys("n");
  await eventually(async () => /was better|would have kept/.test(await game.spoken()), true);
});
