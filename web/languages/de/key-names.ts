import type { Tables } from "../tables.ts";

export const keyNames: Tables["keyNames"] = {
  Space: "Leertaste",
  Enter: "Enter",
  Escape: "Esc",
  Shift: "Umschalt",
  Control: "Strg",
  Backspace: "Rücktaste",
  Delete: "Entf",
  Insert: "Einfg",
  Home: "Pos1",
  End: "Ende",
  PageUp: "Bild auf",
  PageDown: "Bild ab",
  Left: "links",
  Right: "rechts",
  Button: "Knopf",
  Axis: "Achse",
};
