import type { GameEvent } from "../../../common/games/types.ts";
import { chainPitch, glide, pitchOf, SCALE, tune } from "../../sound/notes.ts";
import type { Voice } from "../../sound/voice.ts";
import { ARCADE_VOICES } from "../arcade-voices.ts";

export type Heard = GameEvent<"bouscule">;

/** Square waves, after the PCW's one beeper. */
const VOICES: Partial<Record<Heard["type"], Voice>> = {
  ...ARCADE_VOICES,
  ballBack: ARCADE_VOICES.reward,
  serve: glide("square", 262, 523, 0.1),
  rebound: glide("square", 262, 262, 0.07),
  wall: glide("square", 131, 131, 0.05),
  drop: tune([-5, -9, -12, -17], 0.09, "square"),
  qualified: tune([7, 12, 16, 12, 19], 0.07, "square"),
  cleared: SCALE,
};

/** By the target's code. The powers that only topple other targets are heard through those. */
const POWERS: Record<number, Voice> = {
  5: glide("square", 330, 1320, 0.18),
  6: ARCADE_VOICES.reward,
  7: glide("square", 660, 165, 0.3),
  8: glide("rumble", 2000, 120, 0.45),
};

/** A chain climbs a step of the scale for each this many targets. */
const TARGETS_A_STEP = 8;

/** Under the arcade rules a target sounds higher as its chain grows. Under the others, if it is dearer. */
export function voiceOf(
  { type, value }: Heard,
  together: readonly Heard[] = [],
): Voice | undefined {
  if (type === "power") return POWERS[value];
  if (type !== "bust") return VOICES[type];
  const link = together.find((event) => event.type === "link");
  const pitch = link
    ? chainPitch(Math.floor(link.value / TARGETS_A_STEP))
    : pitchOf(Math.round(4 * Math.log2(value / 2)));
  return glide("square", pitch, pitch, 0.07);
}
