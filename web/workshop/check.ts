// Has the pilot play a level many times, in a worker of its own.

import { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";
import type { Setup } from "../../common/games/types.ts";
import type { RemoteGames } from "../../worker/client/types.ts";
import { connect } from "../../worker/entries/site.ts";
import type { Fields } from "../storage/config.ts";
import type { Kind, Level } from "./kind.ts";

export const GAMES = 50;
/** A game that lasts longer counts as not cleared. */
const MOST_MINUTES = 15;
const MOST_TICKS = MOST_MINUTES * 60 * TICKS_PER_SECOND;
const TICKS_A_CALL = 10 * TICKS_PER_SECOND;

export interface Findings {
  played: number;
  /** The length of each game that cleared the level, in seconds, from the shortest. */
  clears: number[];
  /** For each brick's cell: 0 if no game reached it, and nearer 1 the sooner and oftener one did. */
  heat: Map<number, number>;
}

interface Outcome {
  cleared: boolean;
  ticks: number;
  /** The tick on which each cell was first reached. */
  reached: Map<number, number>;
}

/** Reports after each game. Aborting stops the worker at once, and then nothing more is reported. */
export async function checkLevel(
  kind: Kind,
  level: Level,
  rules: string,
  signal: AbortSignal,
  report: (findings: Findings) => void,
): Promise<void> {
  const engine = await connect();
  signal.addEventListener("abort", () => engine.close());
  const bricks = [...level.rows.join("")].flatMap((code, cell) =>
    kind.scenery.includes(code) ? [] : cell,
  );
  const outcomes: Outcome[] = [];
  try {
    for (let seed = 1; seed <= GAMES && !signal.aborted; seed++) {
      outcomes.push(await play(engine, kind, level, { seed, rules }));
      if (!signal.aborted) report(findingsOf(outcomes, bricks));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await engine.close();
  }
}

async function play(
  engine: RemoteGames,
  kind: Kind,
  level: Level,
  fields: Fields,
): Promise<Outcome> {
  const setup = {
    game: kind.game.name,
    ...fields,
    record: false,
    ...kind.pack([level]),
    ...kind.checkTerms,
  };
  const game = await engine.start(setup as Setup);
  const cellsOf = kind.tracker(level);
  const reached = new Map<number, number>();
  try {
    for (;;) {
      const { events, status } = await game.watch(TICKS_A_CALL);
      for (const event of events) {
        if (event.type === "cleared") return { cleared: true, ticks: event.tick, reached };
        for (const cell of cellsOf(event)) if (!reached.has(cell)) reached.set(cell, event.tick);
      }
      const isOver = status.phase === "over" || status.tick >= MOST_TICKS;
      if (isOver) return { cleared: false, ticks: status.tick, reached };
    }
  } finally {
    await game.close();
  }
}

function findingsOf(outcomes: Outcome[], bricks: number[]): Findings {
  const warmth = (cell: number): number =>
    outcomes.reduce((sum, { ticks, reached }) => {
      const tick = reached.get(cell);
      return tick === undefined ? sum : sum + 1 - tick / (ticks + 1);
    }, 0) / outcomes.length;
  const clears = outcomes
    .filter(({ cleared }) => cleared)
    .map(({ ticks }) => ticks / TICKS_PER_SECOND);
  return {
    played: outcomes.length,
    clears: clears.sort((one, other) => one - other),
    heat: new Map(bricks.map((cell) => [cell, warmth(cell)])),
  };
}
