// Copies what the core has to show out of its memory.

import {
  CommonEvent,
  EVENT_SIZE,
  EventField,
  LINE_SIZE,
  LineField,
  Phase,
  StatusField,
} from "../../assembly/core/contract.ts";
import type { HashWords } from "../../common/base/hash.ts";
import type { GameDefinition, Names } from "../../common/engine/definition.ts";
import type { Frame, GameEvent, Outline, Status } from "../../common/engine/types.ts";
import type { Address, Core } from "../core/core.ts";
import { hashAt } from "../core/hash.ts";

/** A frame's buffer is this many bytes, doubled until it fits, so a recycled one nearly always does. */
const LEAST_FRAME_BYTES = 4096;

export function readStatus(core: Core, game: Address): Status {
  const status = core.exports.readStatus(game);
  return {
    phase: Phase[core.int(status, StatusField.phase)] as Status["phase"],
    tick: core.int(status, StatusField.tick),
    score: core.int(status, StatusField.score),
    lives: core.int(status, StatusField.lives),
    level: core.int(status, StatusField.level),
  };
}

export function readHash(core: Core, game: Address): HashWords {
  return hashAt(core, core.exports.readHash(game));
}

export function readEvents(core: Core, names: Names, tick: number, into: GameEvent[]): void {
  const list = core.list("events");
  for (let at = 0; at < list.length; at += EVENT_SIZE) {
    const type = list[at + EventField.type];
    into.push({
      type: CommonEvent[type] ?? names[type],
      tick,
      x: list[at + EventField.x],
      y: list[at + EventField.y],
      value: list[at + EventField.value],
    });
  }
}

export function readFrame(core: Core, game: Address, tick: number, spare?: ArrayBufferLike): Frame {
  core.exports.draw(game);
  const { byteOffset, length } = core.byteList("dots");
  const swarm = core.floats(byteOffset, length / Float32Array.BYTES_PER_ELEMENT);
  const floats = [core.list("figures"), core.list("lines"), core.list("gauges"), swarm];
  const grids = [core.byteList("cells"), core.byteList("hits")];
  const bytes = [...floats, ...grids].reduce((sum, part) => sum + part.byteLength, 0);
  const buffer =
    spare instanceof ArrayBuffer && spare.byteLength > bytes
      ? spare
      : new ArrayBuffer(Math.max(2 ** (32 - Math.clz32(bytes)), LEAST_FRAME_BYTES));
  let offset = 0;
  const fill = <Copy extends Float32Array | Uint8Array>(copy: Copy, part: Copy): Copy => {
    copy.set(part);
    offset += part.byteLength;
    return copy;
  };
  const [figures, lines, gauges, dots] = floats.map((part) =>
    fill(new Float32Array(buffer, offset, part.length), part),
  );
  const [cells, hits] = grids.map((part) =>
    fill(new Uint8Array(buffer, offset, part.length), part),
  );
  return { tick, figures, lines, gauges, dots, cells, hits };
}

export function readOutlines(core: Core, { id, shapeNames }: GameDefinition): Outline[] {
  core.exports.drawOutlines(id);
  const lines = core.list("lines");
  const shapes: number[][] = [];
  for (let at = 0; at < lines.length; at += LINE_SIZE) {
    const shape = lines[at + LineField.group];
    shapes[shape] ??= [];
    shapes[shape].push(...lines.subarray(at + LineField.x1, at + LINE_SIZE));
  }
  return shapes.map((ends, shape) => ({
    name: shapeNames[shape],
    segments: Float32Array.from(ends),
  }));
}
