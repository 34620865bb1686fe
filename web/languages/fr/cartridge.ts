import type { Tables } from "../tables.ts";

export const cartridge: Tables["cartridge"] = {
  cartridgeLevel: "Niveau",
  cartridgeHelp:
    "{@left*} et {@right*} déplacent, {@fire} tire, {@start} lance la partie et met en pause.",
  cartridgeKeys: "{@left} {@right} bouger · {@fire} tire · {@menu} pour l’aide",
  pointerTap: "Glissez, touchez pour tirer",
  pointerHold: "Glissez, maintenez pour tirer",
  pointerRelease: "Visez, relâchez pour tirer",
  pointerSides: "Touchez à gauche ou à droite",
  cartridgeCredit: "Créé avec Phosphor Arcade.",
};
