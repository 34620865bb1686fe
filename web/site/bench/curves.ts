import type { Scaling } from "../../../bench/scenes/result/file.ts";
import { type Curve, plot } from "./plot.ts";
import { rateText, type Series, timeText } from "./series.ts";
import { say } from "./strings.ts";

/** How speed goes with the number of balls and of workers. */
export function curvesOf(shown: Series[]): HTMLElement[] {
  const curves = (pointsOf: (scaling: Scaling) => Curve["points"]): Curve[] =>
    shown.map((series) => ({
      ...series,
      bold: series === shown[0] && series.origin === "device",
      points: series.result.scaling ? pointsOf(series.result.scaling) : [],
    }));
  const latency = (which: "p50" | "p99"): Curve[] =>
    curves(({ balls }) =>
      balls.flatMap((at): Curve["points"] => (at[which] ? [[at.balls, at[which]]] : [])),
    ).map((curve) => ({ ...curve, name: `${curve.name}, ${which}`, dashed: which === "p99" }));
  const byBalls = curves(({ balls }) => balls.map((at) => [at.balls, at.rate]));
  const byWorkers = curves(({ workers }) => workers.map((at) => [at.workers, at.rate]));
  return [
    ...plot(say("byBalls"), say("ball-ticks"), byBalls, rateText),
    ...plot(say("byWorkers"), say("ball-ticks"), byWorkers, rateText),
    ...plot(say("latency"), say("latencyUnit"), [...latency("p50"), ...latency("p99")], timeText),
  ];
}
