// How a world's calls cross to a worker and back. Results move, and spent ones move back.

import { MoveField, PutField } from "../../../assembly/physics/world/contract.ts";
import { CARVE_FIELDS } from "./edits.ts";
import type { Edits, WorldStep } from "./types.ts";

interface Sent {
  args: unknown[];
  buffers: ArrayBuffer[];
}

export const FRESH = { reply: movable };

/**
 * These may be a game's own objects, with fields that the world ignores and that cannot be posted.
 */
function objectLists(): ["bodies" | "move" | "carve", string[]][] {
  return [
    ["bodies", namesOf(PutField).filter((name) => name !== "overrides")],
    ["move", namesOf(MoveField)],
    ["carve", CARVE_FIELDS],
  ];
}

const namesOf = (fields: object): string[] =>
  Object.values(fields).filter((value) => typeof value === "string");

export const STEP = {
  send([ticks, edits]: unknown[]): Sent {
    if (typeof edits !== "object" || edits === null || Array.isArray(edits))
      return { args: [ticks, edits], buffers: [] };
    const { recycle, set } = edits as Edits;
    const sent = { ...(plain(edits) as Edits), set: plain(set) };
    for (const [name, fields] of objectLists()) {
      const list = sent[name];
      if (Array.isArray(list))
        sent[name] = Array.from(list, (item) => picked(item, fields)) as never;
    }
    if (!ArrayBuffer.isView(recycle?.balls)) return { args: [ticks, sent], buffers: [] };
    const buffers = movable(recycle.balls);
    return { args: [ticks, { ...sent, recycle: { balls: viewOf(buffers) } }], buffers };
  },
  reply: (result: unknown): ArrayBuffer[] => movable((result as WorldStep).balls),
};

export const CAST = {
  reply: movable,
  send: (args: unknown[]): Sent => ({ args: args.map(plain), buffers: [] }),
};

export const CONTOUR = {
  reply: movable,
  send([spent]: unknown[]): Sent {
    const buffers = movable(spent);
    return { args: [ArrayBuffer.isView(spent) ? viewOf(buffers) : spent], buffers };
  },
};

/** A buffer that was sent once already is detached, and cannot be sent again. */
function movable(view: unknown): ArrayBuffer[] {
  const buffer = ArrayBuffer.isView(view) ? view.buffer : undefined;
  return buffer instanceof ArrayBuffer && buffer.byteLength > 0 ? [buffer] : [];
}

function viewOf([buffer = new ArrayBuffer(0)]: ArrayBuffer[]): Float32Array {
  return new Float32Array(buffer, 0, 0);
}

/** A list, or an object and its lists, without the proxies that frameworks put around data. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value);
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const name in copy) if (Array.isArray(copy[name])) copy[name] = Array.from(copy[name]);
  return copy;
}

function picked(item: unknown, fields: readonly string[]): unknown {
  if (typeof item !== "object" || item === null) return item;
  const copy: Record<string, unknown> = {};
  for (const name of fields) {
    const value = (item as Record<string, unknown>)[name];
    if (value !== undefined) copy[name] = value;
  }
  return copy;
}
