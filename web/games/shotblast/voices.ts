import { Pickup } from "../../../assembly/games/shotblast/contract.ts";
import type { GameEvent } from "../../../common/games/types.ts";
import { BLAST, glide, SCALE, tune } from "../../sound/notes.ts";
import type { Voice } from "../../sound/voice.ts";

const CAUGHT: Record<Pickup, Voice> = {
  [Pickup.split]: tune([7, 12, 19], 0.04),
  [Pickup.jet]: [{ wave: "hiss", pitch: 900, to: 5000, swell: 0.04, lasts: 0.3, gain: 0.8 }],
  [Pickup.wide]: glide("triangle", 260, 620, 0.25),
  [Pickup.hard]: tune([0, 7, 12], 0.05, "square"),
  [Pickup.floor]: tune([-12, -5], 0.08),
  [Pickup.slag]: glide("sawtooth", 220, 45, 0.5),
};

const BY_EVENT: Partial<Record<GameEvent<"shotblast">["type"], Voice>> = {
  serve: glide("sine", 180, 520, 0.1),
  rebound: glide("triangle", 330, 300, 0.07),
  blast: [{ wave: "rumble", pitch: 1400, to: 90, lasts: 0.4, gain: 0.8 }],
  storm: tune([12, 16, 19, 24], 0.06, "sine"),
  air: glide("square", 880, 860, 0.09),
  offer: glide("triangle", 660, 640, 0.05),
  upgrade: tune([0, 4, 7, 12]),
  lost: BLAST,
  cleared: SCALE,
  finished: tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.11),
};

/** Below this many blows in a `wash`, each is a tick of its own. */
const FEW_BLOWS = 8;

/**
 * The core sums up the blows ten times a second. Each sum is one swell of noise, which overlaps the
 * next, so a storm takes no more voices than a handful of balls.
 */
function washOf(blows: number): Voice {
  const pitch = 1700 + Math.random() * 900;
  if (blows < FEW_BLOWS) return [{ wave: "hiss", pitch, lasts: 0.06, gain: 0.6 }];
  const weight = Math.min(Math.log10(blows) / 4, 1);
  return [
    { wave: "hiss", pitch: pitch + 3000 * weight, swell: 0.08, lasts: 0.6, gain: 0.45 * weight },
    { wave: "rumble", pitch: 500 * weight, swell: 0.08, lasts: 0.6, gain: 0.7 * weight ** 3 },
  ];
}

export function voiceOf(
  { type, value }: GameEvent<"shotblast">,
  together: readonly GameEvent[],
): Voice | undefined {
  // A run that is won ends on its own fanfare.
  if (type === "over" && together.some((event) => event.type === "finished")) return [];
  if (type === "wash") return washOf(value);
  return type === "caught" ? CAUGHT[value as Pickup] : BY_EVENT[type];
}
