// The game's WebSockets, by number. The game decides when to reconnect.

/** A hidden tab reads nothing. Past this many messages its socket ends, and it starts afresh. */
const MAX_UNREAD = 1024;

/** @type {Map<number, { socket: WebSocket, unsent: string[], unread: string[] }>} */
const sockets = new Map();
let lastNumber = 0;
let wake = () => {};

/** @param {() => void} listener is called when a socket has a message, or has ended */
export function onSocketNews(listener) {
  wake = listener;
}

/** @param {string} url */
export function openSocket(url) {
  lastNumber += 1;
  try {
    const socket = new WebSocket(url);
    /** @type {{ socket: WebSocket, unsent: string[], unread: string[] }} */
    const entry = { socket, unsent: [], unread: [] };
    socket.onopen = () => entry.unsent.splice(0).forEach((text) => socket.send(text));
    socket.onmessage = ({ data }) => {
      if (typeof data === "string" && entry.unread.push(data) >= MAX_UNREAD) socket.close();
      wake();
    };
    socket.onclose = () => wake();
    sockets.set(lastNumber, entry);
  } catch (error) {
    // An https page may not open a ws: socket. One that is not in the map has ended.
    console.warn("The socket could not be opened:", error);
  }
  return lastNumber;
}

/**
 * @param {number} number
 * @param {string} text
 */
export function sendOnSocket(number, text) {
  const entry = sockets.get(number);
  if (entry?.socket.readyState === WebSocket.OPEN) entry.socket.send(text);
  else entry?.unsent.push(text);
}

/** @param {number} number */
export const takeFromSocket = (number) => sockets.get(number)?.unread.shift();

/** @param {number} number */
export const hasSocketEnded = (number) =>
  (sockets.get(number)?.socket.readyState ?? WebSocket.CLOSED) === WebSocket.CLOSED;

/** @param {number} number */
export function closeSocket(number) {
  sockets.get(number)?.socket.close();
  sockets.delete(number);
}

/** @param {number} count */
export const randomBytes = (count) => crypto.getRandomValues(new Uint8Array(count));
