import type { Tables } from "../tables.ts";

export const replay: Tables["replay"] = {
  step: "Paso",
  playOn: "Seguir",
  race: "Retar",
  copied: "Copiado, listo para pegar.",
  position: "Posición",
  linkCopied: "Enlace copiado.",
  copyLink: "Copia este enlace:",
  longLink:
    "El enlace tiene {length} caracteres, y algunos chats lo cortarían. Un archivo es más seguro.",
  saveFile: "Guardar el archivo",
};
