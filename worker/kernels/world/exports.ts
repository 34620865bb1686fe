import type { Address, Core } from "../../core/core.ts";

type Flag = 0 | 1;

/** What `assembly/physics/world/index.ts` exports. An address or a flag of 0 means no memory. */
export interface WorldExports {
  createWorld(definition: Address, kinds: Address, kindCount: number): Address;
  addWorldOutline(world: Address, ends: Address, count: number): Flag;
  addWorldCircle(world: Address, radius: number): Flag;
  reserveWorld(world: Address, balls: number, bodies: number, rebuilt: number): Flag;
  releaseWorld(world: Address): void;

  beginStep(world: Address): void;
  setWorldGravity(world: Address, x: number, y: number): void;
  setWorldCells(world: Address, pairs: Address, count: number): void;
  setWorldCellLayers(world: Address, pairs: Address, count: number): void;
  carveWorld(world: Address, x: number, y: number, radius: number, strength: number): void;
  removeWorldBalls(world: Address, ids: Address, count: number): void;
  removeWorldBody(world: Address, id: number): void;
  putWorldBodies(world: Address, records: Address, count: number): void;
  settleWorld(world: Address): void;
  moveWorldBodies(world: Address, records: Address, count: number, ticks: number): void;
  setWorldBalls(
    world: Address,
    ids: Address,
    records: Address,
    kinds: Address,
    count: number,
  ): void;
  addWorldBalls(world: Address, records: Address, kinds: Address, count: number): void;
  stepWorld(world: Address, ticks: number): Address;

  summariseWorld(world: Address): Address;
  readWorldBodies(world: Address, records: Address): void;
  traceWorld(world: Address): Address;
  castWorld(world: Address, rays: Address, count: number, how: Address, answers: Address): Flag;
  hashWorld(world: Address): Address;
  hashBytes(bytes: Address, count: number): Address;
  checksumBytes(bytes: Address, count: number): Address;
  restoreWorld(world: Address, state: Address): void;
}

export type WorldCore = Core<WorldExports>;
