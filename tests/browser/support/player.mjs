// Plays the real game as a person would, finding cells and buttons through its debug log.

import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MILLIS, losePicture, untilReady } from "./browser.mjs";
import { messageIn, placeOf } from "./log.mjs";

export class Player {
  #page;
  #byTouch;
  /** @type {string[]} */
  #lines = [];
  /** How many lines had been logged at the last press. */
  #linesAtPress = 0;

  /**
   * @param {import("playwright-core").Page} page
   * @param {"mouse" | "touch"} device
   */
  constructor(page, device) {
    this.#page = page;
    this.#byTouch = device === "touch";
    page.on("console", (message) => {
      const line = messageIn(message.text());
      if (line) this.#lines.push(line);
    });
  }

  /**
   * @param {string} siteUrl
   * @param {Record<string, string>} [parameters]
   */
  async open(siteUrl, parameters) {
    const query = new URLSearchParams({ log: "debug", quality: "low", ...parameters });
    await this.#page.goto("about:blank");
    this.#lines = [];
    this.#linesAtPress = 0;
    await this.#page.goto(`${siteUrl}?${query}`);
    await untilReady(this.#page);
  }

  /** Takes the graphics context away, and waits until the game is back. */
  async losePicture() {
    await losePicture(this.#page);
    this.#lines = [];
    this.#linesAtPress = 0;
    await untilReady(this.#page);
  }

  /**
   * Waits for a line logged since the last press.
   * @param {RegExp} pattern
   */
  sees(pattern) {
    return this.#until(String(pattern), () =>
      this.#lines.slice(this.#linesAtPress).find((line) => pattern.test(line)),
    );
  }

  /**
   * Holds a button of the pad that `plugInPad` scripted until the game has seen it.
   * @param {number} button its index in the standard mapping
   */
  async pressPad(button) {
    this.#linesAtPress = this.#lines.length;
    for (const held of [button, -1]) {
      await this.#page.evaluate((index) => Object.assign(window, { held: index }), held);
      await this.#letFramesPass();
    }
  }

  /** Call it before `open`. */
  plugInPad() {
    return this.#page.addInitScript(() => {
      const buttons = () =>
        Array.from({ length: 17 }, (_, index) => {
          const pressed = Reflect.get(window, "held") === index;
          return { pressed, value: Number(pressed) };
        });
      const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0] };
      Object.assign(navigator, { getGamepads: () => [{ ...pad, buttons: buttons() }] });
    });
  }

  /** Waits until the clipboard holds something. */
  copied() {
    return this.#until("a copy", () => this.#page.evaluate(() => navigator.clipboard.readText()));
  }

  /** @param {string} label */
  press(label) {
    return this.#pressAt("controls", label);
  }

  /**
   * Moves with two presses, and waits until the game has played that move.
   * @param {number} seat
   * @param {string} from
   * @param {string} to
   */
  async move(seat, from, to) {
    await this.sees(new RegExp(`^ready for seat ${seat}$`));
    await this.moveNow(seat, from, to);
  }

  /**
   * Like `move`, in a turn that began before the last press.
   * @param {number} seat
   * @param {string} from
   * @param {string} to
   */
  async moveNow(seat, from, to) {
    await this.#pressAt("cells", from);
    await this.sees(new RegExp(`^picked ${from}$`));
    await this.#pressAt("cells", to);
    await this.sees(new RegExp(`^turn ${seat} ${from}-${to}$`));
  }

  /**
   * @param {"cells" | "controls"} kind
   * @param {string} name
   */
  async #pressAt(kind, name) {
    const locate = () => placeOf(this.#lines, kind, name);
    // The camera or a menu may still be on its way, so aim until the target holds still.
    let place, x, y;
    do {
      place = await this.#until(`${name} among the ${kind}`, locate);
      [x = NaN, y = NaN] = place.split(",").map(Number);
      if (!this.#byTouch) await this.#page.mouse.move(x, y);
      await this.#letFramesPass();
    } while (place !== locate());

    this.#linesAtPress = this.#lines.length;
    if (this.#byTouch) await this.#page.touchscreen.tap(x, y);
    else await this.#page.mouse.click(x, y);
  }

  /** Also long enough, on a fast machine, that two presses are not a double click. */
  async #letFramesPass() {
    await sleep(600);
    await this.#page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /**
   * @param {string} wanted
   * @param {() => string | undefined | Promise<string>} find
   */
  async #until(wanted, find) {
    const deadline = Date.now() + PATIENCE_MILLIS;
    while (Date.now() < deadline) {
      const found = await find();
      if (found) return found;
      await untilReady(this.#page);
      await sleep(200);
    }
    const lastLines = this.#lines.slice(-15).map((line) => line.slice(0, 200));
    throw new Error(`The game never logged ${wanted}. Its last lines:\n${lastLines.join("\n")}`);
  }
}
