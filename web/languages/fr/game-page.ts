import type { Tables } from "../tables.ts";

export const gamePage: Tables["gamePage"] = {
  badAddress: "Cette adresse ne fonctionne pas : {reason}.",
  embed: "Intégrer",
};

export const embed: Tables["embed"] = {
  title: "Intégrer ce jeu",
  about: "Collez ceci dans une page : même jeu, même finition, mêmes niveaux.",
  fromDisc: "Placez phosphor-arcade.js, fourni dans le paquet, à côté de cette page.",
  snippet: "HTML à coller",
  tooOld: "Ce jeu demande un navigateur plus récent.",
  copy: "Copier",
  copied: "Copié.",
  notCopied: "Le texte est sélectionné : copiez-le vous-même.",
  close: "Fermer",
};
