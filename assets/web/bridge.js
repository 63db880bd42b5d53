// The page's half of the bridge. The game's half is in src/app/web.

import { listenToButtons, showButtons } from "./buttons.js";
import { setSound } from "./sound.js";

export { playSound } from "./sound.js";

let link = "";

/** Passes on what happens in the page. */
export function connect(game) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  dark.onchange = calm.onchange = () => game.prefer(dark.matches, calm.matches);
  dark.onchange();

  addEventListener("hashchange", (event) => openLink(game, event.newURL));
  openLink(game, location.href);
  listenToButtons(game, () => copyLink(game));
}

/** Called by the game whenever what it shows has changed. */
export function show(json) {
  const view = JSON.parse(json);
  if (!document.getElementById("retry").hidden) return;
  document.getElementById("cover").hidden = true;
  document.getElementById("stage").inert = false;

  document.title = view.title;
  for (const id of ["announcement", "reading"]) {
    const element = document.getElementById(id);
    if (element.textContent !== view[id]) element.textContent = view[id];
  }
  document.documentElement.classList.toggle("dark", view.dark);
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(document.body).backgroundColor;
  showButtons(view.buttons, view.focus);
  setSound(view.sound);

  // A linked game is not saved, so the address follows it, and a reload carries on from there.
  link = view.link;
  const address = addressWith(view.guest ? link : "");
  if (address !== location.href) history.replaceState(null, "", address);
}

/** Called by the game if it panics. */
export function crashed(reason) {
  console.error(reason);
  fail("The game has stopped. Try again to carry on where you were.");
}

function openLink(game, address) {
  const fragment = new URL(address).hash.slice(1);
  const fields = new URLSearchParams(fragment.toLowerCase());
  if (fragment) game.openLink(fields.get("variant"), fields.get("moves"));
}

async function copyLink(game) {
  const address = addressWith(link);
  try {
    await navigator.clipboard.writeText(address);
    game.tell("Link copied. Whoever opens it gets this position.");
  } catch {
    // There is no clipboard on a plain http:// page.
    prompt("Copy this link:", address);
  }
}

function addressWith(fragment) {
  return Object.assign(new URL(location.href), { hash: fragment }).href;
}
