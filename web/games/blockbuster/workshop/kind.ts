import * as v from "valibot";
import { STAGE_COLUMNS, STAGE_ROWS } from "../../../../assembly/games/blockbuster/contract.ts";
import {
  type BrickKind,
  codeOf,
  hitsOf,
  kindOf,
  STAGE_CODES,
} from "../../../../common/games/blockbuster/brick-kinds.ts";
import { stagesOf } from "../../../../common/games/blockbuster/files.ts";
import {
  FLATTEST_RADIUS,
  LONGEST_HALF_LENGTH,
  minScoreOf,
  problemsOf,
  type Stage,
  writeStage,
} from "../../../../common/games/blockbuster/stage.ts";
import { ourStages } from "../../../../common/games/blockbuster/stages.ts";
import type { GameView } from "../../../play/view.ts";
import type { Level, Problem } from "../../../workshop/kind.ts";
import type { EditedKind } from "../../../workshop/level-panel.ts";
import { phrase } from "../../../workshop/phrases.ts";
import { view } from "../view.ts";
import { CELL_HEIGHT, describeBrick, EDGES, lookOfBrick } from "./brushes.ts";
import { palletFields } from "./pallet-fields.ts";
import { gameWords, ownWords } from "./phrases.ts";
import { trackStage } from "./tracker.ts";
import { WALLS, wallSwitches } from "./walls.ts";

const LAUNCHPAD_ROW = 40;

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

const codesOf = (...kinds: BrickKind[]): string => kinds.map(codeOf).join("");

export const kind: EditedKind = {
  name: "stage",
  game: view as GameView,
  text: {
    tab: ownWords("stages"),
    hint: ownWords("stageHint"),
    read: (name, count) => gameWords("readStages", { name, count }),
  },
  columns: STAGE_COLUMNS,
  rows: STAGE_ROWS,
  edges: EDGES,
  cellHeight: CELL_HEIGHT,
  // The corner is wall, and the first brick belongs inside it.
  home: { x: 1, y: 1 },
  empty: codeOf("empty"),
  codes: STAGE_CODES,
  singles: [codesOf("launchRight", "launchLeft"), codeOf("emitter")],
  scenery: codesOf("empty", "wall", "launchRight", "launchLeft", "emitter"),
  reflections: { "/": "\\", "\\": "/" },
  levelSchema: v.pipe(
    v.object({ pallet: upTo(LONGEST_HALF_LENGTH), radius: upTo(FLATTEST_RADIUS) }),
    v.check(({ pallet, radius }) => pallet <= radius),
  ),
  keys: {
    help: {
      drawing: [
        ["1 … 9  #  /  a  M …", ownWords("keyCode")],
        [`${phrase("spaceKey")}  ⌫`, phrase("keyErase")],
      ],
      open: "o",
      save: "s",
      quit: "q",
    },
  },
  blank: () => ({ name: "", pallet: 64, radius: 380, rows: Array.from(Array(STAGE_ROWS), walled) }),
  ours: () => ({ stages: [...ourStages()] }),
  look: (code, _patterns, column) => lookOfBrick(code, column),
  describe: describeBrick,
  vacated: (cell) => (Object.values(WALLS).some((holds) => holds(cell)) ? "#" : " "),
  worth: (level) => minScoreOf(level as Stage),
  problems,
  pack: (levels) => ({ stages: levels as Stage[] }),
  files: {
    stems: ["stage"],
    among: (found) => ({ stages: stagesOf(found) }),
    write(level, index, stem) {
      const name = stem + index;
      // The original wants a word on the first line.
      return { name, bytes: writeStage({ ...(level as Stage), name: level.name.trim() || name }) };
    },
  },
  tracker: trackStage,
  fields: (desk) => [...palletFields(desk), wallSwitches(desk)],
};

function walled(_: unknown, row: number): string {
  const inside = (row === 0 ? "#" : " ").repeat(STAGE_COLUMNS - 2);
  return `${row === LAUNCHPAD_ROW ? "/" : "#"}${inside}#`;
}

function problems({ rows }: Level): Problem[] {
  const found = problemsOf(rows).map(({ row, column = 0 }): Problem => {
    if (row === undefined)
      return { text: ownWords("noLaunchpad"), cell: LAUNCHPAD_ROW * STAGE_COLUMNS };
    const brick = kindOf(rows[row][column]);
    const key =
      brick === "absorber" ? "noEmitter" : brick === "emitter" ? "twoEmitters" : "twoLaunchpads";
    return { text: ownWords(key), cell: row * STAGE_COLUMNS + column };
  });
  return [...rows.join("")].some(hitsOf)
    ? found
    : [...found, { text: ownWords("noBricks"), writable: true }];
}
