// The page's half of the bridge. The game's half is in src/app/platform/web.

import { followAddress, showAddress } from "./address.js";
import { listenToAlerts, showAttention } from "./alerts.js";
import { listenToClipboard, setLink } from "./clipboard.js";
import { listenToElements, showElements } from "./elements.js";
import { listenToFrames } from "./frames.js";
import { followResults, listenToPicker } from "./games.js";
import { listenToPointers } from "./pointers.js";
import { listenToSocket } from "./socket.js";
import { setSound } from "./sound.js";

export { home } from "./address.js";
export { notify } from "./alerts.js";
export { hasLostFocus, isHidden, runFrameAfter, runFrameSoon } from "./frames.js";
export { downloadGames } from "./games.js";
export { hasLostGraphics } from "./graphics.js";
export { fetchLanguage, isFontComing } from "./languages.js";
export { keepOpen, reconnectSoon, send } from "./socket.js";
export { playSound } from "./sound.js";

/** Passes on what happens in the page. */
export function connect(game) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  dark.onchange = calm.onchange = () => game.prefer(dark.matches, calm.matches);
  dark.onchange();

  document.addEventListener("visibilitychange", () => (document.hidden ? game.saveNow() : game.lookAtSave()));
  addEventListener("pagehide", () => game.saveNow());
  addEventListener("focus", () => game.lookAtSave());
  // An exception that passes through the game's frame stops it as surely as a panic does.
  addEventListener("error", ({ error, message }) => error?.stack?.includes(new URL("game", import.meta.url)) && crashed(message));

  const listeners = [followAddress, listenToAlerts, listenToClipboard, listenToElements, listenToFrames, listenToPicker, listenToPointers, listenToSocket];
  for (const listen of listeners) listen(game);
}

/** Called by the game whenever what it shows has changed. */
export function show(json) {
  const view = JSON.parse(json);
  if (!document.getElementById("retry").hidden) return;
  document.getElementById("cover").hidden = true;
  document.getElementById("stage").inert = false;

  document.title = view.title;
  if (document.documentElement.lang !== view.language) words.speak(view.language);
  const announcement = document.getElementById("announcement");
  if (announcement.textContent !== view.announcement) announcement.textContent = view.announcement;
  document.documentElement.classList.toggle("dark", view.dark);
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(document.body).backgroundColor;
  showElements(view.elements, view.focus);
  showAttention(view.wants_attention);
  setSound(view.sound);
  setLink(view.link);
  showAddress(view.is_linked ? view.link : "", view.layers);
  followResults(view.is_over);
}

/** Called by the game if it panics, or cannot draw any more. */
export function crashed(reason) {
  if (document.getElementById("retry").hidden) console.error(reason);
  fail("page-stopped");
}
