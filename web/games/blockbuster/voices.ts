import type { GameEvent } from "../../../common/games/types.ts";
import { BLAST, glide, pitchOf, SCALE, tune } from "../../sound/notes.ts";
import type { Voice } from "../../sound/voice.ts";
import { ARCADE_VOICES } from "../arcade-voices.ts";

const KNOCK = glide("sine", 190, 130, 0.05);

const HITS: Record<string, Voice> = {
  0: [...glide("square", 220, 200, 0.06), ...glide("hiss", 2400, 2400, 0.03)],
  A: glide("sine", 900, 90, 0.25),
  C: [
    ...glide("hiss", 6000, 3500, 0.04),
    { wave: "hiss", pitch: 5000, after: 0.07, lasts: 0.04, gain: 0.5 },
  ],
  D: tune([7, 7], 0.05),
  T: tune([9, 9, 9], 0.045),
  E: tune([4, 12], 0.05, "sine"),
  G: glide("sawtooth", 110, 104, 0.2),
  H: glide("triangle", 420, 150, 0.22),
  I: tune([19, 24], 0.04, "sine"),
  L: glide("square", 330, 660, 0.09),
  M: glide("rumble", 900, 200, 0.16),
  P: tune([2, -3], 0.08, "sine"),
  R: glide("sine", 1900, 2700, 0.08),
  S: glide("sawtooth", 500, 1500, 0.1),
  U: tune([12, 7, 12], 0.04, "square"),
  W: glide("hiss", 700, 2200, 0.12),
  "%": [...KNOCK, ...glide("hiss", 2200, 700, 0.12)],
  X: glide("triangle", 260, 520, 0.16),
};

/** Numbered bricks climb a pentatonic scale, and bonus bricks ring above them. */
export function hitOn(code: string): Voice {
  const pentatonic = (step: number): number => Math.floor((step * 12) / 5);
  if (code >= "1" && code <= "9") {
    const pitch = pitchOf(pentatonic(+code - 1));
    return glide("triangle", pitch, pitch, 0.11);
  }
  if (code < "a") return HITS[code] ?? KNOCK;
  const step = pentatonic(code.charCodeAt(0) - "a".charCodeAt(0));
  return tune([14 + step, 19 + step], 0.035, "sine");
}

function bustOf(code: string): Voice {
  if (code === "M") return BLAST;
  if (code === "C" || code === "G") return tune([0, -5, -10], 0.07, "sawtooth");
  return code <= "9" ? glide("hiss", 3200, 1400, 0.07) : tune([7, 12, 16, 19], 0.05);
}

const BY_EVENT: Partial<Record<GameEvent<"blockbuster">["type"], Voice>> = {
  ...ARCADE_VOICES,
  launch: glide("triangle", 200, 800, 0.16),
  rebound: glide("triangle", 294, 262, 0.1),
  tunnel: glide("sawtooth", 2600, 3400, 0.14),
  emerge: glide("sine", 90, 900, 0.25),
  restore: tune([-5, 0], 0.06, "sine"),
  drop: glide("triangle", 330, 70, 0.5),
  shrink: glide("square", 180, 120, 0.12),
  cleared: SCALE,
};

export function voiceOf({ type, value }: GameEvent<"blockbuster">): Voice | undefined {
  if (type === "hit") return hitOn(String.fromCharCode(value));
  return type === "bust" ? bustOf(String.fromCharCode(value)) : BY_EVENT[type];
}
