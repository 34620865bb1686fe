// The address says what the page shows, whichever way the visitor moves through the history.

import { expect, test } from "vitest";
import { writeReplayLink } from "../../common/engine/replay/link.ts";
import { arcadeOn, openGame } from "../support/arcade.js";
import { fixture } from "../support/originals.js";

const STILL = { reducedMotion: "reduce" };

/** Moves through the history as the browser's own keys do, and waits for the page that follows. */
async function loadBy(page, move, value) {
  await Promise.all([page.waitForEvent("load"), page.evaluate(move, value)]);
  await page.locator("phosphor-arcade").waitFor();
  await arcadeOn(page).ready();
}

const paste = (page, hash) => loadBy(page, (hash) => void Object.assign(location, { hash }), hash);
const back = () => history.back();

test("choices made in the menu outlast Back, Forward and a reload", async () => {
  const arcade = await openGame("game=swarf&lang=fr&finish=plum", STILL);
  const { page, element } = arcade;
  await arcade.key("Menu").click();
  await arcade.key("Réglages").click();
  await element.getByLabel("Finition").selectOption("olive");
  await element.getByLabel("Langue").selectOption("es");
  await page.goBack();
  await element.getByRole("dialog").waitFor({ state: "detached" });
  await page.goForward();
  await page.reload();
  expect(await element.evaluate(({ lang, finish }) => [lang, finish])).toEqual(["es", "olive"]);
});

test("Back leaves a pasted challenge or replay, and never returns to a challenge that was left", async () => {
  const arcade = await openGame("game=swarf", STILL);
  const { page, element } = arcade;
  const challenge = () => element.evaluate((it) => it.challenge);
  await paste(page, writeReplayLink(fixture("replays/swarf-keys.replay")));
  await expect.poll(arcade.line).toBe("Replay");
  await loadBy(page, back);
  expect([await arcade.line(), new URL(page.url()).hash]).toEqual(["Press start", ""]);

  await paste(page, "#challenge=daily");
  expect(await challenge()).toBe("daily");
  await loadBy(page, back);
  expect(await challenge()).toBe("");

  await loadBy(page, () => history.forward());
  await arcade.key("Menu").click();
  await arcade.key("Leave the challenge").click();
  await page.waitForURL(/swarf$/);
  await loadBy(page, back);
  await loadBy(page, () => history.forward());
  expect([await challenge(), new URL(page.url()).hash]).toEqual(["", ""]);
});
