// Sound, as it reaches the speakers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onlyChromium, setHidden } from "./support/browser.mjs";
import { runningStandIn } from "./support/stand-in.mjs";

const STEADY = "sets/study/sounds/steady.wav";
const CLICK = "sets/study/sounds/click.ogg";

const options = onlyChromium("a sound device, which Chromium can do without");

/** Runs on the audio thread, and counts samples from the first that is not silent. */
const METER = `registerProcessor("meter", class extends AudioWorkletProcessor {
  heard = { samples: 0, silent: 0, peak: 0 };
  process([[left = new Float32Array(128)]]) {
    for (const sample of left) {
      this.heard.peak = Math.max(this.heard.peak, Math.abs(sample));
      if (this.heard.peak > 0) this.heard.samples++;
      if (this.heard.peak > 0 && sample === 0) this.heard.silent++;
    }
    this.port.postMessage(this.heard);
    return true;
  }
});`;

/**
 * Starts the page's sound with a click, and puts a meter in place of the speakers.
 * @param {import("playwright-core").Page} page
 * @param {string} effect
 */
async function listen(page, effect) {
  const meter = await page.evaluateHandle(
    async ({ source, path }) => {
      /** @type {Promise<AudioContext>} */
      const made = new Promise((resolve) => {
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            resolve(this);
          }
        };
      });
      window.halma.prepareEffects([path]);
      const context = await made;
      await context.audioWorklet.addModule(
        URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
      );
      const node = new AudioWorkletNode(context, "meter");
      node.connect(context.destination);
      Object.defineProperty(context, "destination", { value: node });
      const heard = { samples: 0, silent: 0, peak: 0 };
      node.port.onmessage = ({ data }) => Object.assign(heard, data);
      await context.suspend();
      return heard;
    },
    { source: METER, path: effect },
  );
  assert.equal(await page.evaluate(() => window.halma.isAudible()), false);
  await page.mouse.click(100, 100);
  await page.waitForFunction(() => window.halma.isAudible());
  return meter;
}

test("music has no gap in a slow frame, and stops in a hidden tab", options, async (t) => {
  const { page, faults } = await runningStandIn(t);
  const meter = await listen(page, STEADY);
  await page.evaluate((path) => window.halma.setMusic(path, -6), STEADY);
  await page.waitForFunction((heard) => heard.samples > 0, meter);
  const before = await meter.evaluate((heard) => {
    for (const end = performance.now() + 1500; performance.now() < end;);
    return heard.samples;
  });
  await page.waitForFunction(({ heard, from }) => heard.samples > from + 96_000, {
    heard: meter,
    from: before,
  });
  assert.equal((await meter.jsonValue()).silent, 0);

  await setHidden(page, true);
  await page.waitForFunction(() => !window.halma.isAudible());
  assert.deepEqual(faults, []);
});

for (const [browser, readsOgg] of Object.entries({ "a browser": true, "an old Safari": false })) {
  test(`${browser} plays an effect at its volume`, options, async (t) => {
    const { page, faults } = await runningStandIn(t);
    if (!readsOgg) {
      await page.evaluate(() => {
        AudioContext.prototype.decodeAudioData = () => Promise.reject(new Error("no Ogg"));
      });
    }
    const meter = await listen(page, CLICK);
    // Effects are dropped until they are decoded.
    await page.waitForFunction(
      ({ heard, path }) => heard.samples > 0 || window.halma.playEffect(path, -6, 1, 0),
      { heard: meter, path: CLICK },
      { polling: 500 },
    );
    await page.waitForFunction((heard) => heard.samples > 20_000, meter);
    const filePeak = await page.evaluate(async (path) => {
      const file = await (await fetch(`${document.body.dataset.assets}/${path}`)).arrayBuffer();
      const sound = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(file);
      return sound.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    }, CLICK);
    const decibels = 20 * Math.log10((await meter.jsonValue()).peak / filePeak);
    assert.ok(Math.abs(decibels - -6) < 1, `it plays at ${decibels} dB`);
    assert.deepEqual(faults, []);
  });
}
