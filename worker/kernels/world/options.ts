import {
  ALL_LAYERS,
  FIRST_LAYER,
  KIND_SIZE,
  KindField,
  OnHit,
} from "../../../assembly/physics/world/contract.ts";
import {
  checkChoice,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
} from "../../../common/base/checks.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { checkGrid, GRID_OPTIONS, type GridOptions } from "../checked/grid.ts";
import { checkCoordinates, checkOptions } from "../checked/kernel.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import { checkBits, checkNumbers } from "./lists.ts";

/** A world's options, checked and with their defaults. */
export interface Settings extends GridOptions {
  radius: number;
  gravity: number;
  bounce: number;
  /** Each is its segments, or a circle's radius. */
  outlines: (Float32Array | number)[];
  /** Records of `KindField`. */
  kinds: Float64Array;
}

const TRAITS = ["radius", "bounce", "friction", "drag", "maxSpeed"];
const KIND_FIELDS = Array.from({ length: KIND_SIZE }, (_, field) => KindField[field]);
const ON_HIT = ["bounce", "pierce", "vanish"] as const;
const SEGMENTS = { type: Float32Array, size: 4, most: LIMITS.outlineSegments };

export function checkSettings(options: unknown): Settings {
  const given = checkOptions(options, [...GRID_OPTIONS, ...TRAITS, "gravity", "outlines", "kinds"]);
  const grid = checkGrid(given, LIMITS.gridSide, LIMITS.cells);
  const longer = Math.max(grid.columns * grid.cellWidth, grid.rows * grid.cellHeight);
  if (longer > LIMITS.span * Math.min(grid.cellWidth, grid.cellHeight)) {
    const message = `the grid is more than ${LIMITS.span} times as long as a cell is thin`;
    throw new ArcadeError("too-large", message);
  }
  const { gravity = 0, outlines = [], kinds = [{}] } = given;
  const strongest = LIMITS.gravity * grid.cellHeight;
  const usual = checkKind("", given, {}, grid);
  const records = checkList("bad-setup", "kinds", kinds, 1, LIMITS.kinds).flatMap((value, at) => {
    const kind = checkObject("bad-setup", `kinds[${at}]`, value);
    checkKeys("bad-setup", `kinds[${at}]`, kind, KIND_FIELDS);
    return checkKind(`kinds[${at}].`, kind, given, grid);
  });
  return {
    ...grid,
    radius: usual[KindField.radius],
    gravity: checkNumber("bad-setup", "gravity", gravity, -strongest, strongest),
    bounce: usual[KindField.bounce],
    outlines: checkList("bad-setup", "outlines", outlines, 0, LIMITS.outlines).map(checkOutline),
    kinds: Float64Array.from(records),
  };
}

/** Returns a record of `KindField`. What `kind` lacks comes from `world`. */
function checkKind(
  prefix: string,
  kind: Record<string, unknown>,
  world: Record<string, unknown>,
  grid: GridOptions,
): number[] {
  const field = (name: string, usual: unknown): unknown =>
    [kind[name], world[name], usual].find((value) => value !== undefined);
  const number = (name: string, usual: number, least: number, most: number): number =>
    checkNumber("bad-setup", prefix + name, field(name, usual), least, most) + 0;
  const whole = (name: string, usual: number, least: number, most: number): number =>
    checkInteger("bad-setup", prefix + name, field(name, usual), least, most) + 0;
  const choice = <Choice>(name: string, choices: readonly Choice[]): Choice =>
    checkChoice("bad-setup", prefix + name, field(name, choices[0]), choices);
  const has = (name: string): boolean => field(name, undefined) !== undefined;

  const shorter = Math.min(grid.columns * grid.cellWidth, grid.rows * grid.cellHeight);
  const record = Array<number>(KIND_SIZE).fill(0);
  record[KindField.radius] = number("radius", 0, 0, shorter / 2);
  record[KindField.bounce] = number("bounce", 1, 0, 1);
  record[KindField.friction] = number("friction", 0, 0, LIMITS.friction);
  record[KindField.drag] = number("drag", 0, 0, 1);
  if (has("maxSpeed") && field("maxSpeed", 0) !== Number.POSITIVE_INFINITY)
    record[KindField.maxSpeed] = number("maxSpeed", 0, 1e-6, LIMITS.coordinate);
  record[KindField.weight] = number("weight", 1, -LIMITS.weight, LIMITS.weight);
  record[KindField.turn] = number("turn", 0, -Math.PI, Math.PI);
  record[KindField.damage] = whole("damage", 1, 0, LIMITS.strength);
  record[KindField.onHit] = OnHit[choice("onHit", ON_HIT)];
  record[KindField.layer] = checkBits("bad-setup", `${prefix}layer`, field("layer", FIRST_LAYER));
  record[KindField.mask] = checkBits("bad-setup", `${prefix}mask`, field("mask", ALL_LAYERS));
  if (has("paints")) record[KindField.paints] = whole("paints", 0, 1, LIMITS.cellLayers);
  record[KindField.reports] = Number(choice("reports", [false, true]));
  return record;
}

function checkOutline(value: unknown, index: number): Float32Array | number {
  const name = `outlines[${index}]`;
  if (typeof value === "object" && value !== null && !("length" in value)) {
    checkKeys("bad-setup", name, value, ["circle"]);
    const { circle } = value as { circle: unknown };
    return checkNumber("bad-setup", `${name}.circle`, circle, 1e-6, LIMITS.coordinate);
  }
  const isLike = typeof value === "object" && value !== null && !(value instanceof Float32Array);
  const { length = 0 } = (value ?? {}) as ArrayLike<number>;
  // One that is too long is left as it is, to be refused without being copied.
  const list =
    isLike && length <= 4 * SEGMENTS.most ? Array.from(value as ArrayLike<number>) : value;
  const segments = checkNumbers(name, list, SEGMENTS, "bad-setup").slice();
  checkCoordinates(name, segments, LIMITS.coordinate, "bad-setup");
  return segments;
}

export function kindCountOf({ kinds }: Settings): number {
  return kinds.length / KIND_SIZE;
}

/** A circle counts as one. */
export function segmentsIn(outline: Float32Array | number): number {
  return typeof outline === "number" ? 1 : outline.length / 4;
}
