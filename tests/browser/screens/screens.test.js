import { test, vi } from "vitest";
import { expectNoStrayTap, expectToFit, expectWaysOut } from "./rules.js";
import { openPhone, tour } from "./tour.js";

// A tour is many tests long.
vi.setConfig({ testTimeout: 300_000 });

test("every screen fits a small phone, survives a double tap, and has its ways out", async () => {
  const page = await openPhone("en");
  await tour(page, {
    afterTap: (name, place) => expectNoStrayTap(page, name, place),
    async visit(screen, moves) {
      await expectToFit(page, screen);
      await expectWaysOut(page, screen, moves);
    },
  });
});

// A tour is slow, so the suite takes two translations. After changing another, name it:
// TOUR_LANGUAGES=pt,de,id npm run test:site -- screens -t "phone in"
const TRANSLATIONS = (process.env.TOUR_LANGUAGES ?? "fr,es").split(",");

test.each(TRANSLATIONS)("every screen fits a small phone in %s", async (language) => {
  const page = await openPhone(language);
  await tour(page, { visit: (screen) => expectToFit(page, screen) });
});
