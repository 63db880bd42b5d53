// Keeping the player's games: in storage that lasts, and in a file.

/** @typedef {{ largestSave(): number, importGames(bytes: Uint8Array): void }} Game */

const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
/** The latest export's. It is kept until the next, since nothing says when a download has ended. */
let exportAddress = "";
let wasOver = true;
let hasAsked = false;

/** @param {Game} game */
export function listenToPicker(game) {
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    // Otherwise picking the same file again would be no change.
    picker.value = "";
    if (!file) return;
    // One byte more than a save may have shows that a file is too large. One that cannot be read is refused as empty.
    const bytes = await file.slice(0, game.largestSave() + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
    game.importGames(new Uint8Array(bytes));
  });
}

export function pickFile() {
  picker.click();
}

/**
 * @param {string} fileName
 * @param {string} json
 */
export function downloadGames(fileName, json) {
  URL.revokeObjectURL(exportAddress);
  exportAddress = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: exportAddress, download: fileName }).click();
}

/**
 * Asks for lasting storage when a game ends. Firefox puts the question to the player, who by then has
 * something to keep and is not in the middle of a move.
 * @param {boolean} isOver
 */
export function followResults(isOver) {
  if (isOver && !wasOver && !hasAsked) {
    hasAsked = true;
    // A page that is not secure has no `storage`. A refusal leaves things as they were.
    navigator.storage?.persist?.().catch(() => {});
  }
  wasOver = isOver;
}
