// The mouse and fingers. The page's elements cover the canvas, so the page passes them on.

import { runErrand } from "./clipboard.js";

/** As in the game: a finger that strays further is not tapping. */
const TAP_RADIUS = 12;
/** How soon a browser follows a pointer's release with a click. */
const CLICK_FOLLOWS_MS = 700;
const LINE_HEIGHT = 50;

const stage = document.getElementById("stage");

export function listenToPointers(game) {
  /** Where each pointer that the game knows of went down. */
  const presses = new Map();
  let releasedAt = -Infinity;

  const pass = (event, type = event.type) => {
    // The stage may be stretched, and a zoomed page panned.
    const scale = stage.offsetWidth / stage.getBoundingClientRect().width;
    const finger = event.pointerType === "touch" ? event.pointerId : undefined;
    const [x, y] = type === "pointercancel" ? [-1, -1] : [event.pageX * scale, event.pageY * scale];
    game.point(type, finger, x, y);
  };

  stage.addEventListener("pointerdown", (event) => {
    releasedAt = -Infinity;
    // A screen reader's make-believe pointer may be anywhere. Its click follows, and that is used.
    const isReal = document.elementFromPoint(event.clientX, event.clientY) === event.target;
    if (event.button !== 0 || !isReal || event.target.matches("input")) return;
    presses.set(event.pointerId, event);
    pass(event);
  });
  addEventListener("pointermove", (event) => (event.pointerType !== "touch" || presses.has(event.pointerId)) && pass(event));
  addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!presses.delete(event.pointerId)) return;
    releasedAt = event.timeStamp;
    pass(event);
    const hasStrayed = event.pointerType === "touch" && Math.hypot(event.pageX - press.pageX, event.pageY - press.pageY) > TAP_RADIUS;
    const { errand } = press.target.dataset;
    if (errand && !hasStrayed && event.target === press.target) runErrand(errand);
  });
  addEventListener("pointercancel", (event) => presses.delete(event.pointerId) && pass(event));
  document.documentElement.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch" && presses.size === 0) game.point("pointermove", undefined, -1, -1);
  });

  stage.addEventListener("click", ({ target, timeStamp }) => {
    const cameByPointer = timeStamp - releasedAt < CLICK_FOLLOWS_MS;
    releasedAt = -Infinity;
    if (cameByPointer || !target.matches("button:not([aria-disabled])")) return;
    if (target.dataset.errand) runErrand(target.dataset.errand);
    game.press(target.dataset.id);
  });
  // The game moves the focus itself. Left to the browser, it would count as a use of the keyboard.
  stage.addEventListener("mousedown", (event) => event.target.matches("input") || event.preventDefault());

  const isZoomed = () => visualViewport.scale > 1.01;
  visualViewport.addEventListener("resize", () => stage.classList.toggle("zoomed", isZoomed()));
  stage.addEventListener("wheel", ({ ctrlKey, deltaY, deltaMode }) => ctrlKey || game.wheel(deltaY * (deltaMode ? LINE_HEIGHT : 1)), { passive: true });
}
