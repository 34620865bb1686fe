import type { Tables } from "../tables.ts";

export const keyNames: Tables["keyNames"] = {
  Space: "Espaço",
  Enter: "Enter",
  Escape: "Esc",
  Shift: "Shift",
  Control: "Ctrl",
  Backspace: "Backspace",
  Delete: "Del",
  Insert: "Ins",
  Home: "Home",
  End: "End",
  PageUp: "Page Up",
  PageDown: "Page Down",
  Left: "esq.",
  Right: "dir.",
  Button: "Botão",
  Axis: "Eixo",
};
