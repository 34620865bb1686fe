// The sweep, hits and erosion of the three older games, as a host can call them.
// `worker/kernels/exports.ts` has the same list for TypeScript.

export {
  batchContacts,
  createBatch,
  readBalls,
  releaseBatch,
  setBatchCell,
  stepBatch,
  writeBalls,
} from "./ball-batch";
export {
  addSegment,
  bodiesTouch,
  createBodies,
  createOutline,
  createPlate,
  fillPlate,
  placeBody,
  scanPlate,
  wearPlate,
} from "./batch";
export { sweepEffort, touchEffort } from "./effort";
export { createGrid } from "./grid";
export { sweepMany } from "./hits";
