import type { Tables } from "../tables.ts";

export const share: Tables["share"] = {
  send: "Envoyer…",
  copy: "Copier",
  copied: "Copié, prêt à coller.",
  linkCopied: "Le lien est copié.",
  copyLink: "Copiez-le dans le cadre ci-dessus.",
  savePicture: "Enregistrer l’image",
  copyReplay: "Copier le lien de la rediffusion",
  saveFile: "Enregistrer la rediffusion",
  longLink:
    "Le lien a {length} caractères, et certaines messageries le couperaient. Un fichier est plus sûr.",
};
