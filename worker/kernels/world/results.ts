// Copies a world's lists out of the core. A step's result is many views of one buffer, so it costs
// one allocation, or none if an earlier one is handed back, and moves between threads in one piece.

import { BALL_SIZE } from "../../../assembly/core/contract.ts";
import { POSE_SIZE, SummaryField, TOUCH_SIZE } from "../../../assembly/physics/world/contract.ts";
import type { WorldStep } from "./types.ts";

const WORD_BYTES = 4;

/** A buffer that is to be handed back has this much to spare, for the lists that vary. */
const SPARE_SHARE = 0.25;
const SPARE_BYTES = 16_384;

/** A loop copies this many words in less time than it takes to make a view of them. */
const FEW_WORDS = 64;

type Lists = Uint8Array | Int32Array | Float32Array;

interface ViewType<View> {
  new (buffer: ArrayBuffer, offset: number, length: number): View;
  BYTES_PER_ELEMENT: number;
}

/**
 * One list's way out of the core. Making a view costs as much as stepping ten balls, so it keeps
 * the last one at each end, and uses it again while the list stays the same size.
 */
class Copier<View extends Lists> {
  /** In words, where the last copy ended in its buffer. */
  end = 0;
  private buffer: ArrayBuffer | undefined;
  private start = 0;
  private length = 0;
  private target: View;
  private source: Int32Array = new Int32Array(0);
  private from = 0;
  /** How far to shift a length to have it in words. */
  private readonly shift: number;

  constructor(private readonly type: ViewType<View>) {
    this.target = new type(new ArrayBuffer(0), 0, 0);
    this.shift = type.BYTES_PER_ELEMENT === 1 ? 2 : 0;
  }

  /** `heap` and `into` are the words of the core's memory and of the result's buffer. */
  copy(
    heap: Int32Array,
    address: number,
    length: number,
    buffer: ArrayBuffer,
    into: Int32Array,
    start: number,
  ): View {
    if (buffer !== this.buffer || length !== this.length || (length > 0 && start !== this.start)) {
      this.target = new this.type(buffer, start * WORD_BYTES, length);
      this.buffer = buffer;
      this.start = start;
      this.length = length;
    }
    const words = (length + (1 << this.shift) - 1) >> this.shift;
    const from = address >> 2;
    this.end = start + words;
    if (words <= FEW_WORDS) {
      for (let at = 0; at < words; at++) into[start + at] = heap[from + at];
      return this.target;
    }
    // Growing the core's memory empties the source, so its length tells of that too.
    if (this.from !== from || this.source.length !== words) {
      this.source = heap.subarray(from, from + words);
      this.from = from;
    }
    into.set(this.source, start);
    return this.target;
  }
}

const floats = () => new Copier<Float32Array>(Float32Array);
const ints = () => new Copier<Int32Array>(Int32Array);
const bytes = () => new Copier<Uint8Array>(Uint8Array);

export class StepReader {
  private readonly lists = {
    balls: floats(),
    ids: ints(),
    kinds: bytes(),
    bodies: floats(),
    bodyStrengths: ints(),
    added: ints(),
    brokenBodies: ints(),
    painted: ints(),
    lost: ints(),
    lostBalls: floats(),
    lostKinds: bytes(),
    touches: floats(),
    touchTicks: ints(),
    touchDamage: ints(),
    broken: ints(),
  };
  private buffer: ArrayBuffer | undefined;
  private words = new Int32Array(0);

  /** `summary` is the index in `heap` of a record of `SummaryField`. */
  read(heap: Int32Array, summary: number, spent: WorldStep | undefined): WorldStep {
    const balls = heap[summary + SummaryField.ballCount];
    const bodies = heap[summary + SummaryField.bodyCount];
    const added = heap[summary + SummaryField.addedCount];
    const brokenBodies = heap[summary + SummaryField.brokenBodyCount];
    const painted = heap[summary + SummaryField.paintedCount] * 2;
    const lost = heap[summary + SummaryField.lostCount];
    const touches = heap[summary + SummaryField.touchCount];
    const broken = heap[summary + SummaryField.brokenCount];
    const forBalls = (balls + lost) * (BALL_SIZE + 1) + ((balls + 3) >> 2) + ((lost + 3) >> 2);
    const forBodies = bodies * (POSE_SIZE + 1) + brokenBodies + touches * (TOUCH_SIZE + 2);
    const buffer = bufferFor(forBalls + forBodies + added + painted + broken, spent?.balls);
    if (buffer !== this.buffer) {
      this.buffer = buffer;
      this.words = new Int32Array(buffer, 0, Math.floor(buffer.byteLength / WORD_BYTES));
    }
    const { lists, words } = this;
    let end = 0;
    const take = <View extends Lists>(list: Copier<View>, field: SummaryField, length: number) => {
      const view = list.copy(heap, heap[summary + field], length, buffer, words, end);
      end = list.end;
      return view;
    };
    // The lists whose sizes change least come first, so that they keep their places.
    return {
      balls: take(lists.balls, SummaryField.balls, balls * BALL_SIZE),
      ids: take(lists.ids, SummaryField.ids, balls),
      kinds: take(lists.kinds, SummaryField.kinds, balls),
      bodies: take(lists.bodies, SummaryField.poses, bodies * POSE_SIZE),
      bodyStrengths: take(lists.bodyStrengths, SummaryField.bodyStrengths, bodies),
      added: take(lists.added, SummaryField.added, added),
      brokenBodies: take(lists.brokenBodies, SummaryField.brokenBodies, brokenBodies),
      painted: take(lists.painted, SummaryField.painted, painted),
      lost: take(lists.lost, SummaryField.lost, lost),
      lostBalls: take(lists.lostBalls, SummaryField.lostBalls, lost * BALL_SIZE),
      lostKinds: take(lists.lostKinds, SummaryField.lostKinds, lost),
      touches: take(lists.touches, SummaryField.touches, touches * TOUCH_SIZE),
      touchTicks: take(lists.touchTicks, SummaryField.touchTicks, touches),
      touchDamage: take(lists.touchDamage, SummaryField.touchDamage, touches),
      broken: take(lists.broken, SummaryField.broken, broken),
    };
  }
}

/** A buffer for this many words: that of `spent`, if it is large enough. */
export function bufferFor(words: number, spent: ArrayBufferView | undefined): ArrayBuffer {
  const bytes = words * WORD_BYTES;
  if (!spent) return new ArrayBuffer(bytes);
  const { buffer } = spent;
  // A buffer that has gone to another thread has no length.
  if (buffer.byteLength >= Math.max(bytes, 1)) return buffer as ArrayBuffer;
  return new ArrayBuffer(Math.ceil(words * (1 + SPARE_SHARE)) * WORD_BYTES + SPARE_BYTES);
}
