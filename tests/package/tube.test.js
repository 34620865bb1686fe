import { expect, test } from "vitest";
import { openHost } from "../support/browser.js";

async function withTube() {
  const page = await openHost();
  await page.evaluate(async () => {
    const canvas = host.appendChild(document.createElement("canvas"));
    window.tube = (await load("./tube.js")).createTube(canvas, { width: 480, volume: "quiet" });
    window.bar = [-10, 0, 10, 0];
    window.greenAt = (x, y) => colourAt(x, y)[1];
    window.colourAt = (x, y) => {
      const pen = new OffscreenCanvas(480, 600).getContext("2d");
      pen.drawImage(canvas, 0, 0);
      return [...pen.getImageData(x, y, 1, 1).data];
    };
  });
  return page;
}

test("a host's lines are turned and placed, and a moving one leaves a tail that fades", async () => {
  const page = await withTube();
  const show = (y, now) =>
    page.evaluate(
      ([y, now]) => {
        tube.draw(bar, { x: 300, y: 300, angle: Math.PI / 2 });
        tube.draw(bar, { id: 1, x: 100, y });
        tube.show(now);
      },
      [y, now],
    );
  const green = (x, y) => expect.poll(() => page.evaluate((at) => greenAt(...at), [x, y]));
  await show(100, 0);
  await show(120, 16);
  await green(100, 120).toBeGreaterThan(150);
  await green(100, 100).toBeGreaterThan(50);
  await green(300, 308).toBeGreaterThan(150);
  await green(308, 300).toBeLessThan(30);
  await show(120, 1000);
  await green(100, 100).toBeLessThan(30);
});

test("a pose has a colour, a scale and an alpha", async () => {
  const page = await withTube();
  await page.evaluate(() => {
    tube.draw(bar, { x: 100, y: 100, colour: "#ff0000", scale: 3 });
    tube.draw(bar, { x: 100, y: 200, alpha: 0.4, id: 1 });
    tube.show();
  });
  const colour = (x, y) => page.evaluate((at) => colourAt(...at), [x, y]);
  await expect.poll(async () => (await colour(128, 100))[0]).toBeGreaterThan(200);
  expect((await colour(128, 100))[1]).toBeLessThan(30);
  expect((await colour(128, 103))[0]).toBeLessThan(30);
  expect((await colour(100, 200))[1]).toBeGreaterThan(60);
  expect((await colour(100, 200))[1]).toBeLessThan(120);
});

test("a picture of any size has dots whose tails fade, and bursts", async () => {
  const page = await withTube();
  const dotAt = (x, now) =>
    page.evaluate(
      ([x, now]) => {
        tube.update({ size: [240, 100] });
        tube.dots([x, 50.25, 2.5, 0, Number.NaN, 0, 0, 0, 1e9, 5, 1e9, 0], { colour: "#00ff00" });
        tube.show(now);
      },
      [x, now],
    );
  const green = (x, y) => expect.poll(() => page.evaluate((at) => greenAt(...at), [x, y]));
  for (let tick = 0; tick < 8; tick++) await dotAt(80.25 + 2.5 * tick, tick * 17);
  await green(195, 100).toBeGreaterThan(200);
  await green(182, 100).toBeGreaterThan(60);
  expect(await page.evaluate(() => host.firstChild.height)).toBe(200);
  await page.evaluate(() => tube.burst(30, 50, 20, "green"));
  await dotAt(200, 1000);
  await green(182, 100).toBeLessThan(30);
  await page.evaluate(() => {
    tube.burst(30, 50, 20, "green");
    tube.show(1150);
    tube.shake();
  });
  await green(60, 128).toBeGreaterThan(100);
});

test("dots on a large tube are stretched with their cells, and grow the wasm's memory", async () => {
  const page = await withTube();
  await page.evaluate(() => {
    tube.update({ width: 1440 });
    for (const others of [0, 200_000]) {
      tube.cells([0, 1], { columns: 2, cellWidth: 100, cellHeight: 100 }, ["#ff0000"]);
      tube.dots(new Float32Array(4 * others).fill(-9));
      tube.dots([others ? 80 : 20, 150, 0, 0], { colour: "#0000ff", size: 6 });
      tube.show(others);
    }
  });
  const colour = (x, y) => page.evaluate((at) => colourAt(...at), [x, y]);
  await expect.poll(async () => (await colour(250, 450))[2]).toBeGreaterThan(240);
  expect((await colour(60, 450))[2]).toBeLessThan(30);
  expect(await colour(400, 100)).toEqual([255, 0, 0, 255]);
});

test("the tube refuses bad lines and options by name", async () => {
  const page = await withTube();
  const errors = await page.evaluate(() =>
    [
      () => tube.draw([0, 0, 1]),
      () => tube.draw([0, 0, 1, Number.NaN]),
      () => tube.draw(bar, { x: Number.NaN }),
      () => tube.update({ finish: "tartan" }),
      () => tube.dots([1, 2]),
      () => tube.update({ size: [480, 0] }),
    ].map((call) => {
      try {
        return call();
      } catch ({ code, message }) {
        return `${code}: ${message}`;
      }
    }),
  );
  const wanted = [
    /bad-input.*4 numbers/,
    /segments\[3\]/,
    /bad-input: x/,
    /bad-option.*tartan/,
    /each dot/,
    /size\[1\]/,
  ];
  expect(errors).toEqual(wanted.map((it) => expect.stringMatching(it)));
});
