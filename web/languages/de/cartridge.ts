import type { Tables } from "../tables.ts";

export const cartridge: Tables["cartridge"] = {
  cartridgeLevel: "Level",
  cartridgeHelp: "{@left*} und {@right*} bewegen, {@fire} feuert, {@start} startet und pausiert.",
  cartridgeKeys: "{@left} {@right} bewegen · {@fire} feuert · {@menu} für Hilfe",
  pointerTap: "Ziehen; tippen zum Feuern",
  pointerHold: "Ziehen; halten zum Feuern",
  pointerRelease: "Zielen; loslassen feuert",
  pointerSides: "Links oder rechts berühren",
  cartridgeCredit: "Gemacht mit Phosphor Arcade.",
};
