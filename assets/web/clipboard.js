// Copying, sharing and pasting, which a browser allows only during a real click or key.

let game;
let link = "";

export function setLink(address) {
  link = address;
}

export function listenToClipboard(theGame) {
  game = theGame;
  addEventListener("keydown", (event) => {
    const isC = /^[ -~]$/.test(event.key) ? event.key === "c" : event.code === "KeyC";
    if (isC && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.repeat && !isInField(event)) useClipboard("copy");
  });
  addEventListener("paste", (event) => isInField(event) || game.openText(event.clipboardData.getData("text")));
}

export async function useClipboard(task) {
  const url = link;
  try {
    if (task === "paste") {
      game.openText(await navigator.clipboard.readText());
    } else if (!url) {
      game.noLinkYet();
    } else if (task === "share" && navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ url });
    } else {
      await navigator.clipboard.writeText(url);
      game.copied();
    }
  } catch (error) {
    // The player closed the share sheet.
    if (error.name === "AbortError") return;
    // There is no clipboard on a plain http:// page, and reading it can be refused.
    const typed = task === "paste" ? prompt(words.say("page-paste-here")) : prompt(words.say("page-copy-this"), url);
    if (task === "paste" && typed !== null) game.openText(typed);
  }
}

function isInField({ target }) {
  return target instanceof HTMLInputElement;
}
