import { type BrickKind, codeOf } from "../../../common/games/blockbuster/brick-kinds.ts";
import type { Words } from "../../kit/words.ts";
import type { LegendEntry } from "../../play/view.ts";
import type { Shape } from "../../tube/shape.ts";
import { ARROWS, brickShape } from "./bricks.ts";
import type { Key } from "./words.ts";

/** Only the workshop tells these from the kinds that they look like. */
type Unlisted = "empty" | "launchLeft" | "emitter" | "closedWindow";
export type ListedKind = Exclude<BrickKind, Unlisted>;

export const BRICK_WORDS: Record<ListedKind, Key> = {
  oneHit: "brickOne",
  barred: "brickNumbered",
  bonus: "brickBonus",
  solid: "brickSolid",
  double: "brickDouble",
  triple: "brickTriple",
  extraBall: "brickExtra",
  launchBall: "brickLaunch",
  expander: "brickExpander",
  halt: "brickHalt",
  pause: "brickPause",
  speeder: "brickSpeeder",
  clipper: "brickClipper",
  gap: "brickGap",
  mine: "brickMine",
  refractor: "brickRefractor",
  undo: "brickUndo",
  absorber: "brickAbsorber",
  openWindow: "brickWindow",
  invisible: "brickInvisible",
  wall: "brickWall",
  launchRight: "brickLaunchpad",
};

const NOTHING: Shape = { segments: [] };

export function legendOf(kind: ListedKind, words: Words<Key>): LegendEntry {
  const shape = ARROWS[kind] ?? brickShape(codeOf(kind)) ?? NOTHING;
  return { shape, text: words(BRICK_WORDS[kind]) };
}
