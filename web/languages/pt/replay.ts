import type { Tables } from "../tables.ts";

export const replay: Tables["replay"] = {
  step: "Passo",
  playOn: "Assumir",
  race: "Superar",
  position: "Posição",

  onePictureLeaves: "Esta imagem vai junto",
  picturesLeave: "Estas {count} imagens vão junto",
  linkShows: "Quem receber o link poderá ver o que aparece aqui.",
  fileShows: "Quem receber o arquivo poderá ver o que aparece aqui.",
  pageShows: "Quem visitar a página poderá ver o que aparece aqui.",
  pictureNumber: "Imagem {number}",
  keepPrivate: "Cancelar",
  letThemGo: "Aceitar e seguir",
};
