// Swarf's words.

import type { Table } from "../../kit/languages.ts";
import { ARCADE_WORDS } from "../arcade-words.ts";

const en = {
  ...ARCADE_WORDS,

  // About the game
  swarf: "Swarf",
  swarfHelp: "{@left*} and {@right*} move, {@fire} fires, {@start} starts and pauses.",
  swarfKeys:
    "{@left} {@right} move · {@fire} fires · {@start} starts and pauses · {@menu} for help",
  swarfTouch: "Drag to move · tap or hold to fire",
  swarfBlurb:
    "The fasteners have worked loose and are coming down. Knock them out before your cover wears away.",

  // In play
  wave: "Wave",
  waveNumber: "Wave {number}",
  waveCleared: "Wave cleared",
  hit: "Hit",
  rammed: "Rammed",
  overrun: "Overrun",

  // The legend
  legendWingNut: "Wing nut: 30 points",
  legendHexNut: "Hex nut: 20 points",
  legendBolt: "Bolt: 10 points",
  legendSpanner: "Spanner: 50 to 300 points",
  legendCurl: "A curl of swarf: keep clear",

  // The arcade rules
  rulesClassic: "Classic",
  medalFaultless: "No life lost",
  accuracy: "Accuracy",
  percent: "{percent}%",
  knockedOut: "Knocked out",
  shortOfWave: "{count} short of wave {wave}",
  graze: "Close! {points}",
  extraLife: "Extra life",

  // Their legend and lessons. A colon parts a name from what it does.
  wingNut: "Wing nut: swoops on you. Hit it in flight for double.",
  hexNut: "Hex nut: drops curls.",
  bolt: "Bolt: drops curls.",
  washer: "Washer: weaves, and is thin when edge on.",
  lockNut: "Lock nut: takes two hits, and attacks after one.",
  screw: "Screw: takes aim, then drills through girders.",
  spring: "Spring: bounces. Run under it.",
  rivet: "Rivet: bursts to both sides. Stay under it.",
  capNut: "Cap nut: its dome stops pins. Wait until it turns.",
  starWasher: "Star washer: throws three sparks.",
  coupling: "Coupling: splits into two nuts.",
  cog: "Cog: dig through the plating, and break it to stop the machine.",
  nozzle: "Nozzle: throws sparks until you break it.",
  saw: "Saw: bounces along the rail.",
  hammer: "Hammer: falls where you stand. Step aside.",
  hopper: "Hopper: lets wing nuts loose.",
  spark: "A spark: keep clear",
  spanner: "Spanner: hit it, and catch the tool that falls.",
  fan: "Fan: three pins at once.",
  punch: "Punch: pins go right through.",
  oil: "Oil: quick fire.",
  guard: "Guard: takes one blow for you.",
  spare: "Spare: one more life. A wrecked machine drops it.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "swarf", en };
