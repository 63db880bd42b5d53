// Real buttons, texts and inputs over the drawn ones, since a screen reader cannot see into a canvas.

import { askToNotify } from "./alerts.js";
import { useClipboard } from "./clipboard.js";
import { pickFile } from "./games.js";

const container = document.getElementById("elements");
const canvas = document.getElementById("canvas");
/** By the game's name for them, or for a text, by its place among the texts. */
const elements = new Map();
let focusedByGame;
let isFollowingGame = false;

/** What a browser allows only during a real click or key. The page does these for the game's buttons. */
const TASKS = { copy: useClipboard, share: useClipboard, paste: useClipboard, import: pickFile, notify: askToNotify };

export function runTask(task) {
  TASKS[task]?.(task);
}

export function listenToElements(game) {
  container.addEventListener("focusin", ({ target }) => isFollowingGame || game.focus(target.dataset.id));
  container.addEventListener("input", ({ target }) => game.setField(target.dataset.id, target.value));
  // After a click on the board, the keys should be the game's again.
  container.parentElement.addEventListener("pointerdown", ({ target }) => {
    if (!target.matches("input") && !container.contains(document.activeElement)) follow(focusedByGame);
  });

  addEventListener("keydown", (event) => {
    const { key, code, shiftKey, ctrlKey, metaKey, altKey, repeat, isComposing, target } = event;
    const confirms = key === "Enter" || key === " ";
    // In Safari, the Enter that ends an input method's word is known only by this code.
    const isInputMethod = isComposing || event.keyCode === 229;
    const isTyping = target instanceof HTMLInputElement && (isInputMethod || !["Enter", "Escape"].includes(key));
    if (container.closest("[inert]") || isTyping) return;
    if (confirms && !repeat) runTask(target.dataset?.task);
    if (game.pressKey(key, code, shiftKey, ctrlKey || metaKey, altKey, repeat) || confirms) event.preventDefault();
  });
  // Firefox clicks a button when Space comes up, whatever became of it going down.
  container.addEventListener("keyup", (event) => event.key === " " && event.target.matches("button") && event.preventDefault());
}

export function showElements(descriptions, focus) {
  // The game moves the focus only while it has it, so that it never pulls a visitor back.
  const hasFocus = !focusedByGame || container.contains(document.activeElement);
  isFollowingGame = true;
  // Bevy's window library makes the canvas a Tab stop when it starts.
  canvas.tabIndex = -1;

  let texts = 0;
  const wanted = new Map(descriptions.map((description) => [description.id ?? texts++, description]));
  for (const [id, element] of elements) {
    if (wanted.get(id)?.tag === element.localName) continue;
    element.remove();
    elements.delete(id);
  }
  [...wanted].forEach(([id, description], index) => {
    if (!elements.has(id)) elements.set(id, create(description));
    const element = elements.get(id);
    describe(element, description);
    if (container.children[index] !== element) container.insertBefore(element, container.children[index]);
  });

  const hasMoved = focus !== focusedByGame || !container.contains(document.activeElement);
  focusedByGame = focus;
  if (hasFocus && hasMoved) follow(focus);
  isFollowingGame = false;
}

function follow(id) {
  isFollowingGame = true;
  const element = elements.get(id);
  // A field that a tap has focused keeps its caret.
  if (element !== document.activeElement) {
    element?.focus({ preventScroll: true });
    element?.select?.();
  }
  isFollowingGame = false;
}

/** An input's value is the game's only at first. From then on it is the player's. */
function create({ tag, id, value }) {
  const element = document.createElement(tag);
  if (id) element.dataset.id = id;
  if (tag === "input") Object.assign(element, { value, dir: "auto", maxLength: 200, autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  return element;
}

function describe(element, { tag, label, enabled, chosen, invalid, tab_stop, task, area }) {
  const property = tag === "input" ? "ariaLabel" : "textContent";
  if (element[property] !== label) element[property] = label;
  const [left, top, width, height] = area.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  // A field that has scrolled out of view would still show its border.
  element.style.opacity = area[3] > 0 ? null : 0;
  if (tag === "p") return;
  // Not `disabled`, which would throw the focus out when a button turns off under it.
  element.ariaDisabled = enabled ? null : "true";
  element.ariaInvalid = invalid ? "true" : null;
  element.ariaPressed = chosen;
  element.tabIndex = tab_stop ? 0 : -1;
  element.dataset.task = (enabled && task) || "";
}
