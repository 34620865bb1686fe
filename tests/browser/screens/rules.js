// What must hold on every screen.

import { expect } from "vitest";

export const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };

/** Runs in the page. Names whatever sticks out, is cut short or scrolls sideways. */
async function misfits() {
  // The case is fitted to a new window in the next frame.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const MAY_SCROLL = ".grid, .levels, .palette, pre, textarea, input, select";
  const UNSEEN = ".unseen, .workshop h1, .demo";
  const everything = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => {
      if (it instanceof SVGElement || it.closest(UNSEEN) || !it.checkVisibility()) return [];
      if (it.parentElement?.closest(MAY_SCROLL)) return [];
      return [it, ...(it.shadowRoot ? everything(it.shadowRoot) : [])];
    });
  const { clientWidth } = document.documentElement;
  const faultOf = (it) => {
    const box = it.getBoundingClientRect();
    const texts = [...it.childNodes].filter((node) => node.data?.trim());
    const hasText = texts.length > 0;
    const style = getComputedStyle(it);
    const isTooWide = it.scrollWidth > it.clientWidth + 1 && !it.matches(MAY_SCROLL);
    if (isTooWide && /auto|scroll/.test(style.overflowX)) return "scrolls sideways";
    if (!hasText && !it.matches("button, input, select")) return undefined;
    if (box.left < -1 || box.right > clientWidth + 1) return "is off the screen";
    if (it.matches("button") && box.height > innerHeight / 2) return "is too tall";
    const holder = it.parentElement?.closest(".case, .lcd, .line, .bar, .tabs, .trial-bar");
    const room = style.position !== "absolute" && holder?.getBoundingClientRect();
    const isFingerRoom = it.matches(".bar > :is(a, button)");
    if (room && !isFingerRoom && (box.bottom > room.bottom + 1 || box.right > room.right + 1)) {
      return "sticks out";
    }
    // A player's own name may end in an ellipsis. Our words may not.
    if (!hasText || (style.textOverflow === "ellipsis" && it.textContent.includes("WWW"))) return;
    const text = document.createRange();
    text.setStartBefore(texts[0]);
    text.setEndAfter(texts.at(-1));
    return text.getBoundingClientRect().width > box.width + 1 ? "is cut short" : undefined;
  };
  return everything(document.body).flatMap((it) => {
    const fault = faultOf(it);
    return fault ? `${it.localName} “${it.textContent.slice(0, 30)}” ${fault}` : [];
  });
}

export async function expectToFit(page, { name }) {
  expect.soft(await page.evaluate(misfits), name).toEqual([]);
  await page.setViewportSize(SIDEWAYS);
  expect.soft(await page.evaluate(misfits), `${name}, on its side`).toEqual([]);
  await page.setViewportSize(UPRIGHT);
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(setTimeout)));
}

/** Taps again at once, where the last tap was. It may reach the same control, and no other. */
export async function expectNoStrayTap(page, name, place) {
  await page.evaluate(() => {
    window.isEcho = true;
    window.pressed = pressed.slice(-1);
  });
  await page.touchscreen.tap(...place);
  const others = await page.evaluate(() => {
    window.isEcho = false;
    return pressed.filter((it) => it !== pressed[0]).map((it) => it.outerHTML.slice(0, 80));
  });
  expect.soft(others, name).toEqual([]);
}

/** Back and Esc close what lies over a page, and leave it its address and its keys. */
export async function expectWaysOut(page, { name, closer, escapePauses }, { reach, left }) {
  if (!closer) return;
  const address = page.url().replace(/#replay=.*/, "");
  const takesKeys = () => document.activeElement.matches("phosphor-arcade, .workshop *");
  await page.evaluate(() => history.back());
  await left();
  await expect.poll(() => page.url(), { message: name }).toBe(address);
  await expect.poll(() => page.evaluate(takesKeys), { message: name }).toBe(true);
  await reach();
  if (escapePauses) return;
  // As after a click on the bare page.
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("Escape");
  await left();
  await reach();
}
