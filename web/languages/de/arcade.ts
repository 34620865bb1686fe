import type { ArcadeKey } from "../../games/arcade-words.ts";

export const arcade: Record<ArcadeKey, string> = {
  rules: "Regeln",
  rulesArcade: "Arcade",
  chain: "Kette ×{times}",
  lastBricks: "Aufgeladen!",
  extraBall: "Extraball",
  medalCleared: "Geschafft",
  medalFaultless: "Fehlerfrei",
  medalQuick: "In der Zeit",
};
