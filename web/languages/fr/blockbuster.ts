import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const blockbuster: Tables["blockbuster"] = {
  ...arcade,
  blockbuster: "Blockbuster",
  blockbusterHelp:
    "{@left*} et {@right*} déplacent la palette, {@up} la monte et {@down} la descend. {@fire} lance, {@start} démarre et met en pause. {@save} sauvegarde, {@load} charge, et {@next} passe un niveau contre une balle.",
  blockbusterKeys:
    "Souris ou {@left} {@right} · {@up} {@down} hauteur · {@fire} lance · {@menu} pour les briques",
  blockbusterTouch: "Glissez, touchez pour lancer",
  rulesClassic: "Classiques",
  blockbusterBlurb:
    "Une balle qui se glisse entre les rangées, une palette bombée et vingt sortes de briques. Du temps de X11.",
  makeStage: "Créer un niveau",

  launch: "Lancer",
  stage: "Niveau",
  stageCleared: "Niveau terminé",
  launchPrompt: "Lancez la balle",
  shrinkage: "Rétréci de {amount}",
  clipped: "Rognée",
  tunnelReward: "Tunnel ! Une balle de plus",
  slower: "Moins vite",
  longer: "Rallonge",

  giveUp: "Passer le niveau, contre une balle",
  savingBlockbuster:
    "Vous pouvez sauvegarder avant le premier lancer d’un niveau. Sauvegarder arrête la partie, et charger efface la sauvegarde.",
  filesBlockbuster:
    "Fichiers de niveaux et de scores, zippés ou non. Vous pouvez aussi les déposer sur le jeu.",
  exportScores: "Télécharger le fichier des scores",
  readStages: "Niveaux de {name} : {count}",
  readScores: "Scores : {count}",

  brickOne: "Unie : un coup, un point.",
  brickNumbered: "Barrée : un coup de plus par barre. Les coups valent 1, 2, 3…",
  brickBonus: "Bonus : paie sa valeur après un coup par dizaine, plus un.",
  brickSolid: "Pleine : reste, et vaut 1 par coup.",
  brickDouble: "Double (2 coups) : double les points du niveau.",
  brickTriple: "Triple (3 coups) : triple les points du niveau.",
  brickExtra: "Balle en plus (2 coups) : une de plus en réserve.",
  brickLaunch: "Lancer (2 coups) : une de plus en jeu, jusqu’à trois.",
  brickExpander: "Rallonge (4 coups) : palette plus longue au niveau suivant.",
  brickHalt: "Frein : ralentit la balle, trois fois.",
  brickPause: "Répit (8 coups) : ralentit les prochains lancers.",
  brickSpeeder: "Accélérateur : accélère la balle. À la limite, il raccourcit la palette.",
  brickClipper: "Cisaille (2 coups) : ôte un dixième de la palette, pour ce niveau.",
  brickGap: "Gouffre (2 coups) : avale la balle.",
  brickMine: "Mine (3 coups) : se change en réfracteur, avec ses voisines.",
  brickRefractor: "Réfracteur : la balle le traverse, déviée.",
  brickUndo: "Retour : remet la dernière brique détruite.",
  brickAbsorber: "Absorbeur : la balle ressort par l’émetteur, qui ressemble à un mur.",
  brickWindow: "Fenêtre : laisse passer la balle, puis imite un mur jusqu’au coup suivant.",
  brickInvisible: "Invisible : devient une brique unie quand on la touche.",
  brickWall: "Mur.",
  brickLaunchpad: "Rampe : les balles entrent ici.",
};

export const blockbusterHelp: Tables["blockbusterHelp"] = {
  blockbusterPointer:
    "La palette suit la souris, ou un doigt glissé n’importe où. Le bouton droit lance, le gauche monte et celui du milieu descend, comme la molette. Un toucher ou un clic gauche lance la balle en attente.",
  blockbusterRules:
    "Détruisez toutes les briques unies ou barrées. La balle peut se glisser entre deux rangées, ou le long d’un mur, et frapper tout sur son passage. Chaque lancer est plus rapide ; à la vitesse maximale, chacun raccourcit la palette.",
  blockbusterArcade:
    "Détruisez toutes les briques unies ou barrées. Chaque renvoi accélère la balle. Des briques cassées coup sur coup font une série, qui multiplie les points, et un tunnel entre deux rangées ou le long d’un mur peut valoir une balle de plus. Une balle qui ne casse rien se charge, puis foudroie la brique la plus proche.",
  blockbusterCredit: "D’après le jeu SunView et son portage sous X11 par Mark Wedel.",
};
