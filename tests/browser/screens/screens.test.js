import { test, vi } from "vitest";
import { LANGUAGES } from "../../../web/kit/languages.ts";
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

const TRANSLATIONS = Object.keys(LANGUAGES).filter((language) => language !== "en");

test.each(TRANSLATIONS)("every screen fits a small phone in %s", async (language) => {
  const page = await openPhone(language);
  await tour(page, { visit: (screen) => expectToFit(page, screen) });
});
