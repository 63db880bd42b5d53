// The WebSockets of live games. Each comes back by itself, and notices when it has gone quiet.

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 8000;
const ANSWER_WITHIN_MS = 10_000;
const PING_AFTER_MS = 20_000;

let game;
/** By the id that the game gave each. */
const lines = new Map();

export function listenToSocket(theGame) {
  game = theGame;
  // A phone that wakes does not know whether its sockets have survived.
  const check = () => lines.forEach((line) => (line.retry ? connect(line) : send(line.id, "ping")));
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** With no address, it closes that socket for good. */
export function keepOpen(id, address) {
  if (address) {
    lines.set(id, { id, address, wait: FIRST_WAIT_MS });
    connect(lines.get(id));
  } else {
    drop(lines.get(id));
    lines.delete(id);
  }
}

export function send(id, text) {
  const line = lines.get(id);
  if (line.socket?.readyState !== WebSocket.OPEN) return;
  line.socket.send(text);
  line.deadline ??= setTimeout(lose, ANSWER_WITHIN_MS, line);
}

export function reconnectSoon(id) {
  const line = lines.get(id);
  // At random, so that a server which restarts does not get everyone back at once.
  line.retry = setTimeout(connect, line.wait * (0.5 + Math.random() / 2), line);
  line.wait = Math.min(2 * line.wait, LONGEST_WAIT_MS);
}

function connect(line) {
  drop(line);
  line.deadline = setTimeout(lose, ANSWER_WITHIN_MS, line);
  try {
    line.socket = new WebSocket(line.address);
  } catch {
    // A secure page may not open a plain socket. The deadline reports it.
    return;
  }
  let texts = 0;
  line.socket.onopen = () => game.hear(line.id, "open", "");
  line.socket.onclose = () => lose(line);
  line.socket.onmessage = ({ data }) => {
    stopTimers(line);
    line.quiet = setTimeout(send, PING_AFTER_MS, line.id, "ping");
    // One text may be a refusal, which is no reason to hurry back.
    if (++texts > 1) line.wait = FIRST_WAIT_MS;
    if (data !== "pong") game.hear(line.id, "message", String(data));
  };
}

function lose(line) {
  drop(line);
  game.hear(line.id, "close", "");
}

function drop(line) {
  stopTimers(line);
  if (line.socket) Object.assign(line.socket, { onopen: null, onclose: null, onmessage: null }).close();
  line.socket = undefined;
}

function stopTimers(line) {
  [line.retry, line.deadline, line.quiet].forEach(clearTimeout);
  line.retry = line.deadline = line.quiet = undefined;
}
