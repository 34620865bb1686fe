import { TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import { SwarfShape } from "../../../assembly/games/swarf/contract.ts";
import { setupRules } from "../../../common/games/swarf/setup.ts";
import { COMMON_KEYS } from "../../input/keyboard.ts";
import type { GameView } from "../../play/view.ts";
import type { GameConfig } from "../../storage/config.ts";
import { arcadeLegend, LEGEND_REACH } from "./arcade/legend.ts";
import { isOnPath } from "./arcade/route.ts";
import { SwarfArcadeShow } from "./arcade/show.ts";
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
  table: { rules: true, level: false, mixed: true },
  terms: [
    {
      field: "rules",
      label: "rules",
      choices: { arcade: "rulesArcade", classic: "rulesClassic" },
      usual: "classic",
    },
  ],
  welcome: { rules: "arcade" },
  daily: () => ({ rules: "arcade", mixed: true }),
  path: { isOn: isOnPath, atlas: async () => (await import("./arcade/atlas.ts")).atlas },
  help: () => import("./help.ts"),
  legendReach: LEGEND_REACH,
  legend: ({ rules }, outlines, words) =>
    rules === "arcade"
      ? arcadeLegend(outlines, words)
      : [
          { shape: outlines[SwarfShape.wingNut1], text: words("legendWingNut") },
          { shape: outlines[SwarfShape.hexNut0], text: words("legendHexNut") },
          { shape: outlines[SwarfShape.bolt0], text: words("legendBolt") },
          { shape: outlines[SwarfShape.spanner], text: words("legendSpanner") },
          { shape: outlines[SwarfShape.curl0], text: words("legendCurl") },
        ],
  show: (outlines, context) => {
    const { rules } = context.config as GameConfig<"swarf">;
    return new (rules === "arcade" ? SwarfArcadeShow : SwarfShow)(outlines, context);
  },
};
