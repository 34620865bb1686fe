// How Shotblast goes for the models and the pilot, and what its tuning is meant to achieve.

import { ROUNDS } from "../../../assembly/games/shotblast/contract.ts";
import { LOCKED_AT_FIRST } from "../../../common/games/shotblast/feats.ts";
import { TIERS } from "../../../common/games/shotblast/setup.ts";
import type { Engine } from "../../../worker/entries/common.ts";
import { table } from "../../node/table.ts";
import { Samples } from "../../scenes/portable/statistics.ts";
import { CASUAL, PRACTISED } from "./model-player.ts";
import { LIKINGS, playRun, type RunPlayed } from "./shotblast-player.ts";
import { percent, type Report, report, seconds } from "./tables.ts";

const PLAYERS = [
  { name: "casual", skill: CASUAL, liking: LIKINGS.any },
  { name: "practised", skill: PRACTISED, liking: LIKINGS.any },
  { name: "… choosing well", skill: PRACTISED, liking: LIKINGS.good },
  { name: "… choosing badly", skill: PRACTISED, liking: LIKINGS.poor },
  { name: "pilot", skill: undefined, liking: LIKINGS.any },
];
/** A score shows a difference if it is greater by this factor. */
const TELLING = 1.15;

export function shotblastTable(engine: Engine, games: number): Report {
  const rows = PLAYERS.map(({ name, skill, liking }) => ({
    name,
    ...figuresOf(Array.from({ length: games }, (_, at) => playRun(engine, at + 1, skill, liking))),
  }));
  const [casual, practised, well, badly, pilot] = rows;
  const verdicts: [string, boolean][] = [
    ["The casual model passes round 1 in nine runs of ten", casual.passFirst >= 0.9],
    ["… and finishes one run in four at most", casual.finish <= 0.25],
    ["Skill shows in the score", practised.score >= TELLING * casual.score],
    ["The choice of upgrades shows in the score", well.score >= TELLING * badly.score],
    ["The usual round takes 30 to 90 s", rows.every(({ time }) => time >= 30 && time <= 90)],
    ["The pilot passes 10,000 balls in most runs", pilot.storm > 0.5],
  ];
  const figures = [
    [
      "Player",
      "Mean score",
      "Pass round 1",
      "Finish",
      "Rounds won",
      "A round",
      "In 30–90 s",
      "Pass 10,000",
    ],
    ...rows.map((row) => [
      row.name,
      String(Math.round(row.score)),
      percent(row.passFirst),
      percent(row.finish),
      String(row.won),
      seconds(row.time),
      percent(row.inTime),
      percent(row.storm),
    ]),
  ];
  return report(figures, verdicts);
}

/** A newcomer's run, and then each tier with every upgrade, for the practised model. */
export function tierTable(engine: Engine, games: number): string {
  const runs = [
    { name: "bench, as a newcomer", terms: { locked: LOCKED_AT_FIRST } },
    ...TIERS.map((tier) => ({ name: tier, terms: { tier } })),
  ];
  const rows = runs.map(({ name, terms }) => {
    const played = Array.from({ length: games }, (_, at) =>
      playRun(engine, at + 1, PRACTISED, LIKINGS.any, terms),
    );
    const { finish, won, time } = figuresOf(played);
    return [name, percent(finish), String(won), seconds(time)];
  });
  return table([["Tier", "Finish", "Rounds won", "A round"], ...rows]);
}

/** Times are those of the rounds that were won. */
function figuresOf(runs: RunPlayed[]) {
  const share = (holds: (run: RunPlayed) => boolean): number =>
    runs.filter(holds).length / runs.length;
  const wonIn = ({ rounds }: RunPlayed) => rounds.filter(({ won }) => won);
  const times = runs.flatMap(wonIn).map((round) => round.seconds);
  return {
    score: runs.reduce((sum, { score }) => sum + score, 0) / runs.length,
    passFirst: share((run) => wonIn(run).length > 0),
    finish: share((run) => wonIn(run).length === ROUNDS),
    won: new Samples(runs.map((run) => wonIn(run).length)).median,
    time: new Samples(times).median,
    inTime: times.filter((time) => time >= 30 && time <= 90).length / times.length,
    storm: share(({ rounds }) => rounds.some(({ peak }) => peak > 10_000)),
  };
}
