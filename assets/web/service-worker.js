// Keeps the game for offline play, and shows its notifications. scripts/web fills in the build's name and its files.
// Languages and fonts are not among those: languages.js adds the ones that are used to the same cache.

const FILES = ["./", "@FILES@"];
const PREFIX = `tic-tac-toe ${registration.scope} `;
const CACHE = `${PREFIX}@BUILD@`;
const PATIENCE_MS = 3000;

addEventListener("install", (event) => {
  // A build's own folder never changes, so the browser's copy will do. The page might be stale.
  const requests = FILES.map((file) => new Request(file, { cache: file.startsWith("@BUILD@/") ? "force-cache" : "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isOldBuild = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const forgetOldBuilds = caches.keys().then((names) => Promise.all(names.filter(isOldBuild).map((name) => caches.delete(name))));
  event.waitUntil(forgetOldBuilds.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(registration.scope).pathname.length);
  if (path === "" || path === "index.html") event.respondWith(newestPage(request));
  // Offline, it is not known whether the host is a server, and the page will ask again.
  else if (path === "online.json") event.respondWith(fetch(request).catch(() => Response.json({})));
  else if (FILES.includes(path)) event.respondWith(cached(path).then((response) => response ?? fetch(request)));
});

addEventListener("message", (event) => event.waitUntil(notify(event.data, event.source.id)));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.data));
});

/** Every tab follows the same games, so one in front has told the player already. A game's news replaces its last. */
async function notify({ game, title = "Tic-Tac-Toe", text, lang, dir, hash }, tab) {
  if ((await clients.matchAll()).some((client) => client.focused)) return;
  await registration.showNotification(title, { body: text, lang, dir, icon: "icon-192.png", tag: game, renotify: true, data: { game, hash, tab } });
}

async function showGame({ game, hash, tab }) {
  const client = (await clients.get(tab)) ?? (await clients.matchAll())[0];
  if (!client) return clients.openWindow(registration.scope + hash);
  client.postMessage({ game });
  return client.focus();
}

/** The host's page names the newest build. The cached page is for when the host does not answer. */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, timeout]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await cached("./")) ?? fresh);
}

function cached(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}
