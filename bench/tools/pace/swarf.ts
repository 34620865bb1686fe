// How Swarf's arcade rules go for the models, and what their tuning is meant to achieve.

import { TICKS_PER_SECOND } from "../../../assembly/core/contract.ts";
import { WAVES } from "../../../common/games/swarf/waves.ts";
import type { Engine } from "../../../worker/entries/common.ts";
import { table } from "../../node/table.ts";
import { Random } from "../../scenes/portable/random.ts";
import { median } from "./figures.ts";
import { CASUAL, PRACTISED, type Skill } from "./model-player.ts";
import { SwarfPlayer } from "./swarf-player.ts";
import { minutes, percent, type Report, report, seconds } from "./tables.ts";

interface WavePlayed {
  /** From its first attack, as a medal counts. It is absent if the wave was not cleared. */
  seconds?: number;
  accuracy?: number;
  livesLost: number;
}

interface GamePlayed {
  minutes: number;
  score: number;
  waves: WavePlayed[];
}

const PLAYERS = [
  { name: "casual", skill: CASUAL, mixed: false },
  { name: "practised", skill: PRACTISED, mixed: false },
  { name: "casual, daily", skill: CASUAL, mixed: true },
];

export function swarfTable(engine: Engine, games: number): Report {
  const rows = PLAYERS.map(({ name, skill, mixed }) => {
    const played = seeds(games).map((seed) => play(engine, { seed, mixed }, skill));
    return {
      name,
      minutes: median(played.map((game) => game.minutes)),
      wave: median(played.map(({ waves }) => waves.length)),
      score: median(played.map(({ score }) => score)),
      aWave: median(played.map(({ score, waves }) => score / waves.length)),
      accuracy: median(played.flatMap(({ waves }) => waves.flatMap((it) => it.accuracy ?? []))),
      reachMachine: played.filter(({ waves }) => waves.length >= 5).length / games,
    };
  });
  const [casual, practised, daily] = rows;
  const isCasualLength = (row: typeof casual): boolean => row.minutes >= 4 && row.minutes <= 8;
  return report(
    [
      ["Player", "A game", "Ends on", "Score", "… a wave", "Accuracy", "Reach wave 5"],
      ...rows.map((row) => [
        row.name,
        minutes(row.minutes),
        `wave ${row.wave}`,
        row.score.toFixed(0),
        row.aWave.toFixed(0),
        percent(row.accuracy),
        percent(row.reachMachine),
      ]),
    ],
    [
      ["A casual game takes 4 to 8 minutes", isCasualLength(casual)],
      ["… and so does a daily challenge", isCasualLength(daily)],
      ["Nine casual games in ten meet the first machine", casual.reachMachine >= 0.9],
      [
        "Skill shows in the score of each wave, by a quarter",
        practised.aWave >= 1.25 * casual.aWave,
      ],
    ],
  );
}

/** Each wave alone, as the casual model finds it. */
export function waveTable(engine: Engine, games: number): string {
  const rows = WAVES.map(({ name }, index) => {
    const played = seeds(games).map(
      (seed) => play(engine, { seed, level: index + 1 }, CASUAL, 1).waves[0],
    );
    return [
      `${index + 1} ${name}`,
      (played.reduce((sum, { livesLost }) => sum + livesLost, 0) / games).toFixed(2),
      seconds(median(played.flatMap((wave) => wave.seconds ?? []))),
      percent(median(played.flatMap((wave) => wave.accuracy ?? []))),
    ];
  });
  return table([["swarf", "Lives lost", "Time", "Accuracy"], ...rows]);
}

function play(
  engine: Engine,
  terms: { seed: number; level?: number; mixed?: boolean },
  skill: Skill,
  mostWaves = Infinity,
): GamePlayed {
  const game = engine.start({ game: "swarf", rules: "arcade", record: false, ...terms });
  const player = new SwarfPlayer(skill, new Random(terms.seed));
  const waves: WavePlayed[] = [];
  let attackTick = 0;
  let { frame, status, events } = game.advance([{ fire: true }]);
  for (;;) {
    for (const { type, tick, value } of events) {
      const wave = waves[waves.length - 1];
      if (type === "level") waves.push({ livesLost: 0 });
      else if (type === "attack") attackTick = tick;
      else if (type === "lost") wave.livesLost++;
      else if (type === "accuracy") wave.accuracy = value / 100;
      else if (type === "cleared") wave.seconds = (tick - attackTick) / TICKS_PER_SECOND;
    }
    if (status.phase === "over" || waves[mostWaves - 1]?.seconds) break;
    ({ frame, status, events } = game.advance([player.respond(frame)], { recycle: frame }));
  }
  game.close();
  return { minutes: status.tick / TICKS_PER_SECOND / 60, score: status.score, waves };
}

const seeds = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);
