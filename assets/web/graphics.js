// A WebGL context that the browser takes away, as a phone does from a tab in the background.

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

/**
 * The page reloads to get its graphics back, once it is seen again. A tab that was frozen hears of the
 * loss only then, so any page that has been hidden does so. Each reload takes another hiding, and so
 * there can be no loop of them.
 * @param {() => void} giveUp Called if the page has been on show all the time.
 */
export function watchGraphics(giveUp) {
  let hasBeenHidden = document.hidden;
  let isLost = false;
  const reloadIfDue = () => isLost && !document.hidden && location.reload();

  canvas.addEventListener("webglcontextlost", () => {
    if (!hasBeenHidden) return giveUp();
    isLost = true;
    reloadIfDue();
  });
  document.addEventListener("visibilitychange", () => {
    hasBeenHidden = true;
    reloadIfDue();
  });
}

/**
 * Only for the game's renderer to ask, since before that has started this would make the context.
 * @returns {boolean}
 */
export function hasLostGraphics() {
  return canvas.getContext("webgl2")?.isContextLost() ?? true;
}
