// How the workshop shows each code of a stage. Unlike the game, it hides none.

import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  STAGE_COLUMNS,
} from "../../../../assembly/games/blockbuster/contract.ts";
import { path } from "../../../../common/drawing/paths.ts";
import {
  BELONGS_WITH,
  type BrickKind,
  bonusOf,
  codeOf,
  hitsOf,
  kindOf,
} from "../../../../common/games/blockbuster/brick-kinds.ts";
import { TO_TUBE } from "../../../../common/games/blockbuster/field.ts";
import { pointsOfBrick } from "../../../../common/games/blockbuster/stage.ts";
import type { Look } from "../../../workshop/kind.ts";
import { phrase } from "../../../workshop/phrases.ts";
import { box, spread } from "../../court.ts";
import { brickShape, hueOf, looksLikeWall } from "../bricks.ts";
import { BRICK_WORDS, type ListedKind } from "../legend.ts";
import { gameWords, ownWords } from "./phrases.ts";
import type { Key } from "./words.ts";

/** Rows are taller than in the game and side columns wider, so that a finger can find them. */
const STRETCH = 1.2;
const SIDE_SHARE = 0.5;
const SIDE_LETTER_STRETCH = 1.6;
const CELL_WIDTH = BRICK_WIDTH * TO_TUBE;
export const CELL_HEIGHT = BRICK_HEIGHT * TO_TUBE * STRETCH;
export const EDGES = Array.from({ length: STAGE_COLUMNS + 1 }, (_, column) => {
  const sides = Number(column > 0) + Number(column === STAGE_COLUMNS);
  return (column - sides * (1 - SIDE_SHARE)) * CELL_WIDTH;
});

const FRAME = box(-21, -5, 21, 5);
const ARROW = [-10, 3.4, 10, -3.2, ...path(-2, -3.2, 10, -3.2, 7, 2)];
const HIDDEN_MARKS: Partial<Record<BrickKind, number[]>> = {
  launchRight: [...FRAME, ...ARROW],
  launchLeft: [...FRAME, ...scaled(ARROW, -1, 1)],
  emitter: [...FRAME, ...path(-11, 3, 0, -3, 11, 3)],
  closedWindow: [...FRAME, ...spread(5, 13, (x) => [x, -5, x, 5])],
  invisible: spread(6, 19, (x) => [x - 1.5, -4, x + 1.5, -4, x - 1.5, 4, x + 1.5, 4]),
};

const OWN_WORDS: Partial<Record<BrickKind, Key>> = {
  wall: "wallBrick",
  launchRight: "launchRight",
  launchLeft: "launchLeft",
  emitter: "emitter",
  closedWindow: "shutWindow",
};

export function lookOfBrick(code: string, column?: number): Look {
  const kind = kindOf(code);
  const isSide = column === 0 || column === STAGE_COLUMNS - 1;
  const isLetter = isSide && !looksLikeWall(code) && kind !== "invisible";
  const segments = HIDDEN_MARKS[kind] ?? brickShape(code, 0, isLetter)?.segments ?? [];
  const across = isLetter ? SIDE_LETTER_STRETCH : isSide ? SIDE_SHARE : 1;
  const partner = BELONGS_WITH[kind];
  const colour = hueOf(partner ? codeOf(partner) : code);
  return { segments: scaled(segments, across, STRETCH), colour };
}

/** A brick's words are its name, a colon and its effect. */
export function describeBrick(code: string): { name: string; effect: string } {
  if (kindOf(code) === "empty") return { name: phrase("empty"), effect: phrase("emptyEffect") };
  const [name, ...effect] = sentenceOn(code).split(":");
  return { name: name.trim(), effect: effect.join(":").trim() };
}

function sentenceOn(code: string): string {
  const kind = kindOf(code);
  if (kind === "barred") {
    return ownWords("barredBrick", { hits: code, points: pointsOfBrick(hitsOf(code)) });
  }
  if (kind === "bonus") {
    return ownWords("bonusBrick", { hits: bonusOf(code) / 10 + 1, points: bonusOf(code) });
  }
  const own = OWN_WORDS[kind];
  return own ? ownWords(own) : gameWords(BRICK_WORDS[kind as ListedKind]);
}

function scaled(segments: ArrayLike<number>, x: number, y: number): number[] {
  return Array.from(segments, (value, at) => value * (at % 2 ? y : x));
}
