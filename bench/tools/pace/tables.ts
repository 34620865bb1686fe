import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import { ARCADE_BOARD_NAMES, ourBoards } from "../../../common/games/bouscule/boards.ts";
import type { Engine } from "../../../worker/entries/common.ts";
import { table } from "../../node/table.ts";
import { measureLevel, measurePace, type Pace } from "./figures.ts";
import { CASUAL, PRACTISED } from "./model-player.ts";
import type { BrickGame } from "./play.ts";

export interface PaceRow extends Pace {
  game: BrickGame;
  rules: string;
  model: keyof typeof MODELS;
}

const MODELS = { casual: CASUAL, practised: PRACTISED };
const ARCADE = [
  { game: "blockbuster", rules: "arcade" },
  { game: "bouscule", rules: "arcade" },
] as const;
const CLASSIC = [
  { game: "blockbuster", rules: "classic" },
  { game: "bouscule", rules: "modern" },
] as const;
/** At the first board's own speed, too few balls are lost to tell the boards apart. */
const TELLING_SPEED = 1.5;

export const seconds = (value: number): string => `${value.toFixed(0)} s`;
export const minutes = (value: number): string => `${value.toFixed(1)} min`;
export const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;

export interface Report {
  text: string;
  met: boolean;
}

/** A table of figures, and under it each target with whether it was met. */
export function report(figures: string[][], verdicts: [string, boolean][]): Report {
  const targets = [
    ["Target", ""],
    ...verdicts.map(([what, met]) => [what, met ? "met" : "MISSED"]),
  ];
  return { text: `${table(figures)}\n\n${table(targets)}`, met: verdicts.every(([, met]) => met) };
}

/** Whole games, for each model. */
export function paceTable(
  engine: Engine,
  games: number,
  classic: boolean,
): { text: string; rows: PaceRow[] } {
  const rows = (classic ? CLASSIC : ARCADE).flatMap((terms) =>
    (["casual", "practised"] as const).map((model) => ({
      ...terms,
      model,
      ...measurePace(engine, terms, MODELS[model], games),
    })),
  );
  const text = table([
    ["Game", "Rules", "Model", "A level", "Last tenth", "A game", "Ends on", "Reach level 2"],
    ...rows.map((row) => [
      row.game,
      row.rules,
      row.model,
      Number.isNaN(row.levelSeconds) ? "never" : seconds(row.levelSeconds),
      Number.isNaN(row.levelSeconds) ? "" : percent(row.lastTenthShare),
      minutes(row.gameMinutes),
      `level ${row.levelReached}`,
      `${row.reachedSecond} of ${games}`,
    ]),
  ]);
  return { text, rows };
}

/** Each level of a game's path, as the casual model finds it: alone, and in its place. */
export function levelTable(engine: Engine, game: BrickGame, games: number): string {
  const rows = levelsOf(game).map(({ name, alone }, index) => {
    const measure = (terms: object) =>
      measureLevel(engine, { game, rules: "arcade", ...terms }, CASUAL, games);
    const inPlace = measure({ level: index + 1 });
    return [
      `${index + 1} ${name}`,
      measure(alone).ballsLost.toFixed(2),
      inPlace.ballsLost.toFixed(2),
      seconds(inPlace.seconds),
      percent(inPlace.lastTenthShare),
    ];
  });
  return table([[game, "Balls lost alone", "In its place", "Time", "Last tenth"], ...rows]);
}

/** `alone` makes a level the first of its own set, so that all are played at one speed. */
function levelsOf(game: BrickGame): { name: string; alone: object }[] {
  return game === "blockbuster"
    ? ourStages("arcade").map((stage) => ({ name: stage.name, alone: { stages: [stage] } }))
    : ourBoards("arcade").map((board, index) => ({
        name: ARCADE_BOARD_NAMES[index],
        alone: { boards: [board], speed: TELLING_SPEED },
      }));
}
