import { wordingsOf } from "../../base/wording.ts";

export const BLOCKBUSTER_FAULTS = {
  stage: "stage",
  scoreFile: "score file",
  nameTooLong: "a name of over {most} letters",
  noPallet: "expected the pallet's half-length and radius, not {text}",
  palletLength: "the pallet's half-length is {pallet}, expected 1 to {most}",
  palletRadius: "the radius is {radius}, expected {pallet} (the half-length) to {most}",
  stageRows: "{count} rows, expected {expected}",
  stageCells: "{count} cells, expected {expected}",
  unknownBrick: "unknown code {code} in column {column}",
  noLaunchpad: "no launchpad (/ or \\)",
  secondLaunchpad: "a second launchpad",
  secondEmitter: "a second emitter",
  noEmitter: "an absorber, but no emitter (^)",
  notScoreLine: "expected score:balls:name, not {text}",
};

export const stageFault = wordingsOf(BLOCKBUSTER_FAULTS);
