// Links, and the save in localStorage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, WHITE, eventually, setUp } from "./harness.js";

const SAVE = readFileSync(new URL("../fixtures/save-v1.json", import.meta.url), "utf8");
const saved = (game, key = "tic-tac-toe") => game.page.evaluate((key) => localStorage.getItem(key), key);
const withSave = (save) => `localStorage.getItem("tic-tac-toe") ?? localStorage.setItem("tic-tac-toe", ${JSON.stringify(save)})`;

test("a link opens as a position for X and O, is copied, survives a reload and leaves the player's game alone", async (t) => {
  const game = await setUp(t, { script: withSave(SAVE), permissions: ["clipboard-read", "clipboard-write"] });
  await game.open("#moves=5,1,9).");
  await game.says("X played 9. O to move (Player O).");
  await game.click(3, "Menu", "Copy link");
  await game.says("Link copied.");
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), `${game.host.url}#classic-5-1-9-3-end`);

  await game.reload();
  await game.says("O played 3. X to move (Player X).");
  await game.page.goto(`${game.host.url}#variant=Ultimate&amp;moves=51%2C15%2059`);
  await game.says("X played 59.");

  await game.click("Menu", "Back to my game");
  await game.says("X played 9. O to move (You).");
  await eventually(() => game.page.url(), game.host.url);
  assert.deepEqual(JSON.parse(await saved(game)).games.map(({ moves }) => moves), ["51 15", "1 5 9", "5 1 9 3", "51 15 59"]);
});

test("the browser's Back closes a sheet, and goes from a link to the player's own game", async (t) => {
  const game = await (await setUp(t)).open();
  await game.keys("5");
  await game.page.goto(`${game.host.url}#ultimate-55-end`);
  await game.says("X played 55.");
  await game.click("Menu");
  await game.button("Done").waitFor();
  await game.page.goBack();
  await game.says("X played 55.");
  await game.page.goBack();
  await game.says("X played 5. O to move");
  assert.equal(game.page.url(), game.host.url);

  // A sheet that is closed in the game leaves no entry behind.
  await game.click("Menu", "Done");
  await eventually(() => game.page.evaluate(() => Boolean(history.state?.depth)), false);
});

test("Esc and Back each close one question, sheet or review, and Back adds no entry that a browser would skip", async (t) => {
  const game = await (await setUp(t)).open();
  await game.keys("1 4 2 5 3");
  await game.click("Review");
  await game.page.evaluate(() => {
    const { pushState } = history;
    window.pushes = 0;
    history.pushState = (...args) => ((window.pushes += 1), pushState.apply(history, args));
  });
  const depth = () => game.page.evaluate(() => history.state.depth);
  for (const close of [() => game.keys("Escape"), () => game.page.goBack()]) {
    await game.keys("?");
    await game.click("Settings", "Reset score");
    await eventually(depth, 3);
    await close();
    await game.hasFocusOn("Reset score");
    await eventually(depth, 2);
    await close();
    await game.says("Move 2 of 5.");
    await eventually(depth, 1);
  }
  await game.page.goBack();
  await game.button("Rematch").waitFor();
  assert.deepEqual([game.page.url(), await game.page.evaluate(() => window.pushes)], [game.host.url, 4]);
});

test("games are exported to a file and imported in another browser, and a bad file is refused", async (t) => {
  const here = await (await setUp(t)).open();
  await here.keys("1 4 2 5 3 r 5");
  await here.says("X played 5.");
  const [download] = await Promise.all([here.page.waitForEvent("download"), here.click("Menu", "Games", "Export all games")]);
  assert.equal(download.suggestedFilename(), "tic-tac-toe-games.json");
  const exported = readFileSync(await download.path());

  const there = await (await setUp(t, PHONE)).open();
  for (const [buffer, message] of [
    [exported, "2 games were added to Games."],
    [exported, "That file has no new games."],
    [Buffer.from("1 4 2"), "that is not a file of exported games."],
    [Buffer.alloc(5e6, " "), "that file is over 4 MB."],
  ]) {
    await there.tap("Menu", "Games");
    const [picker] = await Promise.all([there.page.waitForEvent("filechooser"), there.tap("Import games")]);
    await picker.setFiles({ name: "games.json", mimeType: "application/json", buffer });
    await there.says(message);
  }
  assert.deepEqual((await there.save()).games.map(({ moves }) => moves).sort(), ["1 4 2 5 3", "5"]);
});

