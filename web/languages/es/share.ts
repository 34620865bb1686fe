import type { Tables } from "../tables.ts";

export const share: Tables["share"] = {
  send: "Enviar…",
  copy: "Copiar",
  copied: "Copiado, listo para pegar.",
  linkCopied: "Enlace copiado.",
  copyLink: "Cópialo del cuadro de arriba.",
  savePicture: "Guardar la imagen",
  copyReplay: "Copiar el enlace de la repetición",
  saveFile: "Guardar la repetición",
  longLink:
    "El enlace tiene {length} caracteres, y algunos chats lo cortarían. Un archivo es más seguro.",
};
