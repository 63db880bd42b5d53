// The browser's language, a chosen one, and names in other scripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, setUp } from "./harness.js";

const language = (game) => game.page.evaluate(() => [document.documentElement.lang, document.documentElement.dir]);

/** The folders of the languages and fonts that the host is asked for. */
function onDemand(game) {
  const asked = new Set();
  game.host.alter = (path, body) => {
    const folder = path.match(/languages\/[^/]+|names\/[^.]+/);
    if (folder) asked.add(folder[0]);
    return body;
  };
  return () => [...asked];
}

test("the page and the game speak the browser's language from the start, and fetch only that", async (t) => {
  const script = () => {
    window.said = new Set();
    new MutationObserver(() => window.said.add(document.getElementById("announcement")?.textContent)).observe(document, { subtree: true, childList: true });
  };
  const game = await setUp(t, { ...PHONE, locale: "ar-EG", script });
  const asked = onDemand(game);
  await game.open();
  assert.deepEqual(await language(game), ["ar", "rtl"]);
  assert.deepEqual(asked(), ["languages/ar"]);
  assert.doesNotMatch(await game.page.evaluate(() => [...window.said].join(" ")), /[a-z]/);
  await game.keys("5");
  await game.hasTitle("O to move");
});

test("a failed download is told in the browser's language", async (t) => {
  const game = await setUp(t, { locale: "es-MX", expectsErrors: true });
  game.host.alter = (path, body) => (path.endsWith(".wasm") ? undefined : body);
  await game.page.goto(game.host.url);
  await game.page.getByRole("alert").getByText(/conexión/).waitFor();
});

test("a language from Settings comes at once, and is there offline; one that cannot be fetched says so", async (t) => {
  const game = await (await setUp(t, { serviceWorkers: "allow", expectsErrors: true })).open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  game.host.alter = (path, body) => (path.includes("languages/fr") ? undefined : body);
  await game.click("Menu", "Settings", /^Language/, "Français");
  await game.says("That language could not be downloaded.");
  await game.click("Menu", "Settings", /^Language/, "Deutsch");
  await eventually(() => language(game), ["de", "ltr"]);
  await eventually(async () => (await game.save()).language, "de");

  game.host.close();
  await game.click("Italiano");
  await game.says("Die Sprache ließ sich nicht laden.");
  await eventually(async () => (await game.save()).language, "de");
  await game.reload();
  await game.button("Tipp").waitFor();
});

test("an English visitor fetches no font until a name needs one", async (t) => {
  const game = await setUp(t);
  const asked = onDemand(game);
  await game.open();
  await game.click(/Change names/);
  await game.hasFocusOn("Player 1");
  assert.deepEqual(asked(), []);
  await game.page.keyboard.insertText("明");
  await game.click("Save");
  await game.says("X to move (明).");
  await eventually(asked, ["names/6600-67ff"]);
});
