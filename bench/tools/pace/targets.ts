// What the arcade rules are meant to achieve.

import { table } from "../../node/table.ts";
import { minutes, type PaceRow, percent, seconds } from "./tables.ts";

const MOST_LEVEL_SECONDS = 90;
const MOST_LAST_TENTH = 0.2;
const GAME_MINUTES = [5, 12];
const SHARE_REACHING_SECOND = 35 / 41;

type Verdict = [what: string, target: string, measured: string, met: boolean];

export function targetsOf(rows: PaceRow[], games: number): { text: string; met: boolean } {
  const verdicts = rows
    .filter(({ rules }) => rules === "arcade")
    .flatMap((row) =>
      [...forEveryone(row), ...(row.model === "casual" ? forNewcomers(row, games) : [])].map(
        ([what, ...rest]): Verdict => [`${row.game}, ${row.model}: ${what}`, ...rest],
      ),
    );
  const text = table([
    ["Arcade rules", "Target", "Measured", ""],
    ...verdicts.map(([what, target, measured, met]) => [
      what,
      target,
      measured,
      met ? "met" : "MISSED",
    ]),
  ]);
  return { text, met: verdicts.every(([, , , met]) => met) };
}

function forEveryone({ levelSeconds, lastTenthShare }: PaceRow): Verdict[] {
  return [
    atMost("a level", levelSeconds, MOST_LEVEL_SECONDS, seconds),
    atMost("its last tenth", lastTenthShare, MOST_LAST_TENTH, percent),
  ];
}

function forNewcomers(row: PaceRow, games: number): Verdict[] {
  const [least, most] = GAME_MINUTES;
  const inRange = row.gameMinutes >= least && row.gameMinutes <= most;
  const needed = Math.round(SHARE_REACHING_SECOND * games);
  return [
    ["a game", `${least} to ${most} min`, minutes(row.gameMinutes), inRange],
    ["reach level 2", `${needed} or more`, `${row.reachedSecond}`, row.reachedSecond >= needed],
    atMost("balls lost on level 1", row.ballsLostOnFirst, 1, String),
  ];
}

function atMost(what: string, value: number, most: number, show: (it: number) => string): Verdict {
  return [what, `${show(most)} at most`, show(value), value <= most];
}
