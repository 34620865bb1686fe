import type { Tables } from "../tables.ts";

export const cartridge: Tables["cartridge"] = {
  cartridgeLevel: "Nivel",
  cartridgeHelp: "{@left*} y {@right*} mueven, {@fire} dispara, {@start} empieza y pausa.",
  cartridgeKeys: "{@left} {@right} mover · {@fire} dispara · {@menu} para ayuda",
  pointerTap: "Arrastra; toca para disparar",
  pointerHold: "Arrastra; mantén para disparar",
  pointerRelease: "Apunta; suelta para disparar",
  pointerSides: "Toca a la izquierda o a la derecha",
  cartridgeCredit: "Hecho con Phosphor Arcade.",
};
