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
import { FrameBuffer, lengthOf } from "./frame.ts";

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
  const buffer = new FrameBuffer(lengthOf(floats), lengthOf(grids), spare);
  const [figures, lines, gauges, dots] = floats.map((part) => buffer.floats(part));
  const [cells, hits] = grids.map((part) => buffer.bytes(part));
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
