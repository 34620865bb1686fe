import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLight } from "../../../web/tube/light.ts";
import { Plane } from "../../../web/tube/plane.ts";
import "../../support/canvas.js";

const [WIDTH, HEIGHT] = [203, 100];
const LOOK = { glass: "#031010", light: "#4fe3ff", glow: true };
const GLASS = [3, 16, 16];
const TICK_MS = 1000 / 60;

/** A plane on a stand-in for the tube, which paints only the boxes that are said to have changed. */
function planeOn(look = LOOK) {
  const plane = new Plane();
  const shown = new Uint8Array(4 * WIDTH * HEIGHT);
  const pen = {
    putImageData({ data }, _x, _y, left, top, width, height) {
      for (let y = top; y < Math.min(top + height, HEIGHT); y++) {
        const [from, to] = [left, Math.min(left + width, WIDTH)].map((x) => 4 * (y * WIDTH + x));
        shown.set(data.subarray(from, to), from);
      }
    },
  };
  const seen = { plane, shown, boxes: undefined };
  const spread = (raster) => {
    const whole = seen.boxes ? [] : [{ left: 0, top: 0, right: WIDTH, bottom: HEIGHT }];
    seen.boxes = raster.takeChanges();
    for (const box of [...whole, ...seen.boxes]) raster.paint(pen, box);
  };
  const tube = { width: WIDTH, height: HEIGHT, scale: 1, look, spread };
  return Object.assign(seen, {
    raster: plane.rasterFor(tube),
    at: (x, y) => [...shown.subarray(4 * (y * WIDTH + x), 4 * (y * WIDTH + x) + 3)],
    show(tick, dots = [], style = {}, persists = true) {
      plane.add(dots, style);
      plane.expose(tick * TICK_MS);
      plane.paint(tube, persists);
    },
  });
}

/** One dot, among `others` that are off the picture. */
const among = (others, ...dot) => [
  ...dot,
  ...Array(others)
    .fill([-50, -50, ...dot.slice(2)])
    .flat(),
];

test.each([
  ["a ball", 0],
  ["a spark", 5000],
])("%s leaves an unbroken tail, much the same at any refresh rate", (_, others) => {
  const [slow, usual, quick] = [30, 60, 144].map((hertz) => {
    const { show, at } = planeOn();
    for (let frame = 0; frame <= hertz / 3; frame++) {
      const tick = (frame * 60) / hertz;
      show(tick, among(others, 20.5 + 6 * tick, 50.5, 6, 0));
    }
    return Array.from({ length: 60 }, (_, back) => at(140 - back, 50)[2] - GLASS[2]);
  });
  expect(Math.min(...usual.slice(0, 16))).toBeGreaterThan(40);
  expect(usual[2]).toBeGreaterThan(usual[15] + 50);
  expect(usual[50]).toBe(0);
  const total = (levels) => levels.reduce((sum, level) => sum + level);
  for (const other of [slow, quick]) {
    expect(Math.abs(total(other) / total(usual) - 1)).toBeLessThan(0.15);
  }
});

test.each([60, 240, 1000])(
  "at %i Hz it settles to its very ground, and paints no more",
  (hertz) => {
    const seen = planeOn();
    seen.raster.fill(10, 10, 150, 60, 0x4080c0);
    seen.show(0);
    const ground = Buffer.from(seen.shown);
    seen.show(1, among(9000, 50, 50, 3, 1));
    seen.show(2, [60, 55, 3, 1, 200, 99, -4, 2], { size: 6 });
    expect(ground.equals(seen.shown)).toBe(false);
    for (let frame = 1; frame <= hertz / 6; frame++) seen.show(2 + (frame * 60) / hertz);
    expect(ground.equals(seen.shown)).toBe(true);
    expect(seen.boxes).toEqual([]);
  },
);

test("a few dots are bold, keep their own colours, and change only the tiles about them", () => {
  const seen = planeOn();
  seen.plane.add([24.5, 24.5, 0, 0], { colour: "#ff0000" });
  seen.show(0, [72.5, 24.5, 0, 0], { colour: "#00ff00", size: 5 });
  expect(seen.at(25, 24)[0]).toBeGreaterThan(240);
  expect(seen.at(25, 24)[1]).toBeLessThan(80);
  expect(seen.at(76, 24)[1]).toBe(255);
  // It is round.
  expect(seen.at(76, 28)).toEqual(GLASS);
  expect(seen.boxes.map(({ left, right }) => [left, right])).toEqual([
    [16, 32],
    [64, 80],
  ]);
});

test("in one colour every dot has the tube's light, and without persistence none has a tail", () => {
  const { show, at } = planeOn({ ...LOOK, oneColour: true });
  for (const tick of [0, 1]) show(tick, [50.5 + 8 * tick, 50.5, 8, 0], { colour: "red" }, false);
  expect(at(58, 50)[2]).toBe(255);
  expect([at(54, 50), at(50, 50)]).toEqual([GLASS, GLASS]);
});

test("going back in time takes the old tails away", () => {
  const { show, at } = planeOn();
  show(100, [50.5, 50.5, 1, 0]);
  show(20, [150.5, 50.5, 1, 0]);
  expect(at(50, 50)).toEqual(GLASS);
});

test("both builds compile at once in any browser, and draw the same pixels of any dots", () => {
  for (const build of ["simd", "baseline"]) {
    expect(readFileSync(`build/cores/light/${build}.wasm`).length).toBeLessThan(4096);
  }
  const number = fc.oneof(
    { weight: 8, arbitrary: fc.integer({ min: -40, max: 240 }).map((it) => it / 4) },
    fc.float(),
  );
  const stroke = fc.record({
    dots: fc.array(fc.tuple(number, number, number, number), { maxLength: 150, size: "max" }),
    rgb: fc.nat(0xffffff),
    radius: fc.constantFrom(0, 0, 0.5, 2.2, 64),
    steps: fc.integer({ min: 1, max: 5 }),
    levels: fc.nat(255),
  });
  const lights = [true, false].map(loadLight);
  const first = lights.map(({ memory }) => 65_536 * memory.grow(1));
  const draw = (light, first, strokes) => {
    light.resize(51, 37, 0x101003);
    for (const { dots, rgb, radius, steps, levels } of strokes) {
      new Float32Array(light.memory.buffer, first).set(dots.flat());
      light.fade(levels);
      light.fill(5, 5, 5 + steps, 20, rgb >> 1);
      light.setPath(1.1, 1, steps, levels);
      if (radius) light.drawBalls(first, first + 16 * dots.length, rgb, radius, 0.9);
      else light.drawSparks(first, first + 16 * dots.length, rgb);
    }
    // With a row past the end, where only the spare pixel may be drawn.
    const bytes = Buffer.from(light.memory.buffer, light.pixels.value, 4 * 51 * 38);
    return bytes.fill(0, 4 * 51 * 37, 4 * 51 * 37 + 4);
  };
  fc.assert(
    fc.property(fc.array(stroke), (strokes) => {
      const [simd, baseline] = lights.map((light, at) => draw(light, first[at], strokes));
      return simd.equals(baseline) && simd.subarray(4 * 51 * 37).every((byte) => byte === 0);
    }),
    { seed: 1 },
  );
});
