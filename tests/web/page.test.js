// The page around the game: loading, failing, sleeping, sound and working offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLUE, NIGHT, PAPER, eventually, serve, setUp } from "./harness.js";

const alerts = (game, text) => game.page.getByRole("alert").getByText(text).waitFor();

test("a failed download gets a message in the game's colours, and a way on", async (t) => {
  const game = await setUp(t, { colorScheme: "dark", expectsErrors: true });
  game.host.alter = (path, body) => (path.endsWith(".wasm") ? undefined : body);
  await game.page.goto(game.host.url);
  await alerts(game, "could not be downloaded");
  await game.shows([2, 2], NIGHT);

  game.host.alter = (_, body) => body;
  await game.button("Try again").click();
  await game.hasTitle("X to move");
  assert.equal(await game.page.evaluate(() => progress.position), 1);
});

test("a file that is cut short is blamed on the connection, and code that cannot be read on the browser", async (t) => {
  const game = await setUp(t, { expectsErrors: true });
  for (const [ending, spoil, message] of [
    [".wasm", (body) => body.subarray(0, 1e6), "could not be downloaded"],
    [".wasm", (body) => Buffer.from(body).fill(0xff, 8, 16), "too old"],
    ["bridge.js", (body) => `${body} syntax from the future`, "too old"],
  ]) {
    game.host.alter = (path, body) => (path.endsWith(ending) ? spoil(body) : body);
    await game.page.goto(game.host.url);
    await alerts(game, message);
  }
});

test("it plays in a frame on another site, as on itch.io", async (t) => {
  const game = await setUp(t);
  const frameTag = `<link rel="icon" href="data:,"><iframe src="${game.host.url}index.html" width="480" height="640"></iframe>`;
  const site = await serve();
  t.after(site.close);
  site.alter = () => frameTag;
  game.ownSites.push(site.url.replace("127.0.0.1", "localhost"));
  await game.page.goto(game.ownSites.at(-1));
  const frame = game.page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Cell 5, empty" }).click();
  await frame.getByRole("status").getByText("X played 5.").waitFor();
  await game.keys("1");
  await frame.getByRole("status").getByText("O played 1.").waitFor();
});

test("without WebGL2 it says so", async (t) => {
  const game = await setUp(t, { flags: ["--disable-webgl2"] });
  await game.page.goto(game.host.url);
  await alerts(game, "needs WebGL2");
});

test("after a lost graphics context the game can be carried on", async (t) => {
  const game = await (await setUp(t)).open();
  await game.keys("5");
  await game.hasTitle("O to move");
  await game.page.waitForTimeout(1000);
  await game.page.evaluate(() => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await alerts(game, "graphics");
  await game.button("Try again").click();
  await game.ready();
  await game.shows(await game.centre(5), BLUE);
});

test("after a panic or an error in the renderer, the page says so and offers to try again", async (t) => {
  const game = await (await setUp(t, { expectsErrors: true, expectsCrash: true })).open();
  for (const sabotage of [
    // The game cannot make a date of this, and panics.
    () => (Date.prototype.getTime = () => 1e300),
    () => (WebGL2RenderingContext.prototype.viewport = () => null.broken),
  ]) {
    await game.page.evaluate(`void (${sabotage})()`);
    await game.keys("1 2");
    await alerts(game, "The game has stopped");
    await game.button("Try again").click();
    await game.page.waitForLoadState();
    await game.ready();
  }
});

test("a window too big for the GPU is stretched, and clicks stay true", async (t) => {
  const script = () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  };
  const game = await (await setUp(t, { script, viewport: { width: 2600, height: 700 } })).open();
  await eventually(async () => Math.abs((await game.centre(5))[0] - 1300) < 2, true);
  await game.click(9);
  await game.says("X played 9.");
  await game.shows(await game.centre(9), BLUE);
});

test("it follows dark mode, starts muted, sounds when asked, and sleeps when idle", async (t) => {
  const script = () => {
    window.counts = { draws: 0, sounds: 0 };
    const count = (prototype, method, name) => {
      const original = prototype[method];
      prototype[method] = function (...args) {
        counts[name] += 1;
        window.audio = this.context ?? window.audio;
        return original.apply(this, args);
      };
    };
    count(WebGL2RenderingContext.prototype, "drawArrays", "draws");
    count(WebGL2RenderingContext.prototype, "drawArraysInstanced", "draws");
    count(AudioBufferSourceNode.prototype, "start", "sounds");
  };
  const game = await (await setUp(t, { script })).open();
  const count = (name) => game.page.evaluate((name) => counts[name], name);
  await game.shows([2, 2], PAPER);
  await game.page.emulateMedia({ colorScheme: "dark" });
  await game.shows([2, 2], NIGHT);

  await game.keys("1 m 2");
  await game.says("O played 2.");
  await eventually(() => count("sounds"), 1);
  await eventually(() => game.page.evaluate(() => audio.currentTime > 0 && audio.state), "suspended");

  assert.ok((await count("draws")) > 0);
  await eventually(async () => {
    const before = await count("draws");
    await game.page.waitForTimeout(1500);
    return (await count("draws")) - before;
  }, 0);
});

test("it asks for lasting storage once, when a game ends", async (t) => {
  const script = () => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked < 0;
  };
  const game = await (await setUp(t, { script })).open();
  const asked = () => game.page.evaluate(() => window.asked);
  await game.keys("1 4 2 5");
  await game.says("O played 5.");
  assert.equal(await asked(), 0);
  await game.keys("3 r 1 4 2 5 3");
  await game.says("Score: Player 1 (X) 2");
  assert.equal(await asked(), 1);
});

test("it works offline, and a new build replaces the cached one", async (t) => {
  const game = await (await setUp(t, { serviceWorkers: "allow" })).open();
  const builds = () => game.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  const [first] = await builds();
  const devtools = await game.page.context().newCDPSession(game.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  game.host.alter = (path, body) => (/^(index.html|service-worker.js)$/.test(path) ? `${body}`.replaceAll(first, `next-${first}`) : body);
  await game.reload();
  await eventually(builds, [`next-${first}`]);

  game.host.close();
  await game.reload();
  await game.click(5);
  await game.hasTitle("O to move");
  assert.match(await game.page.content(), /next-/);
});

test("if an update's download is cut, the cached game starts", async (t) => {
  const game = await (await setUp(t, { serviceWorkers: "allow", expectsErrors: true })).open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  const build = await game.page.evaluate(async () => (await caches.keys())[0].split(" ").pop());
  await game.click(5);
  await game.hasTitle("O to move");

  const asked = [];
  game.host.alter = (path, body) => {
    asked.push(path);
    if (path.endsWith(".wasm")) return body.subarray(0, 1e6);
    return path === "index.html" ? `${body}`.replaceAll(build, `next-${build}`) : body;
  };
  await game.reload();
  assert.ok(asked.includes(`next-${build}/game_bg.wasm`));
  await game.click(1);
  await game.says("O played 1.");
  await game.shows(await game.centre(5), BLUE);
});
