import { expect, test } from "vitest";
import { LANGUAGES } from "../../../web/kit/languages.ts";

const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== "en");

test.each(OTHERS)("a game in %s carries no table of the site's other pages", async (language) => {
  const arcade = await import(`../../../web/languages/${language}/index.ts`);
  const site = await import(`../../../web/languages/${language}/site.ts`);
  expect(Object.keys(site.dictionary).filter((name) => name in arcade.dictionary)).toEqual([]);
});
