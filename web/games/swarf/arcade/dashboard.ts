// The band along the top: the wave's name or a machine's strength, and the chain. Under the rail: the
// tool in use.

import {
  HITS_A_CHAIN_STEP,
  MOST_MULTIPLIER,
  SwarfGauge,
} from "../../../../assembly/games/swarf/contract.ts";
import type { Hue } from "../../../../common/drawing/hues.ts";
import type { Upcoming } from "../../../tube/bakery.ts";
import { write } from "../../../tube/text.ts";
import type { Tube } from "../../../tube/tube.ts";
import { chainMultiplier } from "../../arcade-show.ts";
import { drawPips } from "../../pips.ts";

const LEFT = 18;
const RIGHT = 462;
const TOP_Y = 22;
const TOOL_Y = 589;
const METER_PIPS = 20;
export const CHAIN_HUES: (Hue | undefined)[] = [undefined, "cyan", "lime", "yellow", "orange"];

export const multiplierOf = (chain: number): number =>
  chainMultiplier(chain, HITS_A_CHAIN_STEP, MOST_MULTIPLIER);

export const hueOfChain = (chain: number): Hue | undefined => CHAIN_HUES[multiplierOf(chain) - 1];

export function drawDashboard(tube: Tube, gauges: Float32Array, wave: string, tool: string): void {
  write(tube, wave, LEFT, TOP_Y, { size: 13, anchor: 0, alpha: 0.75, room: 140 });
  const machine = gauges[SwarfGauge.machine];
  if (machine > 0) drawPips(tube, 170, TOP_Y, METER_PIPS, machine * METER_PIPS, "yellow");

  const chain = gauges[SwarfGauge.chain];
  const times = multiplierOf(chain);
  const colour = hueOfChain(chain);
  const links = times === MOST_MULTIPLIER ? HITS_A_CHAIN_STEP : chain % HITS_A_CHAIN_STEP;
  write(tube, `×${times}`, RIGHT, TOP_Y, { size: 18, anchor: 1, colour, alpha: chain ? 1 : 0.5 });
  drawPips(tube, RIGHT - 72, TOP_Y, HITS_A_CHAIN_STEP, links, colour);

  const toolLeft = gauges[SwarfGauge.toolLeft];
  if (toolLeft === 0) return;
  write(tube, tool, 196, TOOL_Y, { size: 11, anchor: 1, colour: "green", shaded: true });
  drawPips(tube, 210, TOOL_Y, METER_PIPS, toolLeft * METER_PIPS, "green");
}

/** The dashboard with each of these names on it, and at each step of a chain. */
export function upcomingOnDashboard(waves: string[], tools: string[]): Upcoming[] {
  const length = Math.max(waves.length, tools.length, MOST_MULTIPLIER);
  return Array.from({ length }, (_, at) => {
    const gauges = new Float32Array(Object.keys(SwarfGauge).length).fill(1);
    gauges[SwarfGauge.chain] = at * HITS_A_CHAIN_STEP;
    return (tube) => drawDashboard(tube, gauges, waves[at] ?? "", tools[at] ?? "");
  });
}
