import { ArcadeError, type ErrorCode, quote } from "./errors.ts";

export function checkObject(
  code: ErrorCode,
  name: string,
  value: unknown,
): Record<string, unknown> {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    return value as Record<string, unknown>;
  }
  throw new ArcadeError(code, `${name} must be an object, not ${quote(value)}`);
}

export function checkInteger(
  code: ErrorCode,
  name: string,
  value: unknown,
  least: number,
  most: number,
): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  const range = `a whole number from ${least} to ${most}`;
  throw new ArcadeError(code, `${name} must be ${range}, not ${quote(value)}`);
}

export function checkNumber(
  code: ErrorCode,
  name: string,
  value: unknown,
  least: number,
  most: number,
): number {
  if (typeof value === "number" && value >= least && value <= most) return value;
  const range = `a number from ${least} to ${most}`;
  throw new ArcadeError(code, `${name} must be ${range}, not ${quote(value)}`);
}

export function checkList(
  code: ErrorCode,
  name: string,
  value: unknown,
  least: number,
  most: number,
): unknown[] {
  const length = Array.isArray(value) ? value.length : -1;
  if (length >= least && length <= most) return Array.from(value as unknown[]);
  const wanted = least === most ? least : `${least} to ${most}`;
  const given = length < 0 ? quote(value) : `of ${length}`;
  throw new ArcadeError(code, `${name} must be a list of ${wanted}, not ${given}`);
}

export function checkChoice<Choice>(
  code: ErrorCode,
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new ArcadeError(code, `${name} must be one of ${choices.join(", ")}, not ${quote(value)}`);
}

export function checkKeys(
  code: ErrorCode,
  name: string,
  value: object,
  known: readonly string[],
): void {
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new ArcadeError(code, `${name} has no ${quote(unknown)}; it takes ${known.join(", ")}`);
}

/** An array from another frame would fail `instanceof`. */
export function isBytes(value: unknown): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1;
}
