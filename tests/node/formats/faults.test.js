// Messages about faulty files, in the player's language.

import { expect, test } from "vitest";
import { gather } from "../../../common/games/files.ts";
import { dictionaries, fetchLanguage, LANGUAGES } from "../../../web/kit/languages.ts";
import { Phrasebook } from "../../../web/kit/words.ts";
import { thrown } from "../../support/play.js";
import { bytesOf } from "./support.js";

const english = import.meta.glob(
  [
    "../../../common/**/faults.ts",
    "../../../common/games/*/setup.ts",
    "../../../web/**/pictures/faults.ts",
  ],
  {
    eager: true,
  },
);
const SENTENCES = Object.values(english)
  .flatMap((module) => Object.entries(module))
  .filter(([name]) => name.endsWith("_FAULTS"))
  .flatMap(([, table]) => Object.entries(table));

const phrasebook = new Phrasebook("es");
const OTHERS = Object.keys(LANGUAGES).filter((language) => language !== "en");
await Promise.all(OTHERS.map((language) => fetchLanguage(language)));

test("no two faults have one key", () => {
  expect(new Set(SENTENCES.map(([key]) => key)).size).toBe(SENTENCES.length);
});

test.each(OTHERS)(
  "every fault has words in %s, which ask for no value that it lacks",
  (language) => {
    const words = dictionaries[language].faults;
    const wrong = SENTENCES.filter(
      ([key, sentence]) =>
        !words[key] || words[key].match(/\{\w+\}/g)?.some((mark) => !sentence.includes(mark)),
    );
    expect([SENTENCES.length > 90, wrong]).toEqual([true, []]);
  },
);

test("a fault and a warning are translated, while the message stays in English", () => {
  const error = thrown(() => gather([{ name: "{line}.PEC", bytes: bytesOf("1 0 5 5 5") }]));
  expect([error.message, phrasebook.explain(error)]).toEqual([
    '{line}.PEC, number 2: board is "0", expected 1 to 2000000000',
    '{line}.PEC, número 2: el tablero es "0", y debe ser de 1 a 2000000000',
  ]);
  const files = [{ name: "A.TBL", bytes: bytesOf("0 ".repeat(760)) }];
  expect(gather(files, undefined, phrasebook.say).warnings).toEqual([
    "A.TBL: no tiene total; vale 0",
  ]);
});
