import type { Tables } from "../tables.ts";

export const cartridge: Tables["cartridge"] = {
  cartridgeLevel: "Level",
  cartridgeHelp:
    "{@left*} dan {@right*} menggerakkan, {@fire} menembak, {@start} memulai dan menjeda.",
  cartridgeKeys: "{@left} {@right} gerak · {@fire} tembak · {@menu} bantuan",
  pointerTap: "Geser; ketuk untuk menembak",
  pointerHold: "Geser; tahan untuk menembak",
  pointerRelease: "Bidik; lepas untuk menembak",
  pointerSides: "Sentuh kiri atau kanan",
  cartridgeCredit: "Dibuat dengan Phosphor Arcade.",
};
