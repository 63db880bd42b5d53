// Finds out whether the page's host is a server for live play.

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/**
 * Asks until the host has answered, so that an outage does not last as long as the page.
 * @returns {Promise<boolean>}
 */
export async function hostIsServer() {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const answer = await ask().catch(() => undefined);
    if (answer !== undefined) return answer;
    await pause(wait);
  }
}

/** @returns {Promise<boolean | undefined>} Nothing, if it was not the host that answered. */
async function ask() {
  const response = await fetch("online.json", { cache: "no-store", signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
  return response.status === 404 ? false : (await response.json()).online;
}

/**
 * Ends early if the network comes back.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function pause(milliseconds) {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("online", end);
      resolve();
    };
    addEventListener("online", end);
    setTimeout(end, milliseconds);
  });
}
