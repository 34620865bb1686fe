// The machine's bed: its size, the things that lie on it, and how each new row is dealt.

import { type Body, type Play, path, ring, type WorldOptions } from "phosphor-arcade/game";

export const COLUMNS = 8;
export const PITCH_X = 60;
export const PITCH_Y = 55;
/** Shot is fired from here, and falls away below it. A block that comes this far does harm. */
export const FLOOR = 10 * PITCH_Y;
export const SHOT_RADIUS = 5;

/** Kinds of shot. A drill goes through blocks, and hot shot strikes twice as hard. */
export const Shot = { plain: 0, hot: 1, drill: 2 } as const;

/** Bits, so that a ray can look for blocks alone. Shot is on layer 1. */
export const Layer = { shot: 1, block: 2, pickUp: 4 } as const;

const [RIGHT, DOWN] = [PITCH_X / 2 - 3, PITCH_Y / 2 - 3];
const wedge = (x: number, y: number): number[] =>
  path(x * RIGHT, y * DOWN, -x * RIGHT, y * DOWN, x * RIGHT, -y * DOWN, x * RIGHT, y * DOWN);

/** `label` is where a block's number stands, from its middle. */
export const BLOCKS = [
  {
    lines: path(-RIGHT, -DOWN, RIGHT, -DOWN, RIGHT, DOWN, -RIGHT, DOWN, -RIGHT, -DOWN),
    label: [0, 0],
  },
  { lines: ring(0, 0, RIGHT, DOWN), label: [0, 0] },
  { lines: wedge(-1, -1), label: [-9, -11] },
  { lines: wedge(1, -1), label: [9, -11] },
  { lines: wedge(-1, 1), label: [-9, 11] },
  { lines: wedge(1, 1), label: [9, 11] },
];

/** Each has an outline of its own, after the blocks', so a body's outline says what it is. */
export const PICK_UPS = ["shot", "charge", "heat", "drill"] as const;
export type PickUp = (typeof PICK_UPS)[number];

export const pickUpOf = (outline: number): PickUp | undefined => PICK_UPS[outline - BLOCKS.length];

export const WORLD: WorldOptions = {
  columns: COLUMNS,
  rows: FLOOR / PITCH_Y,
  cellWidth: PITCH_X,
  cellHeight: PITCH_Y,
  radius: SHOT_RADIUS,
  open: ["bottom"],
  outlines: [...BLOCKS.map(({ lines }) => lines), ...PICK_UPS.map(() => ({ circle: 15 }))],
  kinds: [{}, { damage: 2 }, { onHit: "pierce" }],
};

/** The player gains a shot a row at best, so blocks that harden faster than that must win. */
export const hardnessOf = (row: number): number => Math.ceil(row * (0.55 + row / 75));

/** The nth row, just above the place where it comes to rest. Each has one more shot in it. */
export function dealRow(row: number, { random }: Play): Body[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  const free = Array.from({ length: COLUMNS }, (_, column) => column);
  const place = (outline: number): Body => {
    const [column] = free.splice(below(free.length), 1);
    const [x, y] = [(column + 0.5) * PITCH_X, PITCH_Y / 2];
    return { id: row * COLUMNS + column, outline, x, y, mask: Layer.shot };
  };
  const pickUp = (index: number): Body => ({
    ...place(BLOCKS.length + index),
    layer: Layer.pickUp,
    sensor: true,
    strength: 1,
  });
  const block = (): Body => ({
    ...place(row > 3 && random() < 0.35 ? 1 + below(BLOCKS.length - 1) : 0),
    layer: Layer.block,
    strength: hardnessOf(row) * (row > 5 && random() < 0.15 ? 2 : 1),
  });
  const bonus = row % 3 === 0 ? [pickUp(1 + below(PICK_UPS.length - 1))] : [];
  return [pickUp(0), ...bonus, ...Array.from({ length: 3 + below(3) }, block)];
}
