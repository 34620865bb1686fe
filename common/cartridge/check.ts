// Checks a cartridge's definition. Each complaint names the field.

import {
  checkChoice,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
} from "../base/checks.ts";
import { ArcadeError, messageOf, quote } from "../base/errors.ts";
import { checkColour, checkPose, checkSegments } from "../drawing/checks.ts";
import type { Colour } from "../drawing/hues.ts";
import type { Segments } from "../drawing/types.ts";
import { MOST_VERSION } from "../engine/cartridge-setup.ts";
import { isGameName } from "../engine/definition.ts";
import { BUTTONS } from "../engine/input.ts";
import { GAME_NAMES } from "../games/list.ts";
import type { ShapeSample } from "./types.ts";

const CODE = "bad-cartridge";
export const MOST_LIVES = 1_000_000;
const WAVES = ["sine", "triangle", "square", "sawtooth", "hiss", "rumble"];

type Check = (value: unknown, field: string) => void;

const optional =
  (check: Check): Check =>
  (value, field) =>
    value === undefined || check(value, field);

const text =
  (longest: number): Check =>
  (value, field) => {
    if (typeof value === "string" && value.length > 0 && value.length <= longest) return;
    throw refusal(field, `text of 1 to ${longest} characters`, value);
  };

const number =
  (least: number, most: number): Check =>
  (value, field) =>
    checkNumber(CODE, field, value, least, most);

const choice =
  (choices: readonly unknown[]): Check =>
  (value, field) =>
    checkChoice(CODE, field, value, choices);

const method: Check = (value, field) => {
  if (typeof value !== "function") throw refusal(field, "a function", value);
};

const fields =
  (checks: Record<string, Check>): Check =>
  (value, field) => {
    const given = checkObject(CODE, field || "a cartridge", value);
    checkKeys(CODE, field || "a cartridge", given, Object.keys(checks));
    for (const [key, check] of Object.entries(checks)) {
      check(given[key], field ? `${field}.${key}` : key);
    }
  };

const byName =
  (check: Check): Check =>
  (value, field) => {
    for (const [key, each] of Object.entries(checkObject(CODE, field, value))) {
      check(each, `${field}.${key}`);
    }
  };

const list =
  (check: Check, most: number): Check =>
  (value, field) => {
    for (const [at, each] of checkList(CODE, field, value, 0, most).entries()) {
      check(each, `${field}[${at}]`);
    }
  };

/** For a check of the tube's, which does not know the field. */
const drawable =
  (check: (value: never) => unknown): Check =>
  (value, field) => {
    try {
      check(value as never);
    } catch (error) {
      throw new ArcadeError(CODE, `${field}: ${messageOf(error)}`);
    }
  };

const note = fields({
  wave: choice(WAVES),
  pitch: number(10, 20_000),
  to: optional(number(10, 20_000)),
  after: optional(number(0, 10)),
  lasts: number(0.005, 10),
  gain: optional(number(0.001, 1)),
});

const segments = drawable((value: Segments) => checkSegments(value));
const colour = drawable((value: Colour) => checkColour(value));

const textSample = fields({ text: text(200), size: optional(number(4, 200)), colour });
const shapeSample: Check = (value, field) => {
  fields({ segments, colour, scale: optional(number(0, Infinity)) })(value, field);
  drawable((it: ShapeSample) => checkPose(it, checkSegments(it.segments)))(value, field);
};
const sample: Check = (value, field) =>
  ("text" in checkObject(CODE, field, value) ? textSample : shapeSample)(value, field);

const cartridge = fields({
  name(value, field) {
    if (isCartridgeName(value)) return;
    const wanted =
      "1 to 40 lower-case letters, digits and hyphens, from a letter, and none of ours";
    throw refusal(field, wanted, value);
  },
  version: (value, field) => checkInteger(CODE, field, value, 1, MOST_VERSION),
  title: text(60),
  lives: optional((value, field) => checkInteger(CODE, field, value, 1, MOST_LIVES)),
  // The world checks its own options, when a game starts.
  world: optional((value, field) => checkObject(CODE, field, value)),
  start: method,
  tick: method,
  draw: method,
  pilot: optional(method),
  help: optional(text(4000)),
  controls: optional(
    fields({
      pointer: optional(choice([true, false])),
      fire: optional(choice(["tap", "hold", "release"])),
      upDown: optional(choice([true, false])),
      keys: optional(
        fields(Object.fromEntries(BUTTONS.map((name) => [name, optional(list(text(30), 20))]))),
      ),
    }),
  ),
  sounds: optional(
    byName((value, field) => (Array.isArray(value) ? list(note, 32) : note)(value, field)),
  ),
  words: optional(byName(byName(text(4000)))),
  legend: optional(list(fields({ segments, colour, text: text(200) }), 40)),
  upcoming: optional(list(sample, 500)),
});

export function isCartridgeName(name: unknown): name is string {
  return isGameName(name) && !GAME_NAMES.some((ours) => ours === name);
}

export function checkCartridge(value: unknown): void {
  cartridge(value, "");
}

/** A list of them, each with a name of its own. */
export function checkCartridges(value: unknown, field: string): void {
  const all = checkList("bad-option", field, value, 0, 1000) as { name: string }[];
  for (const each of all) checkCartridge(each);
  const twice = all.find(({ name }, at) => all.findIndex((it) => it.name === name) < at);
  if (twice) throw new ArcadeError(CODE, `${field} has two games whose name is ${twice.name}`);
}

function refusal(field: string, wanted: string, value: unknown): ArcadeError {
  return new ArcadeError(CODE, `${field} must be ${wanted}, not ${quote(value)}`);
}
