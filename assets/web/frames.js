// Frames for a hidden tab, which gets no animation frames, and for a clock. The game asks for each one that it needs.

/** A timer would do, but a hidden tab's timers may wait for a minute. */
const channel = new MessageChannel();
let isAskedFor = false;
let isBlurred = false;
/** @type {number | undefined} */
let timer;

/** @param {{ runFrame(): void }} game */
export function listenToFrames(game) {
  channel.port2.onmessage = () => {
    isAskedFor = false;
    game.runFrame();
  };
  // The game may be waiting for an animation frame that will not come.
  document.addEventListener("visibilitychange", runFrameSoon);
  for (const type of ["blur", "focus"]) {
    addEventListener(type, () => {
      isBlurred = type === "blur";
      runFrameSoon();
    });
  }
}

/** @returns {boolean} */
export function hasLostFocus() {
  return isBlurred;
}

/** @returns {boolean} */
export function isHidden() {
  return document.hidden;
}

export function runFrameSoon() {
  if (!isAskedFor) channel.port1.postMessage(null);
  isAskedFor = true;
}

/**
 * Takes the place of the last such request.
 * @param {number | undefined} milliseconds
 */
export function runFrameAfter(milliseconds) {
  clearTimeout(timer);
  if (milliseconds !== undefined) timer = window.setTimeout(runFrameSoon, Math.ceil(milliseconds));
}
