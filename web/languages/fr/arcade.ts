import type { ArcadeKey } from "../../games/arcade-words.ts";

export const arcade: Record<ArcadeKey, string> = {
  rules: "Règles",
  rulesArcade: "Arcade",
  chain: "Série ×{times}",
  lastBricks: "Balle chargée !",
  extraBall: "Balle en plus",
  medalCleared: "Terminé",
  medalFaultless: "Sans faute",
  medalQuick: "Dans les temps",
};
