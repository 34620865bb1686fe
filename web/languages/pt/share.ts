import type { Tables } from "../tables.ts";

export const share: Tables["share"] = {
  send: "Enviar…",
  copy: "Copiar",
  copied: "Copiado, pronto para colar.",
  linkCopied: "Link copiado.",
  copyLink: "Copie da caixa acima.",
  savePicture: "Salvar a imagem",
  copyReplay: "Copiar o link do replay",
  saveFile: "Salvar o replay",
  longLink: "O link tem {length} caracteres, e alguns chats o cortariam. Um arquivo é mais seguro.",
};
