import {
  type BrickKind,
  bonusOf,
  hitsOf,
  kindOf,
} from "../../../common/games/blockbuster/brick-kinds.ts";
import type { GameEvent } from "../../../common/games/types.ts";
import { BLAST, glide, pentatonic, pitchOf, pluck, SCALE, tune } from "../../sound/notes.ts";
import type { Voice } from "../../sound/voice.ts";
import { ARCADE_VOICES } from "../arcade-voices.ts";

const KNOCK = glide("sine", 190, 130, 0.05);

const HITS: Partial<Record<BrickKind, Voice>> = {
  solid: [...glide("square", 220, 200, 0.06), ...glide("hiss", 2400, 2400, 0.03)],
  absorber: glide("sine", 900, 90, 0.25),
  clipper: [
    ...glide("hiss", 6000, 3500, 0.04),
    { wave: "hiss", pitch: 5000, after: 0.07, lasts: 0.04, gain: 0.5 },
  ],
  double: tune([7, 7], 0.05),
  triple: tune([9, 9, 9], 0.045),
  extraBall: tune([4, 12], 0.05, "sine"),
  gap: glide("sawtooth", 110, 104, 0.2),
  halt: glide("triangle", 420, 150, 0.22),
  invisible: tune([19, 24], 0.04, "sine"),
  launchBall: glide("square", 330, 660, 0.09),
  mine: glide("rumble", 900, 200, 0.16),
  pause: tune([2, -3], 0.08, "sine"),
  refractor: glide("sine", 1900, 2700, 0.08),
  speeder: glide("sawtooth", 500, 1500, 0.1),
  undo: tune([12, 7, 12], 0.04, "square"),
  openWindow: glide("hiss", 700, 2200, 0.12),
  closedWindow: [...KNOCK, ...glide("hiss", 2200, 700, 0.12)],
  expander: glide("triangle", 260, 520, 0.16),
};

/** Numbered bricks climb a pentatonic scale, and bonus bricks ring above them. */
export function hitOn(code: string): Voice {
  if (hitsOf(code) > 0) {
    const pitch = pitchOf(pentatonic(hitsOf(code) - 1));
    return glide("triangle", pitch, pitch, 0.11);
  }
  if (kindOf(code) !== "bonus") return HITS[kindOf(code)] ?? KNOCK;
  const step = pentatonic(bonusOf(code) / 10 - 1);
  return tune([14 + step, 19 + step], 0.035, "sine");
}

function bustOf(code: string): Voice {
  const kind = kindOf(code);
  if (kind === "mine") return BLAST;
  if (kind === "clipper" || kind === "gap") return tune([0, -5, -10], 0.07, "sawtooth");
  return hitsOf(code) > 0 ? glide("hiss", 3200, 1400, 0.07) : tune([7, 12, 16, 19], 0.05);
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
  if (type === "link") return value > 1 ? pluck(value) : undefined;
  if (type === "hit") return hitOn(String.fromCharCode(value));
  return type === "bust" ? bustOf(String.fromCharCode(value)) : BY_EVENT[type];
}
