// The site's screens are held to this in screens/. Here the case is in somebody else's page.

import { expect, test } from "vitest";
import { arcadeOn } from "../support/arcade.js";
import { openHost } from "../support/browser.js";

test("a double click that begins on the case cannot end on a dialog, and the host's own are its own", async () => {
  const page = await openHost({ reducedMotion: "reduce" });
  await page.evaluate(async () => {
    await api.mount(host, { game: "swarf" }).ready;
    // However slow the machine, every click follows the last at once.
    Object.defineProperty(Event.prototype, "timeStamp", { value: 0 });
    window.coverClicks = 0;
    const cover = document.createElement("button");
    cover.style.cssText = "position: fixed; inset: 0; width: 100%";
    const toggle = ({ target }) => {
      if (target !== cover) return document.body.append(cover);
      coverClicks++;
      cover.remove();
    };
    document.addEventListener("click", toggle);
  });
  const counted = () => page.evaluate(() => coverClicks);
  const { x, y } = await arcadeOn(page).tubeBox();
  await page.mouse.dblclick(700, 300);
  expect(await counted()).toBe(1);
  await page.mouse.dblclick(x + 50, y + 50);
  expect(await counted()).toBe(1);
});
