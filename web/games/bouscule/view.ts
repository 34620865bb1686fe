import { COURT_LEFT, COURT_WIDTH } from "../../../assembly/games/bouscule/contract.ts";
import { MOST_LEVELS } from "../../../common/engine/saves.ts";
import { worthOf } from "../../../common/games/bouscule/board-rules.ts";
import { RANGES } from "../../../common/games/bouscule/setup.ts";
import { COMMON_KEYS } from "../../input/keyboard.ts";
import type { CommonKey } from "../../kit/common-words.ts";
import type { GameView, Term } from "../../play/view.ts";
import { BALL_MARK } from "../court.ts";
import { dailyOnPath } from "../guide.ts";
import { isOnPath, powersOf } from "./route.ts";
import { BousculeShow, RULE_NAMES } from "./show.ts";
import { SPEC } from "./storage-spec.ts";
import { type Key, WORDS } from "./words.ts";

function ranged(field: keyof typeof RANGES, step = 1): Term<Key | CommonKey> {
  return { field, label: field, least: RANGES[field][0], most: RANGES[field][2], step };
}

const files = () => import("./files.ts");
const sounds = () => import("./voices.ts");
const soundSet = (name: "listing" | "chimes" | "wood") => async () =>
  (await import("./sound-sets.ts"))[name];

export const view: GameView<"bouscule", Key> = {
  ...SPEC,
  words: WORDS,
  captions: {
    name: "bouscule",
    level: "board",
    lives: "balls",
    fire: "serve",
    help: "bousculeHelp",
    blurb: "bousculeBlurb",
    keys: "bousculeKeys",
    touch: "bousculeTouch",
  },
  lifeMark: BALL_MARK,
  scheme: {
    keys: {
      ...COMMON_KEYS,
      // Not A and D: on a French keyboard the first of those is the Q that quits.
      left: ["ArrowLeft", "+", "=", "PadLeft"],
      right: ["ArrowRight", "-", "PadRight"],
      next: ["n", "Pad3"],
      save: ["s"],
      load: ["c"],
      restart: ["r"],
      quit: ["q"],
    },
    field: [COURT_LEFT, COURT_WIDTH],
    reach: [0.05, 0.95],
    followsMouse: true,
  },
  sounds,
  soundSets: {
    choices: {
      beeps: { label: "soundsBeeps", sounds },
      chimes: { label: "soundsChimes", sounds: soundSet("chimes") },
      wood: { label: "soundsWood", sounds: soundSet("wood") },
      listing: { label: "soundsListing", sounds: soundSet("listing") },
    },
    sample: [
      { type: "rebound" },
      ...[5, 20, 100].map((value) => ({ type: "bust", value })),
      { type: "wall" },
    ],
  },
  waitsForServe: true,
  glassKeys: ["next", "restart", "quit"],
  next: "next",
  scores: {
    holder: true,
    download: {
      label: "recordFile",
      file: async ({ best }) => (await files()).recordFile(best),
    },
  },
  levels: { ...SPEC.levels, about: "filesBouscule" },
  saves: {
    about: "savingBouscule",
    named: true,
    download: {
      label: "saveFile",
      file: async (save) => (await files()).saveFile(save),
    },
  },
  files,
  workshop: { name: "board", door: "makeBoard" },
  terms: [
    { field: "rules", label: "rules", choices: RULE_NAMES, governs: ["boardCount"] },
    { field: "boardCount", label: "boardCount", least: 1, most: MOST_LEVELS },
    ranged("balls"),
    ranged("margin"),
    ranged("clearBonus"),
    ranged("lapBonus"),
    { ...ranged("speed", 0.05), governs: ["pace"] },
  ],
  welcome: { rules: "arcade" },
  daily: (day) => dailyOnPath(day, 18),
  path: { isOn: isOnPath, atlas: async () => (await import("./atlas.ts")).atlas },
  help: () => import("./help.ts"),
  legendReach: 14,
  legend: (config, _, words) =>
    powersOf(config, words).map(({ shape, text }, index) => {
      const points = words("points", { points: worthOf(index + 1) });
      return { shape, text: config.rules === "arcade" ? `${points}. ${text}` : points };
    }),
  show: (outlines, context) => new BousculeShow(outlines, context),
};
