// A cartridge's state, which is any plain data. Replays store its hash, so that must never change.

import type { HashWords } from "../../common/base/hash.ts";

/** Fed before each value, so that `[1, [2]]` and `[[1], 2]` differ. */
enum Tag {
  number = 1,
  text,
  list,
  record,
  /** An object that was met before. */
  repeat,
  /** `null`, `undefined`, a boolean or a bigint. */
  word,
  function,
}

const BITS = new DataView(new ArrayBuffer(8));

export function hashState(state: unknown): HashWords {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  const feed = (word: number): void => {
    low = Math.imul(low ^ word, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0xc2b2ae35);
    high ^= high >>> 13;
    low = (low + high) | 0;
  };
  const feedNumber = (value: number): void => {
    // A NaN's bits differ between CPUs.
    if (Number.isNaN(value)) BITS.setBigUint64(0, 0x7ff8n << 48n);
    else BITS.setFloat64(0, value);
    feed(BITS.getInt32(0));
    feed(BITS.getInt32(4));
  };
  const feedText = (tag: Tag, text: string): void => {
    feed(tag);
    feed(text.length);
    for (let at = 0; at < text.length; at++) feed(text.charCodeAt(at));
  };

  const met = new Map<object, number>();
  // A list of what is left, and no recursion, so that a long chain cannot overflow the stack.
  const waiting = [state];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value === "number") {
      feed(Tag.number);
      feedNumber(value);
    } else if (typeof value === "string") feedText(Tag.text, value);
    // A function's text differs from one bundler to the next.
    else if (typeof value === "function") feed(Tag.function);
    else if (typeof value !== "object" || value === null) feedText(Tag.word, String(value));
    else if (met.has(value)) feedText(Tag.repeat, String(met.get(value)));
    else if (ArrayBuffer.isView(value)) {
      const numbers = value as Float64Array;
      feedText(Tag.list, String(numbers.length));
      for (let at = 0; at < numbers.length; at++) feedNumber(Number(numbers[at]));
    } else {
      met.set(value, met.size);
      const isList = Symbol.iterator in value;
      const parts = isList ? [...(value as Iterable<unknown>)] : Object.entries(value).flat();
      feedText(isList ? Tag.list : Tag.record, String(parts.length));
      for (const part of parts) waiting.push(part);
    }
  }
  return [low >>> 0, high >>> 0];
}

/** A deep copy that can be posted to another thread, which a function cannot. */
export function copyState(value: unknown, copies = new Map<object, unknown>()): unknown {
  if (typeof value === "function") return undefined;
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (value instanceof Set) return new Set(copyState([...value], copies) as unknown[]);
  if (value instanceof Map) return new Map(copyState([...value], copies) as [unknown, unknown][]);
  const copy = (Array.isArray(value) ? [] : {}) as Record<string, unknown>;
  copies.set(value, copy);
  for (const [key, part] of Object.entries(value)) copy[key] = copyState(part, copies);
  return copy;
}
