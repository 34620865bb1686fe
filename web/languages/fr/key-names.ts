import type { Tables } from "../tables.ts";

export const keyNames: Tables["keyNames"] = {
  Space: "Espace",
  Enter: "Entrée",
  Escape: "Échap",
  Shift: "Maj",
  Control: "Ctrl",
  Backspace: "Retour arrière",
  Delete: "Suppr",
  Insert: "Inser",
  Home: "Début",
  End: "Fin",
  PageUp: "Page préc.",
  PageDown: "Page suiv.",
  Left: "gauche",
  Right: "droite",
  Button: "Bouton",
  Axis: "Axe",
};
