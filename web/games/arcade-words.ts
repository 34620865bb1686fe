// What both brick games say of the arcade rules. Each adds these to its own words.

export const ARCADE_WORDS = {
  rules: "Rules",
  rulesArcade: "Arcade",
  chain: "Chain ×{times}",
  lastBricks: "Charged!",
  extraBall: "Extra ball",
  medalCleared: "Cleared",
  medalFaultless: "No ball lost",
  medalQuick: "Under par",
};

export type ArcadeKey = keyof typeof ARCADE_WORDS;
