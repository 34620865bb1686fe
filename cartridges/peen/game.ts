// Peen: a volley game for one thumb. It is a cartridge, and uses only what any maker can.

import { defineGame, type Note } from "phosphor-arcade/game";
import { PICK_UPS, WORLD } from "./bed.ts";
import { draw, UPCOMING } from "./draw.ts";
import { MARKS } from "./looks.ts";
import { pilot } from "./pilot.ts";
import { start, tick } from "./rules.ts";
import { WORDS } from "./words.ts";

const chime = (...pitches: number[]): Note[] =>
  pitches.map((pitch, at) => ({
    wave: "triangle",
    pitch,
    after: 0.07 * at,
    lasts: 0.18,
    gain: 0.25,
  }));

export default defineGame({
  name: "peen",
  version: 1,
  title: "Peen",
  lives: 3,
  controls: { fire: "release" },
  words: WORDS,
  legend: PICK_UPS.map((name) => ({ ...MARKS[name], text: name })),
  upcoming: UPCOMING,
  sounds: {
    fire: { wave: "hiss", pitch: 1800, to: 900, lasts: 0.03, gain: 0.08 },
    hit: { wave: "triangle", pitch: 520, lasts: 0.04, gain: 0.12 },
    break: [
      { wave: "square", pitch: 262, lasts: 0.09, gain: 0.12 },
      { wave: "hiss", pitch: 3000, lasts: 0.08, gain: 0.15 },
    ],
    shot: chime(880, 1320),
    charge: { wave: "rumble", pitch: 900, to: 120, lasts: 0.35, gain: 0.5 },
    heat: { wave: "sawtooth", pitch: 180, to: 720, lasts: 0.3, gain: 0.15 },
    drill: { wave: "square", pitch: 900, to: 1400, lasts: 0.25, gain: 0.1 },
    sweep: chime(523, 659, 784, 1047, 1319),
    level: chime(392, 523, 659),
    lost: { wave: "rumble", pitch: 400, to: 50, lasts: 0.8, gain: 0.7 },
    over: chime(392, 330, 262, 196),
  },
  world: WORLD,
  start,
  tick,
  draw,
  pilot,
});
