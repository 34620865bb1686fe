import type { Tables } from "../tables.ts";

export const makePage: Tables["makePage"] = {
  heading: "Créez un jeu",
  pitch:
    "Écrivez les règles et le dessin, dans un seul fichier. Votre jeu a aussitôt le tactile, le clavier et les manettes, le son, les scores, la sauvegarde automatique, les rediffusions et un défi du jour, et une physique pour des milliers de billes.",
  begin:
    "Ces commandes créent un projet déjà jouable. Le guide, en anglais, est dans le paquet : docs/cartridges.md.",
  examples:
    "Chaque jeu ci-dessous exécute le fichier qui l’accompagne, et rien d’autre. Touchez-en un pour jouer.",
  source: "Le code de {game}",
  lines: "{count} lignes",
  fullSize: "Jouer en grand",
  volley: "Les cases sont les briques, et un rayon montre où frappera la première bille.",
  pinball:
    "Des corps qui repoussent, d’autres qui cassent, et des batteurs qui frappent de tout leur élan.",
  territory:
    "Grâce aux couches, les billes de chaque camp survolent leur terrain et repeignent celui de l’autre.",
  artillery: "Un sol qui se creuse, du vent, et des obus qui éclatent là où ils tombent.",
  storm: "Des centaines de projectiles en courbe, qu’un seul appel change en or.",
};
