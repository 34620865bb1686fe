import { expect, test, vi } from "vitest";
import { loadView } from "../../../web/games/list.ts";
import { Mixer } from "../../../web/sound/mixer.ts";
import { ENDING } from "../../../web/sound/notes.ts";
import { engine } from "../../support/play.js";

vi.mock("../../../web/sound/voice.ts", () => ({
  synthesise: (voice, { pan, hear }) => hear(voice, pan.value),
}));

/** Plays each list of events a tick after the last, and returns what was heard. */
async function heardOf(game, frames) {
  const mixer = new Mixer((await (await loadView(game)).sounds()).voiceOf);
  const heard = [];
  frames.forEach((events, tick) => {
    const hear = (voice, pan) => heard.push({ voice, pan, tick });
    const createStereoPanner = () => ({ pan: {}, connect() {}, hear });
    mixer.play(events, { context: { currentTime: tick / 60, createStereoPanner } });
  });
  return heard;
}

const at = (type, value, x = 240) => ({ type, value, x, y: 300 });
const apart = (frames) => frames.flatMap((events) => [events, ...Array(9).fill([])]);

test("a storm of targets in Le Bouscule Tout is heard as no more than twelve beeps a second", async () => {
  const game = engine.start({ game: "bouscule", rules: "arcade", seed: 1, level: 3 });
  const isTarget = ({ type }) => type === "bust" || type === "link";
  const frames = Array.from({ length: 600 }, () => game.watch(1).events.filter(isTarget));
  const busiest = (ticks) =>
    Math.max(...ticks.map((from) => ticks.filter((it) => it >= from && it < from + 60).length));
  const broken = frames.flat().filter(({ type }) => type === "bust");
  expect(busiest(broken.map(({ tick }) => tick))).toBeGreaterThan(40);
  expect(busiest((await heardOf("bouscule", frames)).map(({ tick }) => tick))).toBe(12);
});

test("a rare brick is heard even among plain ones", async () => {
  const hits = [..."11M1"].map((code) => at("hit", code.charCodeAt(0)));
  expect(await heardOf("blockbuster", [hits])).toHaveLength(2);
});

test.each([
  ["blockbuster", [2, 3, 9]],
  ["swarf", [1, 2, 9]],
  ["bouscule", [1, 20, 90]],
])("the pitch rises along a chain in %s", async (game, links) => {
  const frames = links.map((link) => [
    at("link", link),
    ...(game === "bouscule" ? [at("bust", 2)] : []),
  ]);
  const [first, second, third] = (await heardOf(game, apart(frames))).map(
    ({ voice }) => voice[0].pitch,
  );
  expect([first < second, second < third]).toEqual([true, true]);
});

test("a sound comes from its side of the tube, and one with no place from the middle", async () => {
  const frames = [[at("shot", 0, 0)], [at("shot", 0, 480)], [{ type: "cleared", x: 0, y: 0 }]];
  expect((await heardOf("swarf", apart(frames))).map(({ pan }) => pan)).toEqual([-0.7, 0.7, 0]);
});

test("a lost game has an ending, and a won run of Shotblast has only its fanfare", async () => {
  const voicesOf = async (game, events) =>
    (await heardOf(game, [events])).map(({ voice }) => voice);
  for (const game of ["shotblast", "swarf", "blockbuster", "bouscule"]) {
    expect(await voicesOf(game, [at("over")])).toEqual([ENDING]);
  }
  const won = await voicesOf("shotblast", [at("finished"), at("over")]);
  expect([won.length, won.includes(ENDING)]).toEqual([1, false]);
});
