import type { Tables } from "../tables.ts";

export const frontPage: Tables["frontPage"] = {
  tagline: "De vieux jeux, tracés par un rayon de lumière.",
  bestScore: "Votre record : {score}",
  invitation: "À l’atelier : dessinez un niveau, essayez-le aussitôt, partagez-le par un lien.",
  make: "Créez un jeu",
  makeBlurb: "Votre jeu peut avoir ce boîtier et notre physique. Peen a été fait ainsi.",
  library: "Bibliothèque",
  libraryBlurb: "Vos séries, parties, brouillons et rediffusions, et une copie de secours du tout.",
  timeForBackup:
    "Beaucoup de vos progrès ne sont dans aucune copie. Exportez-en une depuis la Bibliothèque.",
  safariClears:
    "Safari efface vos scores et sauvegardes après sept jours sans visite. Exportez une copie depuis la Bibliothèque.",
  startsEmpty:
    "Une copie installée peut démarrer vide. Si vous avez joué dans le navigateur, exportez-y tout, puis importez-le dans la Bibliothèque.",
  benchmark: "Mesurer la vitesse de cet appareil",
  dropHint: "Vous avez les niveaux ou les disquettes d’origine ? Déposez-les sur cette page.",
  footer: "Logiciel libre sous licence MIT. Les scores restent sur cet appareil.",
};
