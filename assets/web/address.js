// The address bar and the browser's history.
//
// A game that came by a link has its link in the address, so a reload carries on with it. The history
// has an entry for each thing that Back can close: such a game, if it was opened from the player's
// own, and then each layer (a review, a sheet or a question). Each is added as the thing opens, since
// browsers skip over entries that a page adds in answer to Back.

let wanted;
let shown = here();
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
    // An address that was typed or followed has no state, and is no step back.
    const steps = history.state && wanted ? shown.depth - here().depth : 0;
    // An entry keeps the address that it had when a layer opened, however the game has gone on.
    if (steps > 0) goBack(game, steps);
    else if (location.hash === shown.hash) update();
    else if (location.hash) game.openText(location.href);
    else game.leaveLink();
    shown = here();
  });
}

/** `link` is empty for the player's own game. One to another server cannot be this page's address. */
export function showAddress(link, layers) {
  const address = link && new URL(link);
  const isLaunch = !wanted;
  wanted = { hash: address?.origin === location.origin ? address.hash : "", layers };
  update(isLaunch);
}

function goBack(game, steps) {
  for (let step = 0; step < steps; step += 1) {
    if (wanted.layers > 0) {
      wanted.layers -= 1;
      game.pressKey("Escape", "Escape", false, false, false, false);
    } else {
      wanted.hash = "";
      game.leaveLink();
    }
  }
}

/** How many entries the page has added up to this one, and whether the one beneath them all is a link's. */
function here() {
  const depth = history.state?.depth ?? 0;
  return { depth, hash: location.hash, startsAtLink: depth > 0 ? history.state.startsAtLink : location.hash !== "" };
}

/** The game that a launch shows takes the first entry, so that Back leads to where the player came from. */
function update(isLaunch = false) {
  if (isUnwinding || !wanted) return;
  clearTimeout(retry);
  const now = here();
  const startsAtLink = now.startsAtLink || (isLaunch && now.depth === 0 && wanted.hash !== "");
  const depth = wanted.layers + (wanted.hash && !startsAtLink ? 1 : 0);
  try {
    if (now.depth > depth) {
      history.go(depth - now.depth);
      isUnwinding = true;
      return;
    }
    if (now.depth < depth && !history.state) history.replaceState({ depth: 0 }, "");
    for (let next = now.depth + 1; next <= depth; next += 1) history.pushState({ depth: next, startsAtLink }, "");
    if (location.hash !== wanted.hash) history.replaceState(history.state, "", home() + wanted.hash);
  } catch {
    // Safari throws after 100 changes in 30 seconds.
    retry = setTimeout(update, 1000);
  }
  shown = here();
}
