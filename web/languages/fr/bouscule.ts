import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const bouscule: Tables["bouscule"] = {
  ...arcade,
  bouscule: "Le Bouscule Tout",
  bousculeHelp:
    "{@left*} va à gauche et {@right*} à droite. {@fire} sert, {@start} démarre et met en pause. {@save} sauvegarde, {@load} charge, {@next} passe au tableau suivant, {@restart} rejoue et {@quit} quitte.",
  bousculeKeysLine: "{@left:+} gauche   {@right:-} droite   {@fire} sert",
  bousculeKeys:
    "Souris ou {@left} {@right} · {@fire} sert · {@start} démarre · {@menu} pour l’aide",
  bousculeTouch: "Glissez, touchez pour servir",
  bousculeBlurb:
    "Mettez des dessins en pièces et qualifiez-vous. En douceur, ou case par case comme sur l’Amstrad PCW de 1990.",
  makeBoard: "Créer un tableau",

  serve: "Servir",
  board: "Tableau",
  boardNumber: "Tableau {number}",
  nextBoard: "Tableau suivant",
  bonus: "Bonus {points}",
  servePrompt: "À vous de servir",
  qualified: "Qualifié",
  qualifyAt: "Qualification {score}",
  qualifiedAt: "Qualifié à {score}",
  shortOfBoard: "À {points} du tableau {number}",
  forBoard: "{qualifying} pour le tableau {number}",

  ballBack: "Une balle rendue",
  powerStud: "Plot : la balle le traverse, et sa rangée tombe.",
  powerRails: "Rails : ils tombent tous à la file.",
  powerFrame: "Cadre : la balle y rebondit.",
  powerCross: "Croix : elle renverse ses quatre voisines.",
  powerPeak: "Pic : un instant, la balle traverse tout.",
  powerDiamond: "Losange : une balle de plus en jeu, jusqu’à trois.",
  powerHourglass: "Sablier : il ralentit toutes les balles.",
  powerSafe: "Coffre : il fait tout sauter alentour.",

  rulesModern: "Modernes",
  rules1990: "1990",
  boardCount: "Nombre de tableaux",
  margin: "Marge de qualification",
  clearBonus: "Bonus de tableau vidé",
  lapBonus: "Bonus après le dernier tableau",
  soundsBeeps: "Bips",
  soundsChimes: "Carillon",
  soundsWood: "Blocs de bois",
  soundsListing: "Buzzer, comme en 1990",

  savingBouscule:
    "Vous pouvez sauvegarder avant le premier service d’un tableau. Sauvegarder arrête la partie, et charger efface la sauvegarde.",
  filesBouscule:
    "Une image de disquette (.dsk), ou des fichiers .TBL, .PEC et RECORD.BUT, zippés ou non. Vous pouvez aussi les déposer sur le jeu.",
  recordFile: "RECORD.BUT",
  saveFile: ".PEC",
  readBoards: "Tableaux de {name} : {count}",
  readPatterns: "Motifs des cibles de {name}",
  readRecord: "Record : {score} {name}",
  readSave: "Partie sauvegardée : {name}",
};

export const bousculeHelp: Tables["bousculeHelp"] = {
  bousculePointer:
    "La raquette suit la souris, ou un doigt glissé n’importe où. Un toucher ou un clic sert.",
  bousculeRules:
    "Atteignez le score de qualification pour gagner le tableau suivant. Chaque zone de la raquette renvoie la balle sous son propre angle. Vider un tableau rapporte un bonus.",
  bousculeCredit: "D’après le jeu de Cyril Henard et Logi’Stick pour Amstrad PCW (1990).",
  bousculeArcade:
    "Videz le tableau, ou atteignez le score de qualification et passez au suivant. Chaque renvoi accélère la balle, et les cibles qui tombent coup sur coup multiplient les points. Une balle qui ne casse rien se charge, puis foudroie la cible la plus proche. Vos balles doivent durer toute la partie, mais un tableau vidé sans faute en rend une.",
};
