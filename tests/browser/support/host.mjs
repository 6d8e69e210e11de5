// A static host of the tests' own, which can be made to misbehave.

import { once } from "node:events";
import { createServer } from "node:http";
import { staticFiles } from "../../../web/tools/static-files.mjs";

const BASE = "/games/halma/";

/** @typedef {import("node:http").ServerResponse} Response */

/**
 * Serves a site under a sub-path until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {string} site
 */
export async function startHost(t, site) {
  const serve = staticFiles(site, BASE);
  /**
   * Other answers, by file name.
   * @type {Map<string, (response: Response) => void>}
   */
  const overrides = new Map();
  /** @type {string[]} */
  const requestedFiles = [];
  /** @type {string[]} */
  const requestedPaths = [];
  const server = createServer((request, response) => {
    const name = request.url?.split("/").at(-1) ?? "";
    requestedFiles.push(name);
    requestedPaths.push(request.url?.slice(BASE.length) ?? "");
    const override = overrides.get(name);
    if (override) override(response);
    else serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  t.after(stop);
  return {
    url: `http://127.0.0.1:${port}${BASE}`,
    overrides,
    requestedFiles,
    requestedPaths,
    stop,
  };
}
