// Messages about faulty files, in the player's language.

import { expect, test } from "vitest";
import { gather } from "../../../common/games/files.ts";
import { learnFaults } from "../../../web/files/explain.ts";
import { loadEveryView } from "../../../web/games/list.ts";
import { Phrasebook } from "../../../web/kit/words.ts";
import { thrown } from "../../support/play.js";
import { bytesOf } from "./support.js";

const english = import.meta.glob(
  ["../../../common/**/faults.ts", "../../../common/games/*/setup.ts"],
  {
    eager: true,
  },
);
const translated = import.meta.glob("../../../web/{files,games/*}/faults.ts", {
  eager: true,
  import: "FAULTS",
});
const SENTENCES = Object.values(english)
  .flatMap((module) => Object.entries(module))
  .filter(([name]) => name.endsWith("_FAULTS"))
  .flatMap(([, table]) => Object.entries(table));

const phrasebook = new Phrasebook("es");
await learnFaults(phrasebook, await loadEveryView());

test("no two faults have one key", () => {
  expect(new Set(SENTENCES.map(([key]) => key)).size).toBe(SENTENCES.length);
});

test.each(["fr", "es"])(
  "every fault has words in %s, which ask for no value that it lacks",
  (language) => {
    const words = Object.assign({}, ...Object.values(translated).map((each) => each[language]));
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
