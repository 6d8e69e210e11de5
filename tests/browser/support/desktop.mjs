// Plays the real desktop game with xdotool, finding cells and buttons through its debug log.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MILLIS } from "./browser.mjs";
import { placeOf } from "./log.mjs";

/**
 * Starts the binary that `HALMA` names, in the top left corner of the display, until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {string[]} flags
 * @param {string} settings The text of its settings file.
 */
export function startDesktop(t, flags, settings) {
  const data = mkdtempSync(join(tmpdir(), "halma-"));
  writeFileSync(join(data, "settings.ron"), settings);
  const env = { ...process.env, HALMA_DATA_DIR: data, RUST_LOG: "halma=debug", NO_COLOR: "1" };
  const game = spawn(process.env.HALMA ?? "halma", [...flags, "--language", "en"], {
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(game, "exit");
  t.after(async () => {
    game.kill();
    await ended;
    rmSync(data, { recursive: true });
  });
  /** @type {string[]} */
  const lines = [];
  createInterface(game.stderr).on("line", (line) => lines.push(line.replace(/^.*?halma\S*: /, "")));
  let linesAtClick = 0;

  /**
   * @template T
   * @param {string} wanted
   * @param {() => T | undefined} find
   */
  async function until(wanted, find) {
    for (const deadline = Date.now() + PATIENCE_MILLIS; Date.now() < deadline; await sleep(50)) {
      const found = find();
      if (found) return found;
    }
    throw new Error(`The desktop never logged ${wanted}:\n${lines.slice(-10).join("\n")}`);
  }

  /** @param {string} text Waits for this line, since the last click. */
  const sees = (text) => until(text, () => lines.includes(text, linesAtClick));

  /**
   * @param {"cells" | "controls"} kind
   * @param {string} name
   */
  async function click(kind, name) {
    await until("a rest", () => lines.at(-1) === "at rest");
    const place = await until(name, () => placeOf(lines, kind, name));
    linesAtClick = lines.length;
    execFileSync("xdotool", ["mousemove", ...place.split(","), "sleep", "0.3", "click", "1"]);
  }

  return {
    sees,
    until,
    /** @param {string} label */
    press: (label) => click("controls", label),
    /** The moves that it has shown. */
    moves: () => lines.flatMap((line) => /^turn \d+ (\S+)$/.exec(line)?.[1] ?? []),
    standings: () => lines.find((line) => line.startsWith("standings ")),
    /** The text of each saved game. */
    savedGames: () =>
      readdirSync(data, { recursive: true, encoding: "utf8" })
        .filter((name) => /^games.*\.ron$/.test(name))
        .map((name) => readFileSync(join(data, name), "utf8")),

    /**
     * @param {number} seat
     * @param {string} from
     * @param {string} to
     */
    async move(seat, from, to) {
      await sees(`ready for seat ${seat}`);
      await click("cells", from);
      await sees(`picked ${from}`);
      await click("cells", to);
      await sees(`turn ${seat} ${from}-${to}`);
    },
  };
}
