// Calls a player who is looking elsewhere: with a dot on the tab's icon, and with notifications.

/** @typedef {{ resume(id: string): void, offerNotifications(canAsk: boolean): void }} Game */

const ICON_SIZE = 64;
const DOT_RADIUS = 17;
const DOT_COLOUR = "#e5322d";

const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
const plainIcon = icon.href;
/** The cover shows the same picture, so it is at hand. */
const picture = /** @type {HTMLImageElement} */ (document.querySelector("#cover img"));
/** Phones show a notification only through a service worker, and only a secure page has one. */
const canNotify = "Notification" in window && "serviceWorker" in navigator;

/** @type {Game} */
let game;

/** @param {Game} theGame */
export function listenToAlerts(theGame) {
  game = theGame;
  if (!canNotify) return;
  reportPermission();
  navigator.serviceWorker.addEventListener("message", ({ data }) => game.resume(data.game));
  addEventListener("focus", async () => {
    // It may have been changed in the browser's settings, or in another tab.
    reportPermission();
    const worker = await navigator.serviceWorker.ready;
    for (const notification of await worker.getNotifications()) notification.close();
  });
}

export async function askToNotify() {
  await Notification.requestPermission();
  reportPermission();
}

/**
 * Called by the game for each piece of news that deserves a call.
 * @param {string} id The game's, in the player's list.
 * @param {string} text
 * @param {string} link Opens that game, in case the tab has been closed by the time of the click.
 */
export async function notify(id, text, link) {
  if (!canNotify || Notification.permission !== "granted" || (!document.hidden && document.hasFocus())) return;
  const worker = await navigator.serviceWorker.ready;
  const { lang, dir } = document.documentElement;
  const title = window.words.say("page-title");
  worker.active?.postMessage({ game: id, title, text, lang, dir, hash: new URL(link, location.href).hash });
}

/** @param {boolean} isWanted */
export function showAttention(isWanted) {
  if (isWanted !== (icon.href !== plainIcon)) icon.href = isWanted ? iconWithDot() : plainIcon;
}

function reportPermission() {
  game.offerNotifications(Notification.permission === "default");
}

/** @returns {string} */
function iconWithDot() {
  const canvas = Object.assign(document.createElement("canvas"), { width: ICON_SIZE, height: ICON_SIZE });
  const pen = canvas.getContext("2d");
  if (!pen) return plainIcon;
  // Drawing a picture that failed to load would throw.
  if (picture.naturalWidth > 0) pen.drawImage(picture, 0, 0, ICON_SIZE, ICON_SIZE);
  pen.arc(ICON_SIZE - DOT_RADIUS, DOT_RADIUS, DOT_RADIUS - 2, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: DOT_COLOUR, strokeStyle: "white", lineWidth: 4 });
  pen.fill();
  pen.stroke();
  return canvas.toDataURL();
}
