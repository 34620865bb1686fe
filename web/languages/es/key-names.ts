import type { Tables } from "../tables.ts";

export const keyNames: Tables["keyNames"] = {
  Space: "Espacio",
  Enter: "Intro",
  Escape: "Esc",
  Shift: "Mayús",
  Control: "Ctrl",
  Backspace: "Retroceso",
  Delete: "Supr",
  Insert: "Insert",
  Home: "Inicio",
  End: "Fin",
  PageUp: "Re Pág",
  PageDown: "Av Pág",
  Left: "izq.",
  Right: "dcha.",
  Button: "Botón",
  Axis: "Eje",
};
