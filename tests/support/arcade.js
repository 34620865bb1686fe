// What a player can see and do, on the first <phosphor-arcade> of a page.

import { expect } from "vitest";
import { open } from "./browser.js";

export async function openGame(query, options) {
  const arcade = arcadeOn(await open(`site/?${query}`, options));
  await arcade.ready();
  return arcade;
}

/** Swarf under the manual's rules, which the site does not give to a newcomer. */
export async function openManualSwarf(options) {
  const arcade = await openGame("game=swarf&seed=3", options);
  const askForThem = async () => {
    await arcade.element.evaluate((it) => it.update({ rules: "classic" }));
    await arcade.ready();
  };
  await askForThem();
  return { ...arcade, reload: () => arcade.page.reload().then(askForThem) };
}

export function arcadeOn(page) {
  const element = page.locator("phosphor-arcade").first();
  const arcade = {
    page,
    element,
    ready: () => element.evaluate((it) => it.ready),
    status: () => element.evaluate((it) => it.status()),
    until: (wanted) => expect.poll(arcade.status).toMatchObject(wanted),
    line: () => element.getByRole("status").textContent(),
    lamp: () => element.locator(".lamp").getAttribute("data-lamp"),
    lcd: () => element.getByRole("img").evaluateAll((all) => all.map((it) => it.ariaLabel)),
    key: (name) => element.getByRole("button", { name, exact: true }),
    notice: () => element.locator(".notice").textContent(),
    stored: () => storedOn(page),
    tubeBox: () => element.locator(".glass canvas").boundingBox(),
    count: (name) => page.evaluate((name) => counts[name], name),

    /** How much of a part of the LCD or the strip its canvas covers, in slices from the left. */
    inkIn: (selector, slices = 1) =>
      element.locator(selector).evaluate((part, slices) => {
        const canvas = part.closest(".lcd, .strip").querySelector("canvas");
        const [box, whole] = [part, canvas].map((it) => it.getBoundingClientRect());
        const pen = new OffscreenCanvas(20 * slices, 20).getContext("2d");
        pen.scale((20 * slices) / box.width, 20 / box.height);
        pen.drawImage(canvas, whole.x - box.x, whole.y - box.y, whole.width, whole.height);
        return Array.from({ length: slices }, (_, slice) => {
          const alphas = pen
            .getImageData(20 * slice, 0, 20, 20)
            .data.filter((_, at) => at % 4 === 3);
          return alphas.reduce((sum, alpha) => sum + alpha, 0) / 255 / alphas.length;
        });
      }, slices),

    /** Moves the page's clock past the guards against a double tap and a late press. */
    letGo: () => page.evaluate(() => skipTime(1100)),

    /** Answers Le Bouscule Tout's Save, once it has been pressed. */
    async nameSave(name = "") {
      await element.getByLabel("Name of the save").fill(name);
      await page.keyboard.press("Enter");
    },

    /** Presses its C, and takes the first of the saves on offer. */
    async loadFirst() {
      await page.keyboard.press("c");
      await element.getByRole("dialog", { name: "Saved games" }).waitFor();
      await page.keyboard.press("Enter");
    },

    /** Waits for this many more ticks of play. */
    async ticks(count) {
      const { tick } = await arcade.status();
      await expect.poll(async () => (await arcade.status()).tick).toBeGreaterThan(tick + count);
    },

    /** Waits until a quarter of a second passes with no frame drawn. */
    async settles() {
      const framesInAWhile = async () => {
        const before = await arcade.count("frames");
        await page.waitForTimeout(250);
        return (await arcade.count("frames")) - before;
      };
      await expect.poll(framesInAWhile).toBe(0);
    },

    /** The x of each bright pixel in a band of the tube. */
    lit: (top, height) =>
      page.evaluate(
        ([top, height]) =>
          [...pixelsOf(0, top, 480, height)].flatMap((value, at) =>
            at % 4 === 1 && value > 150 ? [(at >> 2) % 480] : [],
          ),
        [top, height],
      ),

    /** The middle of what is drawn in a band, such as the player's piece. */
    async middleOf(top, height) {
      const lit = (await arcade.lit(top, height)).filter((x) => x > 11 && x < 469);
      return (Math.min(...lit) + Math.max(...lit)) / 2;
    },

    /** Records each hook's call, with what the case shows at that moment. */
    async record() {
      await element.evaluate((it) => {
        window.heard = [];
        const part = (selector) => it.shadowRoot.querySelector(selector);
        const names = ["start", "score", "lost", "level", "pause", "over", "error"];
        const hear = (name) => (value) => {
          const shown = { lamp: part(".lamp").dataset.lamp, line: part(".status").textContent };
          heard.push({ name, ...value, ...shown });
        };
        it.hooks(Object.fromEntries(names.map((name) => [name, hear(name)])));
      });
      return () => page.evaluate(() => heard);
    },
  };
  return arcade;
}

/** What is in localStorage and IndexedDB, but for the tapes, as text by name. */
export function storedOn(page) {
  return page.evaluate(async (prefix) => {
    const answer = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const all = { ...localStorage };
    if (!(await indexedDB.databases()).some(({ name }) => name === prefix)) return all;
    const database = await answer(indexedDB.open(prefix));
    const read = () => {
      const items = database.transaction("items").objectStore("items");
      return Promise.all([items.getAllKeys(), items.getAll()].map(answer));
    };
    // A read waits for the write that is under way, and the page begins its next one meanwhile.
    let [before, now] = [undefined, await read()];
    while (String(now) !== String(before)) [before, now] = [now, await read()];
    database.close();
    for (const [at, name] of now[0].entries()) all[prefix + name] = now[1][at];
    return all;
  }, "phosphor-arcade:");
}

/** One real finger. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const finger = {
    down: (x, y) => send("touchStart", { x, y }),
    move: (x, y) => send("touchMove", { x, y }),
    up: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
    async drag(x, y, by) {
      await finger.down(x, y);
      for (let step = 1; step <= 4; step++) await finger.move(x + (by * step) / 4, y);
      await finger.up();
    },
  };
  return finger;
}

/** Drops files, each `{ name, bytes }`, on the page. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of files) {
        transfer.items.add(new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name));
      }
      return transfer;
    },
    files.map(({ name, bytes }) => [name, Buffer.from(bytes).toString("base64")]),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}
