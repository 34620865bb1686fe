// What holds for every game in the list.

import { expect, test } from "vitest";
import { loadEveryView } from "../../../web/games/list.ts";
import { COMMON_WORDS } from "../../../web/kit/common-words.ts";
import { GAME_NAMES } from "../../../worker/entries/common.ts";
import { fixture } from "../../support/originals.js";

const views = await loadEveryView();
const tables = Object.entries({
  ...import.meta.glob("../../../web/**/*words.ts", { eager: true, import: "WORDS" }),
  ...Object.fromEntries(
    await Promise.all(views.map(async (it) => [`${it.name}'s help`, (await it.help()).help.words])),
  ),
  common: COMMON_WORDS,
}).filter(([, table]) => table);

test("the page has the games that the engine has", () => {
  expect(views.map(({ name }) => name).sort()).toEqual([...GAME_NAMES].sort());
});

test.each(tables)("each language of %s fills in the same values", (_, { en, ...others }) => {
  const marks = (words) =>
    Object.keys(en).map((key) => [key, words[key].match(/\{\w+\}/g)?.sort()]);
  for (const words of Object.values(others)) expect(marks(words)).toEqual(marks(en));
});

test("every word that the first release let a page replace keeps its key", () => {
  const keys = new Set(tables.flatMap(([, { en }]) => Object.keys(en)));
  const promised = JSON.parse(Buffer.from(fixture("release-1/string-keys.json")));
  expect(promised.filter((key) => !keys.has(key))).toEqual([]);
});
