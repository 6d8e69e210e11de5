// Usage: node serve.mjs SITE PORT. Serves the site to this machine only.

import { createServer } from "node:http";
import { staticFiles } from "./static-files.mjs";

const [site, port] = process.argv.slice(2);
if (!site || !port) throw new Error("Usage: node serve.mjs SITE PORT");

createServer(staticFiles(site, "/"))
  .on("error", ({ message }) => {
    console.error(`error: ${message}. Set PORT to choose another port.`);
    process.exitCode = 1;
  })
  .listen(Number(port), "127.0.0.1", () => {
    console.log(`Play at http://127.0.0.1:${port}/ and stop with Ctrl+C`);
  });
