export { allocate, release } from "./blocks";
export {
  close,
  draw,
  drawOutlines,
  inspect,
  pilot,
  readHash,
  readStatus,
  save,
  start,
  step,
} from "./lifecycle";
export { cells, events, figures, gauges, hits, lines } from "./output";
export {
  addSegment,
  bodiesTouch,
  createBodies,
  createOutline,
  createPlate,
  fillPlate,
  placeBody,
  scanPlate,
  sweepMany,
  wearPlate,
} from "./physics/batch";
export { createGrid } from "./physics/grid";
export {
  createSwarm,
  readBalls,
  releaseSwarm,
  rescanSwarm,
  stepSwarm,
  swarmCells,
  swarmContacts,
  writeBalls,
} from "./physics/swarm";
