export { allocate, release } from "./blocks";
export {
  close,
  draw,
  drawOutlines,
  inspect,
  pilot,
  readHash,
  readStatus,
  start,
  step,
} from "./lifecycle";
export { events, figures, lines } from "./output";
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
