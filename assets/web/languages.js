// Fetches a language, or a font for a name, when the game first needs it, and keeps it for offline play.

/**
 * @typedef {object} Game
 * @property {(path: string, bytes: Uint8Array) => void} addFont
 * @property {(tag: string, messages: string) => void} addLanguage
 * @property {() => void} languageFailed
 * @property {() => void} lookAtFonts
 * @property {(tag: string) => void} preferLanguage
 */
/** @typedef {{ tag: string, files: { path: string, bytes: Uint8Array }[] }} Language */

/** scripts/web fills them in. */
const FILES = "@ON_DEMAND@".split(" ");
/** Each is named after the first and the last code point that it has, in hexadecimal. */
const NAME_FONTS = FILES.filter((path) => path.startsWith("names/")).map((path) => {
  const [first, last] = path.split(/[/.-]/).slice(1).map((digits) => parseInt(digits, 16));
  return { path, first, last };
});
/** The service worker's, which deletes it when there is a new build. */
const CACHE = `tic-tac-toe ${new URL("..", import.meta.url)} ${import.meta.url.split("/").at(-2)}`;
/** How long a name stays hidden for want of its font, before it is shown with boxes. */
const PATIENCE_MS = 3000;

/** @type {Map<string, "coming" | "late" | "failed" | "here">} */
const nameFonts = new Map();
/** @type {Set<string>} */
const languagesComing = new Set();
/** @type {Game} */
let game;

/**
 * @param {Game} theGame
 * @param {Language | undefined} first For the first frame, which has yet to run.
 */
export function listenToLanguages(theGame, first) {
  game = theGame;
  if (first) addLanguage(first);
  const prefer = () => game.preferLanguage(window.words.ofBrowser());
  prefer();
  addEventListener("languagechange", prefer);
  addEventListener("online", () => {
    for (const [path, state] of nameFonts) if (state === "failed") nameFonts.delete(path);
    // This also has the game ask again for whatever it lacks.
    prefer();
  });
}

/**
 * English has no files, since it is in the game.
 * @param {string} tag
 * @returns {Promise<Language>}
 */
export async function downloadLanguage(tag) {
  const paths = FILES.filter((path) => path.startsWith(`languages/${tag}/`));
  return { tag, files: await Promise.all(paths.map(async (path) => ({ path, bytes: await download(path) }))) };
}

/**
 * Called by the game for as long as it wants a language that it lacks.
 * @param {string} tag
 */
export function fetchLanguage(tag) {
  if (languagesComing.has(tag)) return;
  languagesComing.add(tag);
  downloadLanguage(tag).then(addLanguage, () => {
    languagesComing.delete(tag);
    game.languageFailed();
  });
}

/**
 * Called by the game for a character that it cannot draw.
 * @param {number} codePoint
 */
export function isFontComing(codePoint) {
  const font = NAME_FONTS.find(({ first, last }) => first <= codePoint && codePoint <= last);
  if (font && !nameFonts.has(font.path)) fetchFont(font.path);
  return font !== undefined && nameFonts.get(font.path) === "coming";
}

/** @param {string} path */
async function fetchFont(path) {
  /** @param {"late" | "failed" | "here"} state */
  const settle = (state) => {
    nameFonts.set(path, state);
    game.lookAtFonts();
  };
  nameFonts.set(path, "coming");
  const timer = setTimeout(() => settle("late"), PATIENCE_MS);
  const bytes = await download(path).catch(() => undefined);
  clearTimeout(timer);
  if (bytes) game.addFont(path, bytes);
  settle(bytes ? "here" : "failed");
}

/** @param {Language} language */
function addLanguage({ tag, files }) {
  // The game takes them all in one frame.
  for (const { path, bytes } of files) {
    if (path.endsWith(".ftl")) game.addLanguage(tag, new TextDecoder().decode(bytes));
    else game.addFont(path, bytes);
  }
}

/**
 * Not left to the service worker, which on a first visit is not there yet.
 * @param {string} path
 */
async function download(path) {
  const url = new URL(path, import.meta.url);
  const cache = await openCache();
  const kept = await cache?.match(url).catch(() => undefined);
  const response = kept ?? (await fetch(url));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!kept) await cache?.put(url, new Response(bytes)).catch(() => {});
  return bytes;
}

/** A page that is not secure has none, and a browser may block it. */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}
