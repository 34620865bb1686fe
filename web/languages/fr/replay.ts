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
};
