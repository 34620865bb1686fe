// Takes a small phone through every screen of the list.

import { ADDRESS, open, PHONE } from "../../support/browser.js";
import { SCREENS } from "./list.js";
import { UPRIGHT } from "./rules.js";

/**
 * Runs in the page, and notes the control that each press reaches. However slow or quick the
 * machine, a tap is the second of two if, and only if, `isEcho`.
 */
function watchTaps() {
  window.pressed = [];
  for (const type of ["pointerdown", "click"]) {
    document.addEventListener(type, (event) => pressed.push(event.composedPath()[0]), true);
  }
  let time = 0;
  const next = () => {
    time += window.isEcho ? 150 : 5000;
  };
  addEventListener("pointerdown", next, { capture: true });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => time });
}

export async function openPhone(locale) {
  const before = (page) => page.addInitScript(watchTaps);
  const phone = { ...PHONE, viewport: UPRIGHT, deviceScaleFactor: 1, reducedMotion: "reduce" };
  return open("site/icon-192.png", { ...phone, locale, before, pace: 3 });
}

/** Taps a control, and returns where. Playwright's own `tap` would wait for two frames first. */
export async function tapOn(page, selector) {
  await page.locator(".waiting").waitFor({ state: "detached" });
  const place = await page.locator(selector).evaluate((it) => {
    it.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  await page.touchscreen.tap(...place);
  return place;
}

/**
 * Calls `visit(screen, { reach, left })` on each screen, where `left()` waits for it to go and
 * `reach()` comes to it again. `afterTap(name, place)` is called once each tap has had its effect.
 */
export async function tour(page, { visit, afterTap }, screens = SCREENS) {
  for (const screen of screens) {
    const { name, path, tap, inside = [], closer } = screen;
    const shown = page.locator(screen.shows).first();
    const reach = async () => {
      if (path) await page.goto(`${ADDRESS}site/${path}`);
      await screen.reach?.(page);
      const place = tap && (await tapOn(page, tap));
      await shown.waitFor();
      if (place) await afterTap?.(name, place);
    };
    const left = () => shown.waitFor({ state: "detached" });
    await reach();
    await visit?.(screen, { reach, left });
    await tour(page, { visit, afterTap }, inside);
    if (!closer) continue;
    const place = await tapOn(page, closer);
    await left();
    await afterTap?.(`leaving ${name}`, place);
  }
}
