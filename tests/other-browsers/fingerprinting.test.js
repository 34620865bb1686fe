// With `privacy.resistFingerprinting`, Firefox gives noise for the pixels of a canvas.

import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/command.js";
import { fixture } from "../support/originals.js";
import { firefox } from "./drivers.js";

const ARCADE = 'document.querySelector("phosphor-arcade")';

/** Returns the colours that Shotblast paints before a serve, and what becomes of a red and blue picture. */
async function tryFirefox(resists) {
  const browser = await firefox({ "privacy.resistFingerprinting": resists });
  onTestFinished(browser.close);
  await browser.go(`${await serve("--port", "0")}?game=swarf`);
  await expect.poll(() => browser.run(`${ARCADE}?.status().demo`)).toBe(true);
  await browser.run(`(async () => {
    CanvasRenderingContext2D.prototype.putImageData = ({ data }) => { window.pixels = data; };
    await ${ARCADE}.update({ game: "shotblast", seed: 1 });
  })()`);
  // A demo is first seen at no fixed tick, but a game stands still until its serve.
  const status = () => browser.run(`${ARCADE}.status()`);
  await expect.poll(() => browser.run("!!window.pixels")).toBe(true);
  await browser.run(`void ${ARCADE}.start()`);
  await expect.poll(status).toMatchObject({ demo: false, phase: "ready" });
  await expect.poll(async () => (await status()).tick).toBeGreaterThan(30);
  const painted = await browser.run(
    "[...new Set(new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4))]",
  );
  const bytes = [...fixture("pictures/red-blue.png")];
  const outcome = await browser.run(`${ARCADE}.open([new File([Uint8Array.of(${bytes})], "a.png")])
    .then(() => ${ARCADE}.setup().pictures[0].colours.sort().join(), ({ message }) => message)`);
  return { painted, outcome };
}

test("Shotblast keeps its own colours, and a picture is refused with the cause", async () => {
  const [plain, resisting] = [await tryFirefox(false), await tryFirefox(true)];
  expect(plain.painted.length).toBeGreaterThan(100);
  const shared = plain.painted.filter((colour) => resisting.painted.includes(colour));
  expect(shared.length / plain.painted.length).toBeGreaterThan(0.8);
  expect(plain.outcome).toBe("#0000ff,#ff0000");
  expect(resisting.outcome).toMatch(/^a\.png: .*resist fingerprinting/);
});
