import type { ArcadeKey } from "../../games/arcade-words.ts";

export const arcade: Record<ArcadeKey, string> = {
  rules: "Reglas",
  rulesArcade: "Arcade",
  chain: "Cadena ×{times}",
  lastBricks: "¡Bola cargada!",
  extraBall: "Bola extra",
  medalCleared: "Superado",
  medalFaultless: "Sin fallos",
  medalQuick: "A tiempo",
};
