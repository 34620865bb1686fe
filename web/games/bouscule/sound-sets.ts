// The other ways that the game can sound. Each is the usual voices, played on another instrument.

import type { Part, Voice } from "../../sound/voice.ts";
import { type Heard, voiceOf } from "./voices.ts";

function playedOn(instrument: (part: Part) => Part[]) {
  return {
    voiceOf: (event: Heard, together: readonly Heard[]): Voice | undefined =>
      voiceOf(event, together)?.flatMap(instrument),
  };
}

const pitched = (part: Part, times: number): Part => ({
  ...part,
  pitch: part.pitch * times,
  to: (part.to ?? part.pitch) * times,
});

/** A bell's second partial is not a whole multiple of its first. */
export const chimes = playedOn((part) => [
  { ...pitched(part, 1), wave: "sine", lasts: part.lasts + 0.5, gain: 0.3 },
  { ...pitched(part, 2.76), wave: "sine", lasts: part.lasts + 0.15, gain: 0.08 },
]);

export const wood = playedOn((part) => [
  { ...pitched(part, 0.75), wave: "triangle", lasts: 0.07, gain: 0.55 },
  { ...pitched(part, 4), wave: "hiss", lasts: 0.02, gain: 0.4 },
]);

const buzz = (lasts: number): Voice => [{ wave: "square", pitch: 240, lasts, gain: 0.14 }];
const BUZZES: Partial<Record<Heard["type"], Voice>> = {
  bust: buzz(0.025),
  wall: buzz(0.25),
  over: [],
};

/** The listing has two sounds: a click at a target, and a buzz ten times as long at a wall. */
export const listing = { voiceOf: ({ type }: Heard) => BUZZES[type] };
