// What the pick-ups and the upgrades do.

import type { Table } from "../../../kit/languages.ts";

const en = {
  chooseUpgrade: "Choose an upgrade",
  chooseKeys: "{@left} {@right} choose · {@fire} takes it",
  chooseTouch: "Tap to choose · tap again to take",
  legendSplit: "Split: each ball becomes three",
  legendJet: "Jet: a stream of new balls, aimed by the paddle",
  legendWide: "A wider paddle",
  legendHard: "Hard shot, which cuts deeper",
  legendFloor: "A floor, for a moment",
  legendSlag: "Slag: costs half your shot",
  broadName: "Broad bat",
  broadAbout: "Your paddle is longer.",
  sieveName: "Sieve",
  sieveAbout: "Each split makes more balls.",
  hopperName: "Hopper",
  hopperAbout: "Jets are larger, and every serve starts one.",
  magnetName: "Magnet",
  magnetAbout: "Pick-ups drift to your paddle. Slag does not.",
  temperName: "Temper",
  temperAbout: "Hard shot cuts deeper and lasts longer.",
  sillName: "Sill",
  sillAbout: "A floor stays up longer.",
  shrapnelName: "Shrapnel",
  shrapnelAbout: "Some broken cells fly off as new balls.",
  springName: "Spring",
  springAbout: "Some balls split as they leave your paddle.",
  capsName: "Charges",
  capsAbout: "Each pick-up that you catch blows a hole.",
  feederName: "Feeder",
  feederAbout: "Pick-ups fall more often.",
  bafflesName: "Baffles",
  bafflesAbout: "A piece of floor stays up in each corner.",
  reclaimerName: "Reclaimer",
  reclaimerAbout: "Some lost balls come back from your paddle.",
  grinderName: "Grinder",
  grinderAbout: "Some balls split on gears and other moving parts.",
  quenchName: "Quench",
  quenchAbout: "A floor hardens the shot too.",
  pieceworkName: "Piecework",
  pieceworkAbout: "Everything pays more, but your paddle is shorter.",
  spareName: "Spare",
  spareAbout: "One more life.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "upgrades", en };
