// Real buttons over the drawn ones, since a screen reader cannot see into a canvas.

const container = document.getElementById("buttons");
const canvas = document.getElementById("canvas");
let focusedByGame;
let isFollowingGame = false;

export function listenToButtons(game, copyLink) {
  container.addEventListener("click", ({ target }) => {
    if (target.matches(".copies-link")) copyLink();
    else game.press(target.id);
  });
  container.addEventListener("focusin", ({ target }) => isFollowingGame || game.focus(target.id));
  container.addEventListener("focusout", ({ relatedTarget }) => {
    if (!isFollowingGame && !container.contains(relatedTarget)) game.focus(null);
  });

  addEventListener("keydown", (event) => {
    const { key, code, shiftKey, ctrlKey, metaKey, altKey, repeat, target } = event;
    const confirms = key === "Enter" || key === " ";
    // The clipboard opens only to a real click, which these keys give that button.
    if (container.closest("[inert]") || (confirms && target.matches(".copies-link"))) return;
    if (game.pressKey(key, code, shiftKey, ctrlKey || metaKey, altKey, repeat) || (confirms && repeat)) {
      event.preventDefault();
    }
  });

  // A press on the canvas must not take the focus, or come again as a click on a new button.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    follow(focusedByGame);
  });
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

export function showButtons(buttons, focus) {
  // The game moves the focus only while it has it, so that it never pulls a visitor back.
  const hasFocus = !focusedByGame || container.contains(document.activeElement);
  isFollowingGame = true;
  // Bevy's window library makes the canvas a Tab stop when it starts.
  canvas.tabIndex = -1;

  const ids = new Set(buttons.map(({ id }) => id));
  [...container.children].filter(({ id }) => !ids.has(id)).forEach((element) => element.remove());
  buttons.forEach((button, index) => {
    const element = document.getElementById(button.id) ?? document.createElement("button");
    describe(element, button);
    if (container.children[index] !== element) container.insertBefore(element, container.children[index]);
  });

  const hasMoved = focus !== focusedByGame || !container.contains(document.activeElement);
  focusedByGame = focus;
  if (hasFocus && hasMoved) follow(focus);
  isFollowingGame = false;
}

function follow(id) {
  isFollowingGame = true;
  document.getElementById(id)?.focus({ preventScroll: true });
  isFollowingGame = false;
}

function describe(element, { id, label, enabled, chosen, tab_stop, copies_link, area }) {
  element.id = id;
  if (element.textContent !== label) element.textContent = label;
  // Not `disabled`, which would throw the focus out when a button turns off under it.
  element.ariaDisabled = enabled ? null : "true";
  element.ariaPressed = chosen;
  element.tabIndex = tab_stop ? 0 : -1;
  element.classList.toggle("copies-link", copies_link);
  const [left, top, width, height] = area.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}
