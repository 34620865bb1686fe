import type { ArcadeKey } from "../../games/arcade-words.ts";

export const arcade: Record<ArcadeKey, string> = {
  rules: "Regras",
  rulesArcade: "Arcade",
  chain: "Combo ×{times}",
  lastBricks: "Bola carregada!",
  extraBall: "Bola extra",
  medalCleared: "Concluído",
  medalFaultless: "Sem falhas",
  medalQuick: "No tempo",
};
