// A world's state as bytes. docs/formats.md gives the layout.

import { BALL_SIZE } from "../../../assembly/core/contract.ts";
import { ID_COUNT, PUT_SIZE } from "../../../assembly/physics/world/contract.ts";
import { isBytes } from "../../../common/base/checks.ts";
import { ArcadeError, quote } from "../../../common/base/errors.ts";
import type { HashWords } from "../../../common/base/hash.ts";
import { checkPacked } from "./bodies.ts";
import { checkBalls, checkTotal } from "./edits.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import type { Settings } from "./options.ts";

export interface WorldState {
  issued: number;
  bodies: Float64Array;
  balls: Float32Array;
  ids: Int32Array;
  cells: Uint8Array;
}

/** The core's hash of some bytes. */
export type Digest = (bytes: ArrayBufferView) => HashWords;

/** "PAWS" in ASCII: a Phosphor Arcade world's snapshot. */
const MAGIC = 0x53574150;
const VERSION = 1;

/** The u32 words at the start. The checksum covers all that follows it. */
enum Head {
  magic,
  version,
  checksumLow,
  checksumHigh,
  outlinesLow,
  outlinesHigh,
  issued,
  bodyCount,
  ballCount,
  unused,
}
const HEAD_WORDS = 10;
const CHECKED_FROM = Head.outlinesLow * 4;

/** These follow as f64s, so that a world with other options can say which one differs. */
const OPTIONS = [
  "columns",
  "rows",
  "cellWidth",
  "cellHeight",
  "radius",
  "gravity",
  "bounce",
  "open",
  "tunnelling",
] as const;
const STATE_FROM = HEAD_WORDS * 4 + OPTIONS.length * 8;

/** A fall can take a ball a little past the speed at which one may be added. */
const SPEED = 4 * LIMITS.ballSpeed;

export function writeSnapshot(state: WorldState, settings: Settings, digest: Digest): Uint8Array {
  const bodyCount = state.bodies.length / PUT_SIZE;
  const bytes = new Uint8Array(lengthOf(bodyCount, state.ids.length, settings));
  const parts = partsOf(bytes.buffer, bodyCount, state.ids.length);
  for (const name of ["bodies", "balls", "ids", "cells"] as const) parts[name].set(state[name]);
  optionsIn(bytes.buffer).set(OPTIONS.map((name) => Number(settings[name])));
  const head = new Uint32Array(bytes.buffer, 0, HEAD_WORDS);
  head.set([MAGIC, VERSION], Head.magic);
  head.set(outlinesDigest(settings, digest), Head.outlinesLow);
  head.set([state.issued, bodyCount, state.ids.length], Head.issued);
  head.set(digest(bytes.subarray(CHECKED_FROM)), Head.checksumLow);
  return bytes;
}

/** Checks every number, since the core trusts them all. */
export function readSnapshot(given: Uint8Array, settings: Settings, digest: Digest): WorldState {
  if (!isBytes(given)) throw bad(`a snapshot must be a Uint8Array, not ${quote(given)}`);
  checkTotal(
    "bytes in a snapshot",
    given.length,
    lengthOf(LIMITS.bodies, LIMITS.balls, { columns: LIMITS.cells, rows: 1 }),
  );
  // The copy is aligned, which a Node buffer need not be.
  const { buffer } = new Uint8Array(given);
  const head = new Uint32Array(buffer, 0, Math.min(HEAD_WORDS, given.length >> 2));
  if (head[Head.magic] !== MAGIC) throw bad("these bytes are not a world's snapshot");
  if (head[Head.version] > VERSION) {
    throw new ArcadeError("newer-version", "this snapshot comes from a later release");
  }
  const whole = head[Head.version] === VERSION && given.length >= STATE_FROM;
  if (!whole || !holds(head, Head.checksumLow, digest(new Uint8Array(buffer, CHECKED_FROM)))) {
    throw bad("this snapshot is damaged");
  }
  const options = optionsIn(buffer);
  const other = holds(head, Head.outlinesLow, outlinesDigest(settings, digest))
    ? OPTIONS.find((name, at) => options[at] !== Number(settings[name]))
    : "outlines";
  if (other) throw bad(`this snapshot is of a world whose option "${other}" was different`);

  const [issued, bodyCount, ballCount] = head.subarray(Head.issued);
  if (given.length !== lengthOf(bodyCount, ballCount, settings) || issued >= 2 * ID_COUNT) {
    throw bad("this snapshot is damaged");
  }
  const state = { issued, ...partsOf(buffer, bodyCount, ballCount) };
  checkBalls("the snapshot's balls", state.balls, settings, SPEED);
  checkPacked(state.bodies, settings.outlines.length);
  const end = Math.min(issued, ID_COUNT);
  if (
    state.ids
      .slice()
      .sort()
      .some((id, at, ids) => id < 0 || id >= end || id === ids[at - 1])
  ) {
    throw bad("this snapshot's balls have ids that they cannot have");
  }
  return state;
}

function lengthOf(bodies: number, balls: number, grid: Pick<Settings, "columns" | "rows">): number {
  return (
    STATE_FROM + bodies * PUT_SIZE * 8 + balls * (BALL_SIZE + 1) * 4 + grid.columns * grid.rows
  );
}

function partsOf(
  buffer: ArrayBuffer,
  bodyCount: number,
  ballCount: number,
): Omit<WorldState, "issued"> {
  const after = (part: ArrayBufferView): number => part.byteOffset + part.byteLength;
  const bodies = new Float64Array(buffer, STATE_FROM, bodyCount * PUT_SIZE);
  const balls = new Float32Array(buffer, after(bodies), ballCount * BALL_SIZE);
  const ids = new Int32Array(buffer, after(balls), ballCount);
  return { bodies, balls, ids, cells: new Uint8Array(buffer, after(ids)) };
}

function optionsIn(buffer: ArrayBuffer): Float64Array {
  return new Float64Array(buffer, HEAD_WORDS * 4, OPTIONS.length);
}

function outlinesDigest({ outlines }: Settings, digest: Digest): HashWords {
  return digest(Uint32Array.from(outlines.flatMap((outline) => digest(outline))));
}

function holds(head: Uint32Array, at: Head, [low, high]: HashWords): boolean {
  return head[at] === low && head[at + 1] === high;
}

function bad(message: string): ArcadeError {
  return new ArcadeError("bad-input", message);
}
