// Programs and folders that last as long as a test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { DIST, atEnd } from "./harness.js";

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "tic-tac-toe-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A process that ends with the test. `line(start)` waits for a line, and gives the rest of it. */
export function run(t, command, args, env = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  atEnd(t, () => child.kill("SIGKILL"));
  child.line = async (start) => {
    for (let next; !(next = await lines.next()).done; ) if (next.value.startsWith(start)) return next.value.slice(start.length);
    assert.fail(`${command} ended without saying ${start}`);
  };
  return child;
}

/** Starts a display that ends with the test, and gives its name. */
export async function virtualDisplay(t) {
  return `:${await run(t, "Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"]).line("")}`;
}

/** One of the game's own programs. PROGRAMS names the folder that they are in. */
export const program = (name) => join(process.env.PROGRAMS, name);

export async function startServer(t, data, address = "127.0.0.1:0") {
  const child = run(t, program("tic-tac-toe-server"), ["--listen", address, "--web", DIST, "--data", data]);
  return { child, url: await child.line("Listening on ") };
}
