// Pictures as people really have them, brought to the script tag on somebody else's page.

import { join } from "node:path";
import { expect, test } from "vitest";
import { channelsOf } from "../../common/games/shotblast/picture.ts";
import { arcadeOn } from "../support/arcade.js";
import { ROOT } from "../support/command.js";
import { fixture } from "../support/originals.js";
import { host, visit } from "./hosts.js";

const picture = (name) => ({ name, bytes: fixture(`pictures/${name}`) });

async function shotblastUnder(policy) {
  const page = `<script src="phosphor-arcade.js"></script><phosphor-arcade game="shotblast"></phosphor-arcade>`;
  const arcade = arcadeOn(await visit(await host(join(ROOT, "dist"), { page, policy })));
  await arcade.ready();
  /** Returns what the glass says, and the first picture's colours. */
  arcade.bring = async (...files) => {
    const given = files.map(({ bytes, ...file }) => ({ ...file, bytes: [...bytes] }));
    const colours = await arcade.element.evaluate(async (it, files) => {
      const made = files.map(
        ({ name, bytes, type }) => new File([Uint8Array.from(bytes)], name, { type }),
      );
      return it.open(made).then(
        () => it.setup().pictures[0].colours,
        () => {},
      );
    }, given);
    return { said: await arcade.notice(), colours };
  };
  return arcade;
}

test("a diagram and a thin drawing open, and a file that is no picture is named", async () => {
  const { bring, page } = await shotblastUnder();
  expect((await bring(picture("diagram.svg"))).colours).toContain("#00ff00");

  const greens = (await bring(picture("thin-pen.png"))).colours.map((it) => channelsOf(it)[1]);
  expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(120);

  const photograph = { ...picture("red-blue.png"), type: "image/png" };
  const { said } = await bring(photograph, { name: "IMG_2.CR3", bytes: [1, 2, 3] });
  expect(said).toMatch(/ready to blast: 1.*IMG_2\.CR3/);

  // Its header alone is read, so the damage after that is never met.
  const vast = Buffer.from(photograph.bytes);
  for (const at of [16, 20]) vast.writeUInt32BE(30_000, at);
  expect((await bring({ name: "vast.png", bytes: vast })).said).toMatch(/64 million pixels/);

  await page.evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(crypto.getRandomValues(new Uint8ClampedArray(4 * width * height)), width);
  });
  expect((await bring(photograph)).said).toMatch(/red-blue.png: .*resist fingerprinting/);
});

test("under the least policy a PNG opens, and an SVG is refused with the cause", async () => {
  const { bring } = await shotblastUnder(
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
  );
  expect((await bring(picture("red-blue.png"))).colours.sort()).toEqual(["#0000ff", "#ff0000"]);
  expect((await bring(picture("diagram.svg"))).said).toMatch(/security policy forbids SVG/);
});
