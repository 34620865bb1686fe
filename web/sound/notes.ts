// Voices that more than one game is built from.

import type { Part, Voice } from "./voice.ts";

/** The pitch this many semitones above the C over middle C. */
export const pitchOf = (semitones: number): number => 523.25 * 2 ** (semitones / 12);

/** Notes in turn, given in semitones. The last rings on. */
export function tune(semitones: number[], gap = 0.07, wave: Part["wave"] = "triangle"): Voice {
  const gain = wave === "triangle" || wave === "sine" ? 0.35 : 0.12;
  return semitones.map((note, step) => ({
    wave,
    pitch: pitchOf(note),
    after: step * gap,
    lasts: step === semitones.length - 1 ? 5 * gap : 2.5 * gap,
    gain,
  }));
}

export function glide(wave: Part["wave"], pitch: number, to: number, lasts: number): Voice {
  const loud = wave === "square" || wave === "sawtooth";
  return [{ wave, pitch, to, lasts, gain: loud ? 0.14 : 0.45 }];
}

/** A step of a pentatonic scale, in semitones. Any run of them sounds well. */
export const pentatonic = (step: number): number => Math.floor((step * 12) / 5);

/** Any higher would be shrill. */
const HIGHEST_STEP = 15;

/** Each step of a chain is higher than the last. */
export function chainPitch(step: number): number {
  return pitchOf(pentatonic(Math.min(step, HIGHEST_STEP)) - 12);
}

export function pluck(step: number): Voice {
  return [{ wave: "triangle", pitch: chainPitch(step), lasts: 0.16, gain: 0.3 }];
}

export const SCALE = tune([0, 2, 4, 5, 7, 9, 11, 12]);

/** For a game that has no ending of its own: a falling phrase, which comes to rest on a low chord. */
export const ENDING: Voice = [
  ...tune([7, 3, 2, 0], 0.16),
  ...tune([-12, -5], 0.02).map((part) => ({ ...part, after: 0.48, lasts: 1.2 })),
];

export const BLAST: Voice = [
  { wave: "rumble", pitch: 3000, to: 80, lasts: 1.3, gain: 0.9 },
  { wave: "sine", pitch: 130, to: 30, lasts: 0.7, gain: 0.7 },
];
