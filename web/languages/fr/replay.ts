import type { Tables } from "../tables.ts";

export const replay: Tables["replay"] = {
  step: "Pas",
  playOn: "Jouer ici",
  race: "Défier",
  copied: "Copié, prêt à coller.",
  position: "Position",
  linkCopied: "Le lien est copié.",
  copyLink: "Copiez ce lien :",
  longLink:
    "Le lien a {length} caractères, et certaines messageries le couperaient. Un fichier est plus sûr.",
  saveFile: "Enregistrer le fichier",

  onePictureLeaves: "Cette image sera jointe",
  picturesLeave: "Ces {count} images seront jointes",
  linkShows: "Quiconque reçoit le lien pourra voir ce qui est montré ici.",
  fileShows: "Quiconque reçoit le fichier pourra voir ce qui est montré ici.",
  pageShows: "Quiconque visite la page pourra voir ce qui est montré ici.",
  pictureNumber: "Image {number}",
  keepPrivate: "Annuler",
  letThemGo: "Accepter et continuer",
};
