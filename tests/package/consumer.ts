// Compiled against the installed package, as a host in Node would: without the DOM's types.

import { type BallKernel, Cell, loadEngine } from "phosphor-arcade/engine";
import { readStage, type Stage } from "phosphor-arcade/formats";
import { connect, type Frame } from "phosphor-arcade/worker";

const stage: Stage = readStage(new Uint8Array());
const engine = await loadEngine();
engine
  .start({ game: "blockbuster", seed: 1, stages: [stage] })
  .inspect()
  .balls[0].vx.toFixed();
// @ts-expect-error Swarf has no stages.
engine.start({ game: "swarf", seed: 1, stages: [stage] });
const GRID = { columns: 1, rows: 1, cellWidth: 1, cellHeight: 1 };
const kernel: BallKernel = engine.createBalls(GRID);
kernel.setCells(Uint8Array.of(Cell.brick));

const remote = await connect({ worker: false });
const game = await remote.start({ game: "bouscule", seed: 1 });
export const frame: Frame = (await game.advance([{ fire: true }])).frame;
// @ts-expect-error The racket is a number.
export const racket: string = (await game.inspect()).racket;
// @ts-expect-error Balls are floats.
await (await remote.createBalls(GRID)).setBalls(new Int32Array());
