import {
  BOARD_CELLS,
  BOUSCULE_HEAD_BYTES,
  BOUSCULE_ID,
  BousculeEvent,
  BousculeField,
  BousculeShape,
} from "../../../assembly/games/bouscule/contract.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { SAVE_VERSION } from "../../engine/saves.ts";
import { totalOf } from "./board.ts";
import { ourBoards } from "./boards.ts";
import { type BousculeSave, KEPT_IN_A_SAVE, type Settled, setupRules } from "./setup.ts";

export const definition: GameDefinition<Settled, BousculeSave> = {
  ...setupRules,
  id: BOUSCULE_ID,
  eventNames: BousculeEvent,
  shapeNames: BousculeShape,
  pack,
  save(reported, settings) {
    const kept = Object.fromEntries(KEPT_IN_A_SAVE.map((key) => [key, settings[key]]));
    const save = { game: "bouscule", version: SAVE_VERSION, ...reported, ...kept };
    return JSON.parse(JSON.stringify(save));
  },
};

function pack(settings: Settled): Uint8Array {
  const { save, serves = [], rules, level = 1, lapBonus } = settings;
  const boards = (settings.boards ?? ourBoards(rules)).slice(0, settings.boardCount);
  const isArcade = rules === "arcade";
  const bytes = new Uint8Array(BOUSCULE_HEAD_BYTES + boards.length * BOARD_CELLS + serves.length);
  const words = new Int32Array(bytes.buffer, 0, BOUSCULE_HEAD_BYTES / 4);
  const fields: Record<keyof typeof BousculeField, number> = {
    ...settings,
    boards: boards.length,
    serves: serves.length,
    listing: Number(rules === "1990"),
    arcade: Number(isArcade),
    // Under the arcade rules no bonus is worth more than the targets that earned it.
    lapBonus: isArcade
      ? Math.min(
          lapBonus,
          boards.reduce((sum, it) => sum + totalOf(it), 0),
        )
      : lapBonus,
    speed: new Int32Array(Float32Array.of(settings.speed).buffer)[0],
    racket: settings.racket ?? 0,
    lives: save?.lives ?? settings.balls,
    level: save?.level ?? level,
    board: save?.board ?? level,
    score: save?.score ?? 0,
    earlierTotal: save?.earlierTotal ?? 0,
    clears: save?.clears ?? 0,
  };
  words.set(words.map((_, field) => fields[BousculeField[field] as keyof typeof BousculeField]));
  const codes = boards.flatMap(({ rows }) => rows).join("");
  bytes.set(new TextEncoder().encode(codes), BOUSCULE_HEAD_BYTES);
  bytes.set(serves, BOUSCULE_HEAD_BYTES + codes.length);
  return bytes;
}
