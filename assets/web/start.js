// Checks the browser, downloads the game and starts it.

import { connect } from "./bridge.js";
import init, * as game from "./game.js";
import { watchGraphics } from "./graphics.js";
import { hostIsServer } from "./host.js";
import { downloadLanguage, listenToLanguages } from "./languages.js";

/** The page has already asked for the game's file. */
export async function start(gameDownload) {
  const largestCanvas = probeGraphics();
  if (!largestCanvas) {
    return fail("page-needs-webgl");
  }
  fitCanvas(largestCanvas);
  watchGraphics(() => fail("page-graphics-lost"));

  const askedHost = hostIsServer();
  // Without its language the game is still worth playing. It tries once more, and then says so in English.
  const askedLanguage = downloadLanguage(document.documentElement.lang).catch(() => undefined);
  const [module, language] = await Promise.all([WebAssembly.compileStreaming(gameDownload.then(countBytes)), askedLanguage]);
  await init({ module_or_path: module });
  listenToLanguages(game, language);
  connect(game);
  askedHost.then((isServer) => isServer && game.offerOnline());
  // Only now, so that the worker fills its cache from the browser's and downloads nothing twice.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** The most pixels that a side of the canvas may have, or nothing without WebGL2. */
function probeGraphics() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const largest = gl && Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return largest;
}

/** A canvas over the GPU's limit crashes the renderer, so such a one is made smaller and stretched. */
function fitCanvas(largest) {
  const fit = () => {
    const { clientWidth, clientHeight } = document.documentElement;
    const wanted = Math.max(clientWidth, clientHeight) * devicePixelRatio;
    document.getElementById("stage").style.setProperty("--shrink", Math.min(1, (largest - 2) / wanted));
  };
  addEventListener("resize", fit);
  fit();
}

/** Counts the bytes after decompression, against the size that the build put in the page. */
function countBytes(response) {
  const { url } = response;
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const progress = document.getElementById("progress");
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
    // Otherwise a file that ends early would fail to compile, and the browser would get the blame.
    flush() {
      if (progress.position < 1) throw new TypeError(`${url}: cut short`);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}
