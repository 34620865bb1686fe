import { TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import { SwarfShape } from "../../../assembly/games/swarf/contract.ts";
import { setupRules } from "../../../common/games/swarf/setup.ts";
import { COMMON_KEYS } from "../../input/keyboard.ts";
import type { GameView } from "../../play/view.ts";
import { SwarfShow } from "./show.ts";
import { type Key, WORDS } from "./words.ts";

export const view: GameView<"swarf", Key> = {
  name: "swarf",
  setupRules,
  words: WORDS,
  captions: {
    name: "swarf",
    level: "wave",
    lives: "lives",
    fire: "fire",
    help: "swarfHelp",
    blurb: "swarfBlurb",
    keys: "swarfKeys",
    touch: "swarfTouch",
  },
  lifeMark: "M6 0l1.5 2.5V7H12v5H0V7h4.5V2.5z",
  scheme: {
    keys: COMMON_KEYS,
    field: [0, TUBE_WIDTH],
    reach: [0.05, 0.95],
    firesWhileTouched: true,
  },
  sounds: () => import("./voices.ts"),
  waitsForServe: false,
  table: {},
  help: () => import("./help.ts"),
  legendReach: 14,
  legend: (_, outlines, words) => [
    { shape: outlines[SwarfShape.wingNut1], text: words("legendWingNut") },
    { shape: outlines[SwarfShape.hexNut0], text: words("legendHexNut") },
    { shape: outlines[SwarfShape.bolt0], text: words("legendBolt") },
    { shape: outlines[SwarfShape.spanner], text: words("legendSpanner") },
    { shape: outlines[SwarfShape.curl0], text: words("legendCurl") },
  ],
  show: (outlines, venue) => new SwarfShow(outlines, venue),
};
