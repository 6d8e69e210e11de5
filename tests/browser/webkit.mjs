// The real game in WebKitGTK, the nearest thing to Safari on Linux. Playwright drives only its own
// build of WebKit, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startHost } from "./support/host.mjs";
import { isGameError, messageIn, placeOf } from "./support/log.mjs";

const SITE = fileURLToPath(new URL("../../web/dist", import.meta.url));
const PATIENCE_MILLIS = 1_200_000;

/** WebDriver has no access to the console, so the page keeps a copy. */
const KEEP_LOG = `<script>
  window.logged = [];
  for (const level of ["log", "error"]) console[level] = (...parts) => logged.push(parts.join(" "));
</script>`;

/**
 * Asks again until there is an answer.
 * @template T
 * @param {() => Promise<T | undefined>} find
 */
async function until(find) {
  for (const deadline = Date.now() + PATIENCE_MILLIS; Date.now() < deadline; await sleep(1000)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${find}`);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts the browser, and returns a way to send commands to its session.
 * @param {import("node:test").TestContext} t
 */
async function startWebKit(t) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  let session = "";
  t.after(async () => {
    await fetch(url + session, { method: "DELETE" }).finally(() => driver.kill());
  });
  /** @type {(path: string, body: object) => Promise<any>} */
  const send = async (path, body) => {
    // A busy page can take longer to answer than `fetch` will wait.
    const asking = request(url + session + path, { method: "POST" }).end(JSON.stringify(body));
    const [answer] = await once(asking, "response");
    const { value } = /** @type {any} */ (await json(answer));
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await until(() => fetch(`${url}/status`).catch(() => undefined));
  const timeouts = { script: PATIENCE_MILLIS };
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts } } });
  session = `/session/${sessionId}`;
  await send("/window/rect", { width: 560, height: 480 });
  return send;
}

test("WebKitGTK takes a move by mouse, and plays a game to its end", async (t) => {
  const host = await startHost(t, SITE);
  const page = readFileSync(`${SITE}/index.html`, "utf8").replace("</head>", `${KEEP_LOG}</head>`);
  const send = await startWebKit(t);

  /** @param {string} expression */
  const evaluate = (expression) =>
    send("/execute/sync", { script: `return ${expression}`, args: [] });

  /** @param {string} seats */
  function open(seats) {
    const query = `?log=debug&quality=low&variant=halma-8&seed=1&seats=${seats}`;
    host.overrides.set(query, (response) =>
      response.writeHead(200, { "Content-Type": "text/html" }).end(page),
    );
    return send("/url", { url: host.url + query });
  }

  async function lines() {
    const failure = 'document.querySelector("[data-state=failed] #failure")?.innerText';
    /** @type {[string | null, string[]]} */
    const [failed, logged] = await evaluate(`[${failure}, logged]`);
    assert.equal(failed ?? logged.find(isGameError), undefined);
    return logged.flatMap((text) => messageIn(text) ?? []);
  }

  /** @param {RegExp} pattern */
  const sees = (pattern) => until(async () => (await lines()).find((line) => pattern.test(line)));

  /** @param {string} cell */
  async function click(cell) {
    const place = await until(async () => placeOf(await lines(), "cells", cell));
    const [x, y] = place.split(",").map((pixels) => Math.round(Number(pixels)));
    const actions = [
      { type: "pointerMove", x, y },
      { type: "pause", duration: 1000 },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  await open("human,easy");
  await sees(/^ready for seat 1$/);
  await sees(/^at rest$/);
  await click("b3");
  await sees(/^picked b3$/);
  await click("c4");
  await sees(/^turn 1 b3-c4$/);
  await sees(/^turn 2 /);

  await open("medium,easy");
  t.diagnostic(await sees(/^standings /));
  t.diagnostic(`${(await lines()).filter((line) => line.startsWith("turn ")).length} turns`);
  t.diagnostic(await evaluate("navigator.userAgent"));
});
