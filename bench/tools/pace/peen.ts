// How Peen goes for models of a player, and what its tuning is meant to achieve.

import type { PlayView } from "phosphor-arcade/game";
import peen from "../../../cartridges/peen/game.ts";
import { bestAim } from "../../../cartridges/peen/pilot.ts";
import { loadEngine, TICKS_PER_SECOND, TUBE_WIDTH } from "../../../worker/entries/engine.ts";
import { Random } from "../../scenes/portable/random.ts";
import { Samples } from "../../scenes/portable/statistics.ts";
import { median } from "./figures.ts";
import { gauss } from "./model-player.ts";
import { minutes, type Report, report } from "./tables.ts";

/** `foresight` is the legs of a flight that it can picture, and `error` is in tube units. */
const PLAYERS = [
  { name: "careless", thinks: 1, foresight: 1, error: 150 },
  { name: "casual", thinks: 2.5, foresight: 2, error: 10 },
  { name: "practised", thinks: 4, foresight: 6, error: 2 },
];

type Player = (typeof PLAYERS)[number];

export async function peenTable(games: number): Promise<Report> {
  let view: PlayView;
  const start: typeof peen.start = (play) => {
    view = play;
    return peen.start(play);
  };
  const engine = await loadEngine({ games: [{ ...peen, start }] });

  function play(seed: number, { thinks, foresight, error }: Player) {
    const [game, random] = [engine.start({ game: "peen", seed }), new Random(seed)];
    const volleys: number[] = [];
    let firstLoss = 0;
    while (game.status().phase !== "over") {
      const x = (bestAim(game.inspect(), view, foresight) + error * gauss(random)) / TUBE_WIDTH;
      game.step({ x }, thinks * TICKS_PER_SECOND);
      const fired = view.tick;
      game.step({ x, fire: true });
      while (view.lives > 0 && game.inspect().phase !== "aiming") game.step({}, 4);
      volleys.push((view.tick - fired) / TICKS_PER_SECOND);
      if (view.lives === peen.lives) firstLoss = view.tick;
    }
    game.close();
    const toMinutes = (ticks: number): number => ticks / TICKS_PER_SECOND / 60;
    return {
      minutes: toMinutes(view.tick),
      firstLoss: toMinutes(firstLoss),
      score: view.score,
      volleys,
    };
  }

  const rows = PLAYERS.map((player) => {
    const played = Array.from({ length: games }, (_, at) => play(at + 1, player));
    const volleys = new Samples(played.flatMap((game) => game.volleys));
    return {
      name: player.name,
      minutes: median(played.map((game) => game.minutes)),
      firstLoss: median(played.map((game) => game.firstLoss)),
      turns: median(played.map((game) => game.volleys.length)),
      score: median(played.map((game) => game.score)),
      volley: volleys.median,
      longVolley: volleys.percentile(0.99),
    };
  });
  const [careless, casual, practised] = rows;
  return report(
    [
      ["Player", "A game", "First life lost", "Turns", "Score", "A volley", "… 1 in 100"],
      ...rows.map((row) => [
        row.name,
        minutes(row.minutes),
        minutes(row.firstLoss),
        row.turns.toFixed(0),
        row.score.toFixed(0),
        ...[row.volley, row.longVolley].map((time) => `${time.toFixed(1)} s`),
      ]),
    ],
    [
      ["A casual game lasts 4 to 8 minutes", casual.minutes >= 4 && casual.minutes <= 8],
      ["A casual player loses no life for two minutes", casual.firstLoss >= 2],
      ["Aiming with care doubles the score", casual.score >= 2 * careless.score],
      ["Planning ahead adds a third more", practised.score >= (4 / 3) * casual.score],
      ["99 volleys in 100 are over in 7 s", rows.every((row) => row.longVolley <= 7)],
    ],
  );
}
