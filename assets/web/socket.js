// The WebSocket of a live game. It comes back by itself, and notices when it has gone quiet.

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 8000;
const ANSWER_WITHIN_MS = 10_000;
const PING_AFTER_MS = 20_000;

let game;
let address;
let socket;
let wait = FIRST_WAIT_MS;
let retry;
let deadline;
let quiet;

export function listenToSocket(theGame) {
  game = theGame;
  // A phone that wakes does not know whether its socket has survived.
  const check = () => (retry ? connect() : send("ping"));
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

export function keepOpen(wanted) {
  address = wanted;
  wait = FIRST_WAIT_MS;
  connect();
}

export function send(text) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(text);
  deadline ??= setTimeout(lose, ANSWER_WITHIN_MS);
}

export function reconnectSoon() {
  // At random, so that a server which restarts does not get everyone back at once.
  retry = setTimeout(connect, wait * (0.5 + Math.random() / 2));
  wait = Math.min(2 * wait, LONGEST_WAIT_MS);
}

function connect() {
  drop();
  if (!address) return;
  deadline = setTimeout(lose, ANSWER_WITHIN_MS);
  try {
    socket = new WebSocket(address);
  } catch {
    // A secure page may not open a plain socket. The deadline reports it.
    return;
  }
  let texts = 0;
  socket.onopen = () => game.hear("open", "");
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    stopTimers();
    quiet = setTimeout(send, PING_AFTER_MS, "ping");
    // One text may be a refusal, which is no reason to hurry back.
    if (++texts > 1) wait = FIRST_WAIT_MS;
    if (data !== "pong") game.hear("message", String(data));
  };
}

function lose() {
  drop();
  game.hear("close", "");
}

function drop() {
  stopTimers();
  if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
  socket = undefined;
}

function stopTimers() {
  [retry, deadline, quiet].forEach(clearTimeout);
  retry = deadline = quiet = undefined;
}
