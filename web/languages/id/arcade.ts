import type { ArcadeKey } from "../../games/arcade-words.ts";

export const arcade: Record<ArcadeKey, string> = {
  rules: "Aturan",
  rulesArcade: "Arkade",
  chain: "Kombo ×{times}",
  lastBricks: "Bermuatan!",
  extraBall: "Bola bonus",
  medalCleared: "Tuntas",
  medalFaultless: "Sempurna",
  medalQuick: "Cepat",
};
