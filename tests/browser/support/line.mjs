// A TCP line to a server on this machine, which can be made to fail as a phone's does.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** @typedef {import("node:net").Socket} Socket */

/**
 * Carries connections to `target` until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {number} target A port on loopback.
 */
export async function startLine(t, target) {
  /** @type {{ near: Socket, far: Socket, isWebSocket: boolean }[]} */
  const pairs = [];
  let isDown = false;
  const server = createServer((near) => {
    near.on("error", () => {});
    if (isDown) return void near.destroy();
    const far = connect(target, "127.0.0.1").on("error", () => {});
    const pair = { near, far, isWebSocket: false };
    near.once("data", (head) => (pair.isWebSocket = head.includes("GET /ws")));
    near.pipe(far).pipe(near);
    pairs.push(pair);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const sockets = () => pairs.filter(({ isWebSocket }) => isWebSocket);

  /** Closes every connection, and takes no more until it is mended. */
  function cut() {
    isDown = true;
    for (const { near, far } of pairs) for (const end of [near, far]) end.destroy();
  }
  t.after(() => {
    cut();
    server.close();
  });

  return {
    port: /** @type {import("node:net").AddressInfo} */ (server.address()).port,
    socketCount: () => sockets().length,
    cut,
    mend: () => (isDown = false),
    /** The open WebSockets drop what the server sends, and do not close. */
    loseAnswers: () => sockets().forEach(({ near, far }) => far.unpipe(near).resume()),
    /** The same for what the page sends. */
    loseRequests: () => sockets().forEach(({ near, far }) => near.unpipe(far).resume()),
  };
}
