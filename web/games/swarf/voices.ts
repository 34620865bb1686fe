import type { GameEvent } from "../../../common/games/types.ts";
import { BLAST, glide, pluck, SCALE, tune } from "../../sound/notes.ts";
import type { Voice } from "../../sound/voice.ts";

/** A pawl lifts and drops. The four poses knock a falling bass line under it. */
const RATCHET: Voice[] = [147, 131, 117, 110].map((pitch) => [
  { wave: "hiss", pitch: 3400, lasts: 0.02, gain: 0.5 },
  { wave: "hiss", pitch: 1900, after: 0.022, lasts: 0.035, gain: 0.8 },
  { wave: "triangle", pitch, after: 0.022, lasts: 0.13, gain: 0.45 },
]);

const THUMP: Voice = [
  { wave: "sine", pitch: 240, to: 60, lasts: 0.13, gain: 0.6 },
  { wave: "hiss", pitch: 3800, to: 900, lasts: 0.14, gain: 0.35 },
];

/** The partials of a free steel bar stand at 1, 2.76 and 5.4 times its pitch. */
function tink(pitch: number, after = 0): Voice {
  return [1, 2.76, 5.4].map((partial, at) => ({
    wave: "sine",
    pitch: pitch * partial,
    after,
    lasts: 0.4 / (at + 1),
    gain: 0.3 / (at + 1),
  }));
}

const WHISTLE: Voice = [{ wave: "sine", pitch: 2100, to: 380, swell: 0.5, lasts: 2, gain: 0.14 }];

const WHIRR: Voice = [
  { wave: "hiss", pitch: 500, to: 1300, swell: 0.12, lasts: 0.45, gain: 0.4 },
  { wave: "sawtooth", pitch: 150, to: 215, swell: 0.12, lasts: 0.45, gain: 0.05 },
];

const CRUNCH: Voice = [0, 0.03, 0.065].map((after) => ({
  wave: "hiss",
  pitch: 1100 - after * 9000,
  after,
  lasts: 0.06,
  gain: 0.9,
}));

const BY_EVENT: Partial<Record<GameEvent<"swarf">["type"], Voice>> = {
  shot: THUMP,
  knock: tink(1760),
  intercept: [...tink(1760), ...tink(2349, 0.07)],
  prize: [...tink(1175), ...tink(1760, 0.08), ...tink(2349, 0.16)],
  dive: WHISTLE,
  tumble: WHIRR,
  chip: CRUNCH,
  grind: CRUNCH,
  lost: BLAST,
  cleared: SCALE,
  dent: tink(620),
  glance: glide("sine", 2600, 4200, 0.1),
  slip: glide("triangle", 330, 196, 0.12),
  graze: glide("hiss", 1200, 6000, 0.14),
  spit: glide("hiss", 5200, 2400, 0.12),
  poise: tune([12, 12, 12], 0.12, "square"),
  bounce: glide("sine", 140, 520, 0.2),
  caught: tune([0, 7, 12], 0.05),
  parry: [...tink(440), ...CRUNCH],
  extraLife: tune([0, 4, 7, 12, 7, 12, 16], 0.07),
  wreck: [...BLAST, ...tink(220, 0.1), ...tink(165, 0.3)],
};

export function voiceOf({ type, value }: GameEvent<"swarf">): Voice | undefined {
  if (type === "link") return pluck(value);
  return type === "march" ? RATCHET[value] : BY_EVENT[type];
}
