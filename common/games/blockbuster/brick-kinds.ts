// The kinds of brick, and the letters that stand for them in a stage. Looks, sounds and words are
// listed by kind, so the compiler finds any that a new kind lacks.

/** Bricks of one family do the same sort of thing. All masonry looks like wall in play. */
export type Family =
  "space" | "masonry" | "numbered" | "solid" | "bonus" | "multiplier" | "help" | "harm" | "trick";

interface Entry {
  /** Where there are several, each later one takes more hits, or faces the other way. */
  codes: string;
  family: Family;
  /** The code that stands for the kind in a legend, if not the first. */
  sample?: string;
}

/** In the order of the workshop's palette. A kind of one code has its name in the core's `Code`. */
const TABLE = {
  empty: { codes: " ", family: "space" },
  oneHit: { codes: "1", family: "numbered" },
  barred: { codes: "23456789", family: "numbered", sample: "4" },
  wall: { codes: "#", family: "masonry" },
  launchRight: { codes: "/", family: "masonry" },
  launchLeft: { codes: "\\", family: "masonry" },
  solid: { codes: "0", family: "solid" },
  bonus: { codes: "abcdej", family: "bonus", sample: "c" },
  double: { codes: "D", family: "multiplier" },
  triple: { codes: "T", family: "multiplier" },
  extraBall: { codes: "E", family: "help" },
  launchBall: { codes: "L", family: "help" },
  expander: { codes: "X", family: "help" },
  halt: { codes: "H", family: "help" },
  pause: { codes: "P", family: "help" },
  speeder: { codes: "S", family: "harm" },
  clipper: { codes: "C", family: "harm" },
  gap: { codes: "G", family: "harm" },
  mine: { codes: "M", family: "harm" },
  refractor: { codes: "R", family: "trick" },
  undo: { codes: "U", family: "trick" },
  absorber: { codes: "A", family: "trick" },
  emitter: { codes: "^", family: "masonry" },
  openWindow: { codes: "W", family: "trick" },
  closedWindow: { codes: "%", family: "masonry" },
  invisible: { codes: "I", family: "numbered" },
} satisfies Record<string, Entry>;

export type BrickKind = keyof typeof TABLE;
export const BRICKS: Record<BrickKind, Entry> = TABLE;

/** These make sense only with another kind, and are taught and coloured with it. */
export const BELONGS_WITH: Partial<Record<BrickKind, BrickKind>> = {
  emitter: "absorber",
  closedWindow: "openWindow",
};

const KINDS = new Map(
  Object.entries(BRICKS).flatMap(([kind, { codes }]) =>
    [...codes].map((code) => [code, kind as BrickKind]),
  ),
);

export const STAGE_CODES = [...KINDS.keys()].join("");

export const kindOf = (code: string): BrickKind => KINDS.get(code) ?? "empty";

export const familyOf = (code: string): Family => BRICKS[kindOf(code)].family;

export const codeOf = (kind: BrickKind): string => BRICKS[kind].sample ?? BRICKS[kind].codes[0];

/** The hits that a plain or barred brick takes. These are the bricks that must go. Others give 0. */
export function hitsOf(code: string): number {
  const kind = kindOf(code);
  return kind === "oneHit" || kind === "barred" ? Number(code) : 0;
}

/** A bonus brick's letter counts its tens. */
export function bonusOf(code: string): number {
  return 10 * (code.charCodeAt(0) - BRICKS.bonus.codes.charCodeAt(0) + 1);
}
