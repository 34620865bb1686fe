import type { Tables } from "../tables.ts";

export const cartridge: Tables["cartridge"] = {
  cartridgeLevel: "Nível",
  cartridgeHelp: "{@left*} e {@right*} movem, {@fire} atira, {@start} começa e pausa.",
  cartridgeKeys: "{@left} {@right} mover · {@fire} atira · {@menu} para ajuda",
  pointerTap: "Arraste; toque para atirar",
  pointerHold: "Arraste; segure para atirar",
  pointerRelease: "Mire; solte para atirar",
  pointerSides: "Toque à esquerda ou à direita",
  cartridgeCredit: "Feito com Phosphor Arcade.",
};
