import type { Tables } from "../tables.ts";

export const gamePage: Tables["gamePage"] = {
  badAddress: "Este endereço não funciona: {reason}.",
  embed: "Inserir",
};

export const embed: Tables["embed"] = {
  title: "Inserir este jogo",
  about: "Cole isto em qualquer página: o mesmo jogo, com o mesmo acabamento e os mesmos níveis.",
  fromDisc: "Coloque phosphor-arcade.js, do pacote, ao lado dessa página.",
  snippet: "HTML para colar",
  tooOld: "Este jogo precisa de um navegador mais novo.",
  copy: "Copiar",
  copied: "Copiado.",
  notCopied: "O texto está selecionado: agora é só copiar.",
  close: "Fechar",
};
