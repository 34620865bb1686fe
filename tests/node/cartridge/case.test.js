// What a cartridge gets from the case without asking.

import { readReplay } from "phosphor-arcade/engine";
import { afterEach, expect, test, vi } from "vitest";
import { viewOf } from "../../../web/cartridge/view.ts";
import { fetchLanguage } from "../../../web/kit/languages.ts";
import { Phrasebook } from "../../../web/kit/words.ts";
import { messageFor } from "../../../web/share/message.ts";
import { endedRun } from "../../../web/share/run.ts";
import { writeBackup } from "../../../web/storage/backup.ts";
import { counter } from "../../support/cartridges.js";
import { deviceWith } from "../../support/device.js";
import { openTab } from "../../support/tab.js";

afterEach(() => vi.unstubAllGlobals());

/** Scores 20, and loses both lives. */
async function playOut(tab) {
  await tab.press("start");
  for (const held of ["fire", "fire", "down", "down"].flatMap((key) => [{ [key]: true }, {}])) {
    tab.held = held;
    await tab.frames(3);
  }
  expect([tab.play.state.name, tab.play.status().score]).toEqual(["over", 20]);
}

test("every caption is its own or ours, in the player's language", async () => {
  await fetchLanguage("fr");
  const { captions, words: table } = viewOf(counter);
  const words = new Phrasebook("fr").words(table);
  expect([captions.name, captions.level, captions.blurb].map((key) => words(key))).toEqual([
    "Compteur",
    "Niveau",
    "Fire to count.",
  ]);
  expect(Object.values(captions).filter((key) => words(key) === key)).toEqual([]);
});

test("its score can be sent as a challenge, which is the same game", async () => {
  const site = "https://maker.example/";
  vi.stubGlobal("location", { href: site });
  const tab = await openTab(await deviceWith(), { game: counter });
  await playOut(tab);
  const { store, play } = tab;
  await vi.waitUntil(() => play.replay);
  const { text } = messageFor(endedRun(play), { store, phrasebook: new Phrasebook(), site });
  const [, challenge] = /#challenge=(\S+)/.exec(text);
  const friend = await openTab(await deviceWith(), { game: counter, challenge });
  expect(friend.play.loaded.config).toEqual(readReplay(play.replay).setup);
  expect(friend.lcd.best).toBe(20);
});

test("its scores are its version's alone, and go through a backup on a page that lacks it", async () => {
  const first = await openTab(await deviceWith(), { game: counter });
  await playOut(first);
  const device = await deviceWith();
  const ours = await openTab(device, { game: "swarf" });
  await ours.bring({ name: "backup.json", bytes: await writeBackup(first.store) });
  const bestOf = async (game) => (await openTab(device, { game })).lcd.best;
  const games = [counter, { ...counter, version: 3 }, { ...counter, name: "counter-2" }, "swarf"];
  expect(await Promise.all(games.map(bestOf))).toEqual([20, 0, 0, 0]);
});
