// A world's state as bytes. docs/formats.md gives the layout.

import { BALL_SIZE } from "../../../assembly/core/contract.ts";
import { FIRST_PUT_SIZE, ID_COUNT, PUT_SIZE } from "../../../assembly/physics/world/contract.ts";
import { isBytes } from "../../../common/base/checks.ts";
import { ArcadeError, quote } from "../../../common/base/errors.ts";
import type { HashWords } from "../../../common/base/hash.ts";
import { checkPacked } from "./bodies.ts";
import { checkGravity, checkKinds, checkLiveBalls } from "./edits.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";
import { checkTotal } from "./lists.ts";
import { kindCountOf, type Settings } from "./options.ts";
import type { WorldState } from "./state.ts";
import type { CoreWorld } from "./world.ts";

/** "PAWS" in ASCII: a Phosphor Arcade world's snapshot. */
const MAGIC = 0x53574150;
const VERSION = 2;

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
  /** `Extra`s, as bits. */
  extras,
}
const HEAD_WORDS = 10;
const CHECKED_FROM = Head.outlinesLow * 4;

/** The lists that a snapshot has only if it needs them. */
enum Extra {
  kinds = 1,
  cellLayers = 2,
}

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
const OPTIONS_END = HEAD_WORDS * 4 + OPTIONS.length * 8;

/** From version 2, a hash of the kinds comes next as two words, and then gravity as two f32s. */
const GRAVITY_AT = OPTIONS_END + 8;
const STATE_FROM = GRAVITY_AT + 8;

const LISTS = ["bodies", "balls", "ids", "kinds", "cells", "cellLayers"] as const;
type Lists = Pick<WorldState, (typeof LISTS)[number]>;

/** Writes and reads the snapshots of one world. */
export class Snapshots {
  /** Hashes of the options that are too long to keep whole. */
  private readonly outlines: HashWords;
  private readonly kinds: HashWords;
  private readonly cellCount: number;

  constructor(
    world: CoreWorld,
    private readonly settings: Settings,
  ) {
    const digest = (bytes: ArrayBufferView) => world.digest(bytes, "hashBytes");
    const ofOutline = (outline: Float32Array | number) =>
      digest(typeof outline === "number" ? Float64Array.of(outline) : outline);
    this.outlines = digest(Uint32Array.from(settings.outlines.flatMap(ofOutline)));
    this.kinds = digest(settings.kinds);
    this.cellCount = settings.columns * settings.rows;
  }

  write(world: CoreWorld): Uint8Array {
    const { outlines, kinds } = this;
    const state = world.state();
    const hasKinds = kindCountOf(this.settings) > 1;
    const extras = (hasKinds ? Extra.kinds : 0) | (state.cellLayers.length ? Extra.cellLayers : 0);
    const counts = [state.issued, state.bodies.length / PUT_SIZE, state.ids.length, extras];
    const head = Uint32Array.of(MAGIC, VERSION, 0, 0, ...outlines, ...counts);
    const { buffer } = new Uint8Array(lengthOf(head, this.cellCount));
    const lists = listsOf(buffer, head, this.cellCount);
    for (const name of LISTS) if (lists[name].length > 0) lists[name].set(state[name]);
    optionsIn(buffer).set(OPTIONS.map((name) => Number(this.settings[name])));
    new Uint32Array(buffer, OPTIONS_END, 2).set(kinds);
    new Float32Array(buffer, GRAVITY_AT, 2).set(state.gravity);
    const words = new Uint32Array(buffer, 0, HEAD_WORDS);
    words.set(head);
    words.set(checksumOf(world, new Uint8Array(buffer), VERSION), Head.checksumLow);
    return new Uint8Array(buffer);
  }

  /** Checks every number, since the core trusts them all. */
  read(world: CoreWorld, given: Uint8Array): WorldState {
    if (!isBytes(given)) throw bad(`a snapshot must be a Uint8Array, not ${quote(given)}`);
    checkTotal("bytes in a snapshot", given.length, LONGEST);
    // Its lists must be aligned, which a Node buffer need not be.
    const isAlone = given.byteOffset === 0 && given.buffer.byteLength === given.length;
    const buffer = (isAlone ? given : new Uint8Array(given)).buffer as ArrayBuffer;
    const head = new Uint32Array(buffer, 0, Math.min(HEAD_WORDS, given.length >> 2));
    const version = head[Head.version];
    if (head[Head.magic] !== MAGIC) throw bad("these bytes are not a world's snapshot");
    if (version > VERSION)
      throw new ArcadeError("newer-version", "this snapshot comes from a later release");
    const hasHead = version > 0 && given.length >= stateFrom(version);
    if (!hasHead || !holds(head, Head.checksumLow, checksumOf(world, given, version)))
      throw bad("this snapshot is damaged");
    this.checkOptions(buffer, head);
    const issued = head[Head.issued];
    if (given.length !== lengthOf(head, this.cellCount) || issued >= 2 * ID_COUNT)
      throw bad("this snapshot is damaged");

    const { settings } = this;
    const lists = listsOf(buffer, head, this.cellCount);
    const bodies = version > 1 ? lists.bodies : widened(lists.bodies);
    const gravity =
      version > 1 ? [...new Float32Array(buffer, GRAVITY_AT, 2)] : [0, settings.gravity];
    checkTotal("balls", lists.ids.length, LIMITS.balls);
    checkLiveBalls("the snapshot's balls", lists.balls, settings);
    if (lists.kinds.length > 0)
      checkKinds("the snapshot's kinds", lists.kinds, lists.ids.length, settings);
    checkPacked(bodies, settings.outlines.length);
    if (!areDistinct(lists.ids, Math.min(issued, ID_COUNT)))
      throw bad("this snapshot's balls have ids that they cannot have");
    return { ...lists, issued, bodies, gravity: checkGravity(gravity, settings) };
  }

