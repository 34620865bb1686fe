import { expect, test, vi } from "vitest";
import { readDare } from "../../../web/challenge/code.ts";
import { reportOn } from "../../../web/ending/report.ts";
import { Phrasebook } from "../../../web/kit/words.ts";
import { messageFor } from "../../../web/share/message.ts";
import { endedRun, keptRun } from "../../../web/share/run.ts";
import { logGame } from "../../../web/storage/log.ts";
import { changeSettings } from "../../../web/storage/settings.ts";
import { GAME_NAMES } from "../../../worker/entries/common.ts";
import { deviceWith } from "../../support/device.js";
import { engine } from "../../support/play.js";
import { openTab } from "../../support/tab.js";

const SITE = "https://arcade.example/";
const STAGES = { game: "blockbuster", rules: "classic", seed: 5 };

/** Plays until there is a score, and ends the game from the menu. */
async function giveUp(tab) {
  await tab.press("start");
  while (tab.play.status().score === 0) {
    tab.held = { fire: !tab.held.fire };
    await tab.frames(2);
  }
  tab.play.send({ type: "halt", reason: "menu" });
  tab.play.send({ type: "giveUp", now: 0 });
  await expect.poll(() => tab.play.replay).toBeDefined();
  return reportOn(tab.play);
}

function sharerOf({ store }) {
  vi.stubGlobal("location", { href: SITE });
  return { store, phrasebook: new Phrasebook(), site: SITE };
}

test.each(GAME_NAMES)(
  "%s has an ending after End the game, which is no game over to the page",
  async (game) => {
    const tab = await openTab(await deviceWith(), { game, seed: 5 });
    const { heading, score, figures, remark } = await giveUp(tab);
    expect([heading, figures.length, tab.play.status().phase]).toEqual(["Game over", 3, "over"]);
    expect(remark).toMatch(/^New (best|record)$/);
    expect(engine.verify(tab.play.replay).score).toBe(score);
    expect(tab.heard.map(({ name }) => name)).not.toContain("over");
  },
);

test("the goal is the next board, or the next place, or the best", async () => {
  const boards = await openTab(await deviceWith(), { game: "bouscule", rules: "modern", seed: 5 });
  expect((await giveUp(boards)).goal).toMatch(/^\d+ short of board 2$/);

  const tab = await openTab(await deviceWith(), STAGES);
  const beat = (score) =>
    logGame(tab.store, { id: `${score}`, table: tab.play.scores.table, score, date: 1, name: "A" });
  beat(900);
  const { score, goal, figures } = await giveUp(tab);
  expect([goal, figures[2]]).toEqual([
    `${900 - score} short of the best`,
    { label: "Place", value: 2 },
  ]);
  beat(500);
  expect(reportOn(tab.play).goal).toBe(`${500 - score} short of place 2`);
});

test("a kept game makes the same challenge as it did at its end, and its loser sets no record", async () => {
  const device = await deviceWith();
  changeSettings(device.store, { name: "Zoé" });
  const tab = await openTab(device, { game: "bouscule", rules: "modern", seed: 5 });
  const { score } = await giveUp(tab);
  const { text } = messageFor(endedRun(tab.play), sharerOf(tab));
  await tab.store.settled();
  const kept = await keptRun(tab.store, tab.play.loaded.view, tab.play.scores.entry.id);
  expect(messageFor(kept, sharerOf(tab)).text).toBe(text);
  expect(readDare(text.split("#challenge=")[1])).toMatchObject({ score, name: "Zoé" });

  const higher = messageFor({ ...kept, score: score + 7 }, sharerOf(tab)).text;
  const challenge = higher.split("#challenge=")[1];
  const loser = await openTab(await deviceWith(), { game: "bouscule", challenge });
  expect(await giveUp(loser)).toMatchObject({
    remark: `Beat ${score + 7}`,
    goal: `7 short of ${score + 7}`,
  });
});

test("practice says so, and is shared as a replay and not as a challenge", async () => {
  const tab = await openTab(await deviceWith({ settings: { version: 1, practice: true } }), STAGES);
  expect((await giveUp(tab)).remark).toBe("Off the boards");
  expect(messageFor(endedRun(tab.play), sharerOf(tab)).text).toMatch(/Off the boards\n.*#replay=/);
});
