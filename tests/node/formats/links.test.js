// Links as chat and mail programs pass them on.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readReplayLink, writeReplayLink } from "../../../common/engine/replay/link.ts";
import { packText } from "../../../common/formats/packed.ts";
import { readLink, writeLink } from "../../../common/games/files.ts";
import { fixture } from "../../support/originals.js";
import { engine, thrown } from "../../support/play.js";
import { stage } from "../blockbuster/support.js";
import { randomOf } from "../soak/simulate.js";
import { textOf } from "./support.js";

/** A mouse that reaches for one place after another, in whole pixels, and rests in between. */
function playedByMouse(ticks) {
  const game = engine.start({ game: "blockbuster", seed: 3, balls: 500 });
  const random = randomOf(1);
  for (let from = 0.5; game.status().tick < ticks; ) {
    const [to, length] = [random(), 15 + Math.floor(random() * 45)];
    for (let tick = 1; tick <= length + 20; tick++) {
      const part = Math.min(tick / length, 1);
      const x = from + (to - from) * part * part * (3 - 2 * part);
      game.step({ x: Math.round(x * 420) / 420, fire: tick === 1 });
    }
    from = to;
  }
  return game.replay();
}

const REPLAY = playedByMouse(1200);
const SET = { name: "One", stages: [stage()] };
const SITE = "https://example.org/arcade/?game=blockbuster";
const escaped = (mark) => `%${mark.charCodeAt(0).toString(16)}`;

const MANGLINGS = {
  "a full stop after it": (link) => `${link}.`,
  "brackets and a sentence after it": (link) => `(${link}), try it!`,
  "tracking text after it": (link) => `${link}?utm_source=chat&fbclid=a-b_c`,
  "an escaped space and a word after it": (link) => `${link}%20Sent`,
  "an escaped ellipsis after it": (link) => `${link}%E2%80%A6`,
  "its signs escaped": (link) => link.replace(/[-_=.#]/g, escaped),
  "its signs escaped twice": (link) => link.replace(/[-_=]/g, escaped).replaceAll("%", "%25"),
  "Markdown's escapes": (link) => link.replace(/[-_.]/g, "\\$&"),
  "HTML's escapes": (link) => link.replaceAll("=", "&#61;").replaceAll("-", "&#x2D;"),
  "quoted lines": (link) => link.replace(/.{60}/g, "$&\r\n> "),
};

describe.each([
  ["a level link", writeLink(SET), readLink, SET],
  ["a replay's link of version 1", `#replay=${packText(REPLAY)}`, readReplayLink, REPLAY],
  ["a replay's link of version 2", writeReplayLink(REPLAY), readReplayLink, REPLAY],
])("%s", (_, fragment, read, content) => {
  test.each(Object.entries(MANGLINGS))("opens with %s", (_, mangle) => {
    expect(read(mangle(SITE + fragment))).toEqual(content);
  });
});

test("ours end in a letter or a digit, and an old link opens without its final - or _", () => {
  for (const old of textOf(fixture("links/level-1-endings.txt")).trim().split("\n")) {
    const set = readLink(old);
    expect(readLink(old.slice(0, -1))).toEqual(set);
    expect(writeLink(set)).toBe(`${old}AA`);
  }
});

test("three minutes by mouse take a quarter less room in version 2", () => {
  const replay = playedByMouse(10_800);
  expect(writeReplayLink(replay).length).toBeLessThan(packText(replay).length * 0.75);
});

test("any inputs come back from a link", () => {
  const x = fc.double({ min: 0, max: 1, noNaN: true });
  const input = fc.record({ left: fc.boolean(), next: fc.boolean(), x }, { requiredKeys: [] });
  const stretches = fc.array(fc.tuple(input, fc.nat(30)), { maxLength: 200, size: "max" });
  const holds = (stretches) => {
    const game = engine.start({ game: "swarf", seed: 1 });
    for (const [held, ticks] of stretches) game.step(held, ticks);
    expect(readReplayLink(writeReplayLink(game.replay()))).toEqual(game.replay());
  };
  fc.assert(fc.property(stretches, holds), { seed: 4, numRuns: 30 });
});

test("a link of version 2 that was made when it was new still opens", () => {
  const link = textOf(fixture("links/replay-2.txt"));
  expect(link).toMatch(/^#replay=2\./);
  expect(engine.verify(readReplayLink(link))).toMatchObject({
    tick: 1800,
    setup: { game: "blockbuster" },
  });
});

test("a link that is cut short, altered or newer is refused by name", () => {
  const link = writeReplayLink(REPLAY);
  const altered = `${link.slice(0, 40)}${link[40] === "A" ? "B" : "A"}${link.slice(41)}`;
  const links = [link.slice(0, -10), link.slice(0, 60), altered, link.replace("=2.", "=3.")];
  expect(links.map((each) => thrown(() => readReplayLink(each)).code)).toEqual([
    "bad-replay",
    "bad-replay",
    "bad-replay",
    "newer-version",
  ]);
});
