import { FIELD_LEFT, FIELD_WIDTH } from "../../../assembly/games/blockbuster/contract.ts";
import { TO_TUBE } from "../../../common/games/blockbuster/field.ts";
import { COMMON_KEYS } from "../../input/keyboard.ts";
import type { GameView } from "../../play/view.ts";
import { BALL_MARK } from "../court.ts";
import { dailyOnPath } from "../guide.ts";
import { BRICK_WORDS, type ListedKind, legendOf } from "./legend.ts";
import { isOnPath } from "./route.ts";
import { BlockbusterShow } from "./show.ts";
import { SPEC } from "./storage-spec.ts";
import { type Key, WORDS } from "./words.ts";

const files = () => import("./files.ts");

export const view: GameView<"blockbuster", Key> = {
  ...SPEC,
  words: WORDS,
  captions: {
    name: "blockbuster",
    level: "stage",
    lives: "balls",
    fire: "launch",
    help: "blockbusterHelp",
    blurb: "blockbusterBlurb",
    keys: "blockbusterKeys",
    touch: "blockbusterTouch",
  },
  lifeMark: BALL_MARK,
  scheme: {
    keys: {
      ...COMMON_KEYS,
      up: ["ArrowUp", "PadUp"],
      down: ["ArrowDown", "PadDown"],
      save: ["s"],
      load: ["l"],
      next: ["n"],
    },
    field: [FIELD_LEFT, FIELD_WIDTH * TO_TUBE],
    reach: [0.01, 0.99],
    followsMouse: true,
    lifts: true,
  },
  sounds: () => import("./voices.ts"),
  waitsForServe: true,
  glassKeys: ["restart", "quit"],
  next: "giveUp",
  scores: {
    board: true,
    download: {
      label: "exportScores",
      file: async ({ entries }) => (await files()).scoreFile(entries),
    },
  },
  levels: { ...SPEC.levels, about: "filesBlockbuster" },
  saves: { about: "savingBlockbuster" },
  files,
  workshop: { name: "stage", door: "makeStage" },
  terms: [
    {
      field: "rules",
      label: "rules",
      choices: { arcade: "rulesArcade", classic: "rulesClassic" },
      usual: "classic",
    },
    { field: "balls", label: "balls", least: 1, most: 99 },
  ],
  welcome: { rules: "arcade" },
  daily: (day) => dailyOnPath(day, 20),
  path: { isOn: isOnPath, atlas: async () => (await import("./atlas.ts")).atlas },
  help: () => import("./help.ts"),
  legendReach: 9,
  legend: (_config, _outlines, words) =>
    Object.keys(BRICK_WORDS).map((kind) => legendOf(kind as ListedKind, words)),
  show: (outlines, context) => new BlockbusterShow(outlines, context),
};
