import { Button, POINTER_SHIFT, POINTER_STEPS } from "../../assembly/core/contract.ts";
import { checkInteger, checkKeys, checkObject } from "../base/checks.ts";
import { clamp } from "../base/clamp.ts";
import { ArcadeError, quote } from "../base/errors.ts";
import type { Input } from "./types.ts";

/** The most ticks in one call. */
export const MAX_TICKS = 0x7fff_ffff;

export const BUTTONS = ["left", "right", "up", "down", "fire", "next"] as const;
const KEYS = [...BUTTONS, "x"];

/** Checks an input, and copies what is held in it to plain data. */
export function plainInput(input: Input): Input {
  checkKeys("bad-input", "an input", checkObject("bad-input", "an input", input), KEYS);
  const copy: Input = {};
  for (const button of BUTTONS) if (input[button]) copy[button] = true;
  const { x } = input;
  if (x === undefined || x === null) return copy;
  if (typeof x !== "number" || Number.isNaN(x)) {
    throw new ArcadeError("bad-input", `x must be a number from 0 to 1, not ${quote(x)}`);
  }
  copy.x = x;
  return copy;
}

export function plainInputs(inputs: readonly Input[]): Input[] {
  if (Array.isArray(inputs)) return Array.from(inputs, plainInput);
  throw new ArcadeError("bad-input", `inputs must be a list, not ${quote(inputs)}`);
}

/** Packs a checked input into the word that the core reads and a replay stores. */
export function packInput(input: Input): number {
  let buttons = 0;
  for (const button of BUTTONS) if (input[button]) buttons |= Button[button];
  if (input.x === undefined) return buttons;
  const position = Math.round(clamp(input.x, 0, 1) * POINTER_STEPS);
  return (buttons & ~(Button.left | Button.right)) | ((position + 1) << POINTER_SHIFT);
}

export function unpackInput(word: number): Input {
  const input: Input = {};
  for (const button of BUTTONS) if (word & Button[button]) input[button] = true;
  const pointer = word >> POINTER_SHIFT;
  return pointer === 0 ? input : { ...input, x: (pointer - 1) / POINTER_STEPS };
}

export function checkTicks(ticks: unknown): number {
  return checkInteger("bad-input", "ticks", ticks, 0, MAX_TICKS);
}
