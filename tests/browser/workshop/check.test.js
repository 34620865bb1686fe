import { expect, test } from "vitest";
import { writeStage } from "../../../dist/formats.js";
import { drop } from "../../support/arcade.js";
import { openWorkshop } from "./support.js";

const findings = (page) => page.locator(".check [aria-busy=false]:visible").textContent();

/** The pilot can reach every brick but the one that is walled in. */
async function openSealed(code) {
  const top = ["############", `#${code}#        #`, "###        #", "# 1 W a I 0#"];
  const rows = [...top, ...Array(38).fill("#          #"), "/          #"];
  const shop = await openWorkshop("stage");
  const bytes = writeStage({ name: "Sealed", pallet: 80, radius: 300, rows });
  await drop(shop.page, [{ name: "stage0", bytes }]);
  await expect.poll(shop.line).toContain("stage0");
  return shop;
}

test("a check reports clears and times, and crosses out the brick that is walled in", async () => {
  const shop = await openSealed("c");
  const { page } = shop;
  await shop.keys("k");
  expect(await findings(page)).toMatch(
    /^Cleared in [1-9]\d of 50 games. Usually in \d+:\d\d .* Never reached, and crossed out: 1\./,
  );
  const { x, y, width, height } = await page.locator(".unreached").boundingBox();
  const [middleX, middleY] = await shop.placeOf(1, 1);
  expect(Math.hypot(x + width / 2 - middleX, y + height / 2 - middleY)).toBeLessThan(2);
  expect(await page.locator(".heat path").count()).toBe(6);
  await shop.keys("Space");
  expect([await page.locator(".heat path").count(), await page.isVisible(".check")]).toEqual([
    0,
    false,
  ]);
});

test("a cancelled check stops its worker, and keeps what it has found", async () => {
  const shop = await openSealed("1");
  const { page } = shop;
  // Cancelling from the page itself cannot come too late, however slow the test is.
  await page.evaluate(() => {
    const cancel = () => document.querySelector(".check button").click();
    const observer = new MutationObserver(() => {
      if (document.querySelector("progress").value < 2) return;
      observer.disconnect();
      cancel();
    });
    observer.observe(document.querySelector("progress"), { attributes: true });
  });
  await shop.keys("k");
  expect(await findings(page)).toMatch(/^Cleared in 0 of 2 games. Never reached/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a board counts as cleared only when its last target has gone", async () => {
  const shop = await openWorkshop("board");
  await shop.keys("1 End Down Down 2 k");
  expect(await findings(shop.page)).toMatch(/^Cleared in [1-9]\d .* Every brick was reached/);
  expect(await shop.page.locator(".heat path").count()).toBe(2);
});
