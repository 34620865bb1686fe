import { TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import { MOST_SERVED, PADDLE_MARGIN } from "../../../assembly/games/shotblast/contract.ts";
import { setupRules, TIERS, type TierName } from "../../../common/games/shotblast/setup.ts";
import { COMMON_KEYS } from "../../input/keyboard.ts";
import type { GameView } from "../../play/view.ts";
import { BALL_MARK } from "../court.ts";
import { Progress } from "./progress.ts";
import { CARD_Y } from "./shapes.ts";
import { fetchUpgrades, ShotblastShow } from "./show.ts";
import { type Key, WORDS } from "./words.ts";

export const view: GameView<"shotblast", Key> = {
  name: "shotblast",
  setupRules,
  words: WORDS,
  captions: {
    name: "shotblast",
    level: "round",
    lives: "lives",
    fire: "blast",
    help: "shotblastHelp",
    blurb: "shotblastBlurb",
    keys: "shotblastKeys",
    touch: "shotblastTouch",
  },
  lifeMark: BALL_MARK,
  scheme: {
    keys: COMMON_KEYS,
    field: [0, TUBE_WIDTH],
    reach: [PADDLE_MARGIN / TUBE_WIDTH, 1 - PADDLE_MARGIN / TUBE_WIDTH],
    followsMouse: true,
    tapsChoose: [CARD_Y - 90, CARD_Y + 90],
  },
  sounds: () => import("./voices.ts"),
  waitsForServe: true,
  demoTerms: { shot: 400 },
  table: { shot: true, pictures: true, tier: true, locked: false },
  scores: { board: true },
  levels: { field: "pictures", about: "filesShotblast" },
  pictures: () => import("./pictures/index.ts"),
  terms: [
    {
      field: "tier",
      label: "tier",
      choices: Object.fromEntries(TIERS.map((tier) => [tier, tier])),
      usual: "bench",
      isOpen: (tier, store) => Progress.read(store).isOpen(tier as TierName),
    },
    { field: "shot", label: "shotServed", least: 1, most: MOST_SERVED },
  ],
  earnings: {
    fields(store) {
      const { locked } = Progress.read(store);
      return locked.length > 0 ? { locked } : {};
    },
    shelf: () => import("./shelf.ts"),
  },
  help: () => import("./help.ts"),
  legendReach: 17,
  legend: async (_programme, _outlines, words) => (await fetchUpgrades()).legendOf(words),
  show: (outlines, context) => new ShotblastShow(outlines, context),
};
