// What holds for every game in the list.

import { expect, test, vi } from "vitest";
import { loadEveryView } from "../../../web/games/list.ts";
import { dictionaries, fetchLanguage, LANGUAGES } from "../../../web/kit/languages.ts";
import { GAME_NAMES } from "../../../worker/entries/common.ts";
import { fixture } from "../../support/originals.js";

const views = await loadEveryView();
vi.stubGlobal("navigator", { languages: ["en"] });
vi.stubGlobal("location", { search: "" });
const FILES = import.meta.glob([
  "../../../web/**/{*words,help,key-names}.ts",
  "../../../web/site/bench/strings.ts",
  "!**/languages/**",
]);
const modules = await Promise.all(Object.values(FILES).map((load) => load()));
const tables = modules.map((it) => it.WORDS ?? it.COMMON_WORDS).filter(Boolean);
const SITE_FILES = import.meta.glob("../../../web/languages/*/site.ts", { import: "dictionary" });
const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== "en");

test("the page has the games that the engine has", () => {
  expect(views.map(({ name }) => name).sort()).toEqual([...GAME_NAMES].sort());
});

test.each(OTHERS)("%s translates every table, and fills in the same values", async (language) => {
  await Promise.all([fetchLanguage(language), fetchLanguage(language, SITE_FILES)]);
  const { faults: _, ...dictionary } = dictionaries[language];
  expect(Object.keys(dictionary).sort()).toEqual(tables.map(({ name }) => name).sort());
  for (const { name, en } of tables) {
    const marks = (words) =>
      Object.keys(en).map((key) => [key, words[key].match(/\{\w+\}/g)?.sort()]);
    expect(marks(dictionary[name])).toEqual(marks(en));
  }
});

test("every word that the first release let a page replace keeps its key", () => {
  const keys = new Set(tables.flatMap(({ en }) => Object.keys(en)));
  const promised = JSON.parse(Buffer.from(fixture("release-1/string-keys.json")));
  expect(promised.filter((key) => !keys.has(key))).toEqual([]);
});
