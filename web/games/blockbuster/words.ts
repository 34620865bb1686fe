// Blockbuster's words.

import type { Table } from "../../kit/languages.ts";
import { ARCADE_WORDS } from "../arcade-words.ts";

const en = {
  ...ARCADE_WORDS,

  // About the game
  blockbuster: "Blockbuster",
  blockbusterHelp:
    "{@left*} and {@right*} move, {@up} raises the pallet and {@down} lowers it. {@fire} launches, {@start} starts and pauses. {@save} saves, {@load} loads, and {@next} skips a stage at the cost of a ball.",
  blockbusterKeys:
    "Mouse or {@left} {@right} move · {@up} {@down} lift · {@fire} launches · {@menu} for the bricks",
  blockbusterTouch: "Drag to move · tap to launch",
  rulesClassic: "Classic",
  blockbusterBlurb:
    "A ball that tunnels between the rows, a curved pallet, and twenty kinds of brick. From the days of X11.",
  makeStage: "Make a stage",

  // In play
  launch: "Launch",
  stage: "Stage",
  stageCleared: "Stage cleared",
  launchPrompt: "Launch the ball",
  shrinkage: "Shrinkage {amount}",
  clipped: "Clipped",
  tunnelReward: "Tunnel! One more ball",
  slower: "Slower",
  longer: "Longer next",

  // The menu, and files
  giveUp: "Skip the stage, for a ball",
  savingBlockbuster:
    "You can save before a stage’s first launch. Saving ends the game in hand, and loading uses the save up.",
  filesBlockbuster:
    "Stage files and the score file, loose or zipped. You can also drop them on the game.",
  exportScores: "Download the score file",
  readStages: "Stages from {name}: {count}",
  readScores: "Scores: {count}",

  // The legend. A colon parts a brick's name from its effect.
  brickOne: "Plain: one hit, one point.",
  brickNumbered: "Barred: one more hit for each bar. The hits pay 1, 2, 3…",
  brickBonus: "Bonus: pays its value after one hit for each ten, and one more.",
  brickSolid: "Solid: stays, and pays 1 a hit.",
  brickDouble: "Double (2 hits): doubles points on this stage.",
  brickTriple: "Triple (3 hits): triples points on this stage.",
  brickExtra: "Extra ball (2 hits): one more in stock.",
  brickLaunch: "Launch (2 hits): one more in play, up to three.",
  brickExpander: "Expander (4 hits): a longer pallet on the next stage.",
  brickHalt: "Halt: slows the ball, three times.",
  brickPause: "Pause (8 hits): slows later launches.",
  brickSpeeder: "Speeder: speeds the ball up. At the limit it shrinks the pallet.",
  brickClipper: "Clipper (2 hits): cuts a tenth off the pallet, for this stage.",
  brickGap: "Gap (2 hits): takes the ball.",
  brickMine: "Mine (3 hits): turns itself and its neighbours into refractors.",
  brickRefractor: "Refractor: the ball passes through, and is bent.",
  brickUndo: "Undo: puts back the last brick to go.",
  brickAbsorber: "Absorber: the ball comes out of the emitter, which looks like wall.",
  brickWindow: "Window: lets the ball through, then shuts and looks like wall until it is hit.",
  brickInvisible: "Invisible: becomes a plain brick when hit.",
  brickWall: "Wall.",
  brickLaunchpad: "Launchpad: balls enter here.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "blockbuster", en };
