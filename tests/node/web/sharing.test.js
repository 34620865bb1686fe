import { expect, onTestFinished, test, vi } from "vitest";
import { Phrasebook } from "../../../web/kit/words.ts";
import { shareReplay } from "../../../web/replay/sharing.ts";
import { engine } from "../../support/play.js";
import { randomOf } from "../soak/simulate.js";

async function shared(ticks) {
  const game = engine.start({ game: "blockbuster", seed: 1, balls: 999 });
  const random = randomOf(1);
  for (let left = ticks; left > 0; left--) game.step({ x: random() });
  const seen = {};
  vi.stubGlobal("location", { href: "https://example.org/" });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("navigator", { clipboard: { writeText: (link) => Object.assign(seen, { link }) } });
  onTestFinished(() => vi.unstubAllGlobals());
  const glass = {
    showNotice() {},
    addToNotice: (line, offer) => Object.assign(seen, { line, offer }),
  };
  await shareReplay(game.replay(), "/", glass, new Phrasebook());
  return seen;
}

test("a short link is only copied, and with a long one the file is offered too", async () => {
  expect(await shared(100)).toEqual({
    link: expect.stringContaining("/?game=blockbuster#replay="),
  });
  const { link, line, offer } = await shared(2000);
  expect([line, offer.action]).toEqual([
    expect.stringContaining(`${link.length} characters`),
    "keepReplay",
  ]);
});
