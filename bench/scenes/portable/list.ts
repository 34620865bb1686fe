import { BallScene } from "./balls";
import { CurveScene, Ground, OutlineScene, RestScene } from "./boxes";
import { BrickScene, GRAVITY } from "./bricks";
import { CraterScene } from "./craters";
import { DrifterScene, PegScene } from "./discs";
import { ErosionScene } from "./erosion";
import { GameScene } from "./games";
import { HitScene } from "./hits";
import { MedleyScene } from "./medley";
import { RockScene } from "./rocks";
import { Scene } from "./scene";
import { geometricMean } from "./statistics";

export const SCENES: Scene[] = [
  new BrickScene("world-1k", 1000),
  new BrickScene("world-10k", 10_000),
  new BrickScene("world-100k", 100_000),
  new BrickScene("world-regrow", 10_000, 0, true),
  new BrickScene("world-gravity", 10_000, GRAVITY),
  new PegScene("pegs-200", 200),
  new PegScene("pegs-2k", 2000),
  new DrifterScene(),
  new RestScene("rest", Ground.edge),
  new RestScene("rest-on-line", Ground.line),
  new OutlineScene("outline"),
  new CurveScene(),
  new RockScene(),
  new CraterScene(),
  new MedleyScene(),
  new BallScene(),
  new HitScene(),
  new ErosionScene(),
  new GameScene("swarf", 3600),
  new GameScene("blockbuster", 14_400),
  new GameScene("bouscule", 14_400),
  new GameScene("shotblast", 1200),
];

/**
 * The geometric mean of the rates that count, in thousands. It takes each rate by its scene's name,
 * and gives 0 if one is missing.
 */
export function scoreOf(rates: Map<string, f64>): f64 {
  const counted: f64[] = [];
  for (let at = 0; at < SCENES.length; at++) {
    const name = SCENES[at].name;
    if (SCENES[at].scored) counted.push(rates.has(name) ? (rates.get(name) as f64) : 0);
  }
  return Math.round(geometricMean(counted) / 1000);
}