  /** Version 1 knew no kinds, so a world that has since been given some can still take it. */
  private checkOptions(buffer: ArrayBuffer, head: Uint32Array): void {
    const { outlines, kinds } = this;
    const options = optionsIn(buffer);
    let other: string | undefined = OPTIONS.find(
      (name, at) => options[at] !== Number(this.settings[name]),
    );
    if (!holds(head, Head.outlinesLow, outlines)) other = "outlines";
    if (other) throw bad(`this snapshot is of a world whose option "${other}" was different`);
    if (head[Head.version] > 1 && !holds(new Uint32Array(buffer, OPTIONS_END, 2), 0, kinds))
      throw bad(
        "this snapshot is of a world whose kinds, friction, drag or maxSpeed were different",
      );
  }
}

function checksumOf(world: CoreWorld, bytes: Uint8Array, version: number): HashWords {
  return world.digest(bytes.subarray(CHECKED_FROM), version > 1 ? "checksumBytes" : "hashBytes");
}

const stateFrom = (version: number): number => (version > 1 ? STATE_FROM : OPTIONS_END);

/** How many numbers each of `LISTS` has. */
function lengthsOf(head: Uint32Array, cells: number): number[] {
  const [bodies, balls, extras] = head.subarray(Head.bodyCount);
  return [
    bodies * (head[Head.version] > 1 ? PUT_SIZE : FIRST_PUT_SIZE),
    balls * BALL_SIZE,
    balls,
    extras & Extra.kinds ? balls : 0,
    cells,
    extras & Extra.cellLayers ? cells : 0,
  ];
}

const TYPES = [Float64Array, Float32Array, Int32Array, Uint8Array, Uint8Array, Uint8Array];

function lengthOf(head: Uint32Array, cells: number): number {
  return lengthsOf(head, cells).reduce(
    (sum, length, at) => sum + length * TYPES[at].BYTES_PER_ELEMENT,
    stateFrom(head[Head.version]),
  );
}

const LONGEST =
  STATE_FROM + LIMITS.bodies * PUT_SIZE * 8 + LIMITS.balls * (BALL_SIZE * 4 + 5) + 2 * LIMITS.cells;

function listsOf(buffer: ArrayBuffer, head: Uint32Array, cells: number): Lists {
  let next = stateFrom(head[Head.version]);
  const lists = lengthsOf(head, cells).map((length, at) => {
    const list = new TYPES[at](buffer, next, length);
    next += list.byteLength;
    return [LISTS[at], list];
  });
  return Object.fromEntries(lists);
}

/** The bodies of version 1, with a 0 for each field that they lacked. */
function widened(records: Float64Array): Float64Array {
  const count = records.length / FIRST_PUT_SIZE;
  const wide = new Float64Array(count * PUT_SIZE);
  for (let body = 0; body < count; body++)
    wide.set(records.subarray(body * FIRST_PUT_SIZE, (body + 1) * FIRST_PUT_SIZE), body * PUT_SIZE);
  return wide;
}

/** Whether the ids all differ, and lie from 0 to below `end`. Until ids start again, they rise. */
function areDistinct(ids: Int32Array, end: number): boolean {
  const rise = (list: Int32Array): boolean => {
    let last = -1;
    for (let at = 0; at < list.length; last = list[at++]) if (list[at] <= last) return false;
    return last < end;
  };
  return rise(ids) || rise(ids.slice().sort());
}

function optionsIn(buffer: ArrayBuffer): Float64Array {
  return new Float64Array(buffer, HEAD_WORDS * 4, OPTIONS.length);
}

function holds(words: Uint32Array, at: number, [low, high]: HashWords): boolean {
  return words[at] === low && words[at + 1] === high;
}

function bad(message: string): ArcadeError {
  return new ArcadeError("bad-input", message);
}
