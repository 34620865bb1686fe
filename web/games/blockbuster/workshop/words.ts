// What the workshop says of stages.

import type { Table } from "../../../kit/languages.ts";

const en = {
  stages: "Stages",
  stageHint:
    "Arrows move · a brick’s key places it · Space erases · t tries · s saves · ? for all keys",
  keyCode: "Place the brick with that key. Capitals are bricks, and the letters below are small.",

  // Bricks. A colon parts a name from its effect.
  barredBrick: "Barred {hits}: takes {hits} hits, and pays {points} in all.",
  bonusBrick: "Bonus {points}: pays after {hits} hits.",
  wallBrick: "Wall: stays. A ball is lost through a gap in a side wall.",
  launchRight: "Launchpad, right: balls enter here, going up and right.",
  launchLeft: "Launchpad, left: balls enter here, going up and left.",
  emitter: "Emitter: absorbed balls come out here. In play it looks like wall.",
  shutWindow: "Shut window: looks like wall, and opens when hit.",

  // Problems
  noLaunchpad: "No launchpad: place one.",
  twoLaunchpads: "More than one launchpad.",
  noEmitter: "An absorber needs an emitter.",
  twoEmitters: "More than one emitter.",
  noBricks: "Nothing to clear: add a plain or barred brick.",

  // The pallet and the walls
  pallet: "Half-length",
  radius: "Curve radius",
  palletPicture: "The pallet, and where it sends a ball that falls straight down",
  outOfRange: "{name} must be a whole number from 1 to {most}.",
  leftWall: "Left wall",
  topWall: "Top wall",
  rightWall: "Right wall",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "stageEditor", en };
