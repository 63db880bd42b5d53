// The address bar and the browser's history.
//
// A game that came by a link has its link in the address, so a reload carries on with it. While a
// sheet or a review is open there is one more entry in the history, so Back closes that.

let wanted = { hash: location.hash, hasLayer: false };
let shownHash = location.hash;
let isUnwinding = false;
let retry;

export function home() {
  return location.href.split("#")[0];
}

export function followAddress(game) {
  if (location.hash) game.openText(location.href);

  addEventListener("popstate", () => {
    if (isUnwinding) {
      isUnwinding = false;
      return update();
    }
    // An entry keeps the address that it had when a layer opened, however the game has gone on.
    const hasLeftLayer = wanted.hasLayer && history.state?.isBeneath;
    if (hasLeftLayer) game.pressKey("Escape", "Escape", false, false, false, false);
    else if (location.hash === shownHash) update();
    else if (location.hash) game.openText(location.href);
    else game.leaveLink();
    shownHash = location.hash;
  });
}

/** `link` is empty for the player's own game. One to another server cannot be this page's address. */
export function showAddress(link, hasLayer) {
  const address = link && new URL(link);
  wanted = { hash: address?.origin === location.origin ? address.hash : "", hasLayer };
  update();
}

function update() {
  if (isUnwinding) return;
  clearTimeout(retry);
  try {
    if (!wanted.hasLayer && history.state?.layer) {
      isUnwinding = true;
      return history.back();
    }
    if (wanted.hasLayer && !history.state?.layer) {
      history.replaceState({ isBeneath: true }, "");
      history.pushState({ layer: true }, "");
    }
    if (location.hash !== wanted.hash) history.replaceState(history.state, "", home() + wanted.hash);
  } catch {
    // Safari throws after 100 changes in 30 seconds.
    retry = setTimeout(update, 1000);
  }
  shownHash = location.hash;
}