test("on a phone, a double tap on Copy link is one action and leaves a clean board", async (t) => {
  const game = await (await setUp(t, { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] })).open();
  const board = async () => game.page.screenshot({ clip: { x: 0, y: 240, width: 390, height: 364 } });
  await game.shows(await game.centre(5), WHITE);
  const clean = await board();
  await game.tap("Menu");
  const [[x, y], start] = [await game.centre("Copy link"), Date.now() - 300];
  for (const [spot, time] of [[[x, y], start], [[x + 10, y], start + 200]]) {
    await game.fingers("touchStart", [spot], time);
    await game.fingers("touchEnd", [], time + 50);
  }
  await game.says("X to move (Player 1). Link copied.");
  await eventually(async () => clean.equals(await board()), true);
});

test("Ctrl+C and Ctrl+V copy and open a game", async (t) => {
  const game = await (await setUp(t, { permissions: ["clipboard-read", "clipboard-write"] })).open();
  await game.keys("5 1");
  await game.says("O played 1.");
  await game.keys("Control+c");
  await game.says("Link copied.");
  await game.keys("r Control+v");
  await game.says("O played 1. X to move (Player X). A shared game");
});

test("a static host offers play by link, and each friend keeps their side through a reload", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const send = async (game) => {
    await game.click("Send link");
    await game.says("Link copied.");
    return new URL(await game.page.evaluate(() => navigator.clipboard.readText())).hash;
  };
  const ann = await (await setUp(t, { permissions })).open();
  await ann.click(/Choose a game$/, "Board: Vanishing", "Against: By link", "Play", 2);
  await ann.says("X played 2.");
  await ann.reload();
  const first = await send(ann);
  assert.match(first, /^#turn-[0-9a-f]+-vanishing-2-end$/);

  const bob = await (await setUp(t, { permissions })).open(first);
  await bob.says("O to move (You).");
  await bob.click(5);
  await ann.open(await send(bob));
  await ann.says("O played 5. X to move (You).");
  await ann.open(first);
  await ann.says("O played 5. X to move (You). The game is further on than that link.");
  assert.deepEqual((await ann.save()).games.map(({ moves }) => moves), ["2 5"]);
});

test("two tabs lose nothing, and each shows the other's results when it comes to the front", async (t) => {
  const first = await (await setUp(t)).open();
  const second = await (await first.newTab()).open();
  await first.page.bringToFront();
  await first.keys("1 4 2 5 3 r 1 4 2 5 3");
  await first.says("Score: Player 1 (X) 2");
  await second.page.bringToFront();
  // Under automation every tab keeps the focus, so the browser does not send this by itself.
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.button(/^Player 1, X, score 2/).waitFor();
  await second.keys("m");
  await eventually(async () => JSON.parse(await saved(second)).sound, true);
  await first.reload();
  await first.says("Score: Player 1 (X) 2");
});

test("a bad link gets a message and a playable board", async (t) => {
  const game = await (await setUp(t)).open("#moves=5,5");
  await game.says('Not opened: move 2 ("5") cannot be played. That cell is taken.');
  for (const [fragment, message] of [
    ["#moves=<img/src=x>", '("<img/src=x>") cannot be played. It is not a number.'],
    ["#variant=chess", "this game has no such board"],
    ["#ultimate-55-5", "cut off"],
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
  await game.says("Your save is damaged. It is kept aside as tic-tac-toe-kept-1.");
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
  await eventually(() => game.spoken(), "O played 1. X to move (Player 1). Three in a row wins.");
});

test("when the browser refuses to change the address, as Safari does, play goes on and the address catches up", async (t) => {
  const game = await (await setUp(t)).open("#classic-5-end");
  await game.says("X played 5.");
  await game.page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many calls", "SecurityError");
    };
  });
  await game.click(1, 9);
  await game.says("X played 9.");
  await game.page.waitForTimeout(1500);
  await game.page.evaluate(() => delete history.replaceState);
  await eventually(() => game.page.url(), `${game.host.url}#classic-5-1-9-end`);
});
