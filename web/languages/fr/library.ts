import type { Tables } from "../tables.ts";

export const library: Tables["library"] = {
  libraryPage: "Bibliothèque",
  room: "Place occupée sur cet appareil : {size}",
  exportAll: "Tout exporter",
  importAll: "Importer…",
  mayBeCleared:
    "Seul ce navigateur garde tout ceci. Safari l’efface après sept jours sans visite, et une copie installée sur l’écran d’accueil démarre vide. Exportez tout pour le mettre à l’abri, ou pour le déplacer.",
  notLasting: "Ce jeu ne garde rien sur l’appareil. Tout ceci disparaît quand la page se ferme.",
  emptyLibrary:
    "Rien pour l’instant. Séries de niveaux, sauvegardes, brouillons et rediffusions figureront ici.",

  setShelf: "Séries de niveaux",
  saveShelf: "Parties sauvegardées",
  playingShelf: "Parties en cours",
  draftShelf: "Brouillons de l’atelier",
  replayShelf: "Rediffusions",
  scoresShelf: "Fichiers de scores",
  removedShelf: "Corbeille",
  aboutRemoved: "Ces éléments prennent de la place tant qu’ils ne sont pas supprimés.",
  showMore: "Voir la suite ({count})",

  unnamed: "Sans nom",
  onePoint: "1 point",
  levelsInIt: "Niveaux : {count}",
  scoresInIt: "Scores : {count}",
  otherLevels: "Autres niveaux",
  usualRules: "Règles habituelles",
  term: "{label} : {value}",
  editDraft: "Modifier",
  toTheGame: "Ouvrir",
  rename: "Renommer",
  exportOne: "Exporter",
  removeOne: "Retirer",
  removedOne: "Dans la corbeille : {name}",
  removedWithReplays: "Dans la corbeille : {name}, et ses rediffusions ({count})",
  undoRemoval: "Annuler",
  bringBack: "Récupérer",
  deleteForGood: "Supprimer pour de bon…",
  sureToDelete: "Supprimer tout le contenu de la corbeille ({count}) ? C’est sans retour.",
  keepThem: "Annuler",
  deleteThem: "Supprimer",
};
