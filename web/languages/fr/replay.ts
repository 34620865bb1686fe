import type { Tables } from "../tables.ts";

export const replay: Tables["replay"] = {
  step: "Pas",
  playOn: "Jouer ici",
  race: "Défier",
  position: "Position",

  onePictureLeaves: "Cette image sera jointe",
  picturesLeave: "Ces {count} images seront jointes",
  linkShows: "Quiconque reçoit le lien pourra voir ce qui est montré ici.",
  fileShows: "Quiconque reçoit le fichier pourra voir ce qui est montré ici.",
  pageShows: "Quiconque visite la page pourra voir ce qui est montré ici.",
  pictureNumber: "Image {number}",
  keepPrivate: "Annuler",
  letThemGo: "Accepter et continuer",
};
