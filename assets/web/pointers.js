// The mouse and fingers. The page's elements cover the canvas, so the page passes them on.
//
// Only a pointer's coordinates count, since a browser gives a finger to whichever button is near.
// No pointer ever clicks one of the page's buttons, so a click on one is a screen reader's.

import { runTask } from "./elements.js";

/** As in the game: a finger that strays further is not tapping. */
const TAP_RADIUS = 12;
/** As in the game: a press this soon after a release, and this near, is half of a double click. */
const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_RADIUS = 32;
const LINE_HEIGHT = 50;

const stage = document.getElementById("stage");

const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);
const distance = (one, other) => Math.hypot(one.pageX - other.pageX, one.pageY - other.pageY);

export function listenToPointers(game) {
  /** How each pointer that the game knows of went down, and on which element. */
  const presses = new Map();
  let lastRelease;

  const pass = (event) => {
    // The stage may be stretched, and a zoomed page panned.
    const scale = stage.offsetWidth / stage.getBoundingClientRect().width;
    const finger = event.pointerType === "touch" ? event.pointerId : undefined;
    const [x, y] = event.type === "pointercancel" ? [-1, -1] : [event.pageX * scale, event.pageY * scale];
    game.point(event.type, finger, x, y, event.timeStamp);
  };

  stage.addEventListener("pointerdown", (event) => {
    // In a field the mouse selects text, but a finger may be starting a swipe.
    const isSelecting = event.pointerType !== "touch" && event.target.matches("input");
    if (event.button !== 0 || isSelecting || !capture(event)) return;
    const isSecondHalf = lastRelease && event.timeStamp - lastRelease.timeStamp < DOUBLE_CLICK_MS && distance(event, lastRelease) < DOUBLE_CLICK_RADIUS;
    presses.set(event.pointerId, { press: event, element: under(event), isSecondHalf });
    pass(event);
  });
  addEventListener("pointermove", (event) => (event.pointerType !== "touch" || presses.has(event.pointerId)) && pass(event));
  addEventListener("pointerup", (event) => {
    if (!presses.has(event.pointerId)) return;
    const { press, element, isSecondHalf } = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    pass(event);
    if (event.pointerType === "touch" && distance(event, press) > TAP_RADIUS) return;
    lastRelease = event;
    if (!isSecondHalf && element && element === under(event)) runTask(element.dataset.task);
  });
  addEventListener("pointercancel", (event) => presses.delete(event.pointerId) && pass(event));
  document.documentElement.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch" && presses.size === 0) game.point("pointermove", undefined, -1, -1, event.timeStamp);
  });

  stage.addEventListener("touchend", cancelClick);
  // If the element is removed under the finger, the end of its touch does not reach the stage.
  stage.addEventListener("touchstart", ({ target }) => target.addEventListener("touchend", cancelClick), { passive: true });
  stage.addEventListener("click", ({ target }) => {
    if (!target.matches("button:not([aria-disabled])")) return;
    runTask(target.dataset.task);
    game.press(target.dataset.id);
  });
  // The game moves the focus itself. Left to the browser, it would count as a use of the keyboard.
  stage.addEventListener("mousedown", (event) => event.target.matches("input") || event.preventDefault());

  const isZoomed = () => visualViewport.scale > 1.01;
  visualViewport.addEventListener("resize", () => stage.classList.toggle("zoomed", isZoomed()));
  const wheel = ({ ctrlKey, deltaY, deltaMode, timeStamp }) => ctrlKey || game.wheel(deltaY * (deltaMode ? LINE_HEIGHT : 1), timeStamp);
  stage.addEventListener("wheel", wheel, { passive: true });
}

/**
 * Gives the pointer to the stage, and so a mouse's click too. That works only for one that is really
 * down, and not for the events that a browser makes up before a screen reader's click.
 */
function capture({ pointerId, pointerType, target }) {
  // A finger that is on a field stays there, or its tap could not open the keyboard.
  const holder = pointerType === "touch" && target.matches("input") ? target : stage;
  try {
    holder.setPointerCapture(pointerId);
  } catch {
    return false;
  }
  return holder.hasPointerCapture(pointerId);
}

/** The game has had the tap already. Only a field needs the click, for its caret and its keyboard. */
function cancelClick(event) {
  const isOnField = event.target.matches("input") && event.target === under(event.changedTouches[0]);
  if (event.cancelable && !isOnField) event.preventDefault();
}
