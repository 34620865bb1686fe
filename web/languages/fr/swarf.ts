import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const swarf: Tables["swarf"] = {
  ...arcade,
  swarf: "Swarf",
  swarfHelp:
    "{@left*} et {@right*} déplacent, {@fire} tire, {@start} lance la partie et met en pause.",
  swarfKeys: "{@left} {@right} bouger · {@fire} tire · {@start} démarre · {@menu} pour l’aide",
  swarfTouch: "Glissez, touchez pour tirer",
  swarfBlurb:
    "La visserie s’est desserrée et descend sur vous. Abattez-la avant que vos abris ne cèdent.",

  wave: "Vague",
  waveNumber: "Vague {number}",
  waveCleared: "Vague vaincue",
  hit: "Touché",
  rammed: "Percuté",
  overrun: "Submergé",

  legendWingNut: "Écrou papillon : 30 points",
  legendHexNut: "Écrou : 20 points",
  legendBolt: "Boulon : 10 points",
  legendSpanner: "Clé plate : 50 à 300 points",
  legendCurl: "Un copeau : à éviter",

  rulesClassic: "Classiques",
  accuracy: "Précision",
  percent: "{percent} %",
  knockedOut: "Abattus",
  shortOfWave: "Plus que {count} avant la vague {wave}",
  graze: "De justesse ! {points}",
  extraLife: "Vie en plus",

  wingNut: "Écrou papillon : fond sur vous. En vol, il vaut le double.",
  hexNut: "Écrou : lâche des copeaux.",
  bolt: "Boulon : lâche des copeaux.",
  washer: "Rondelle : zigzague, et se fait mince de profil.",
  lockNut: "Écrou frein : attaque au premier coup, cède au second.",
  screw: "Vis : vise, puis perce les poutrelles.",
  spring: "Ressort : rebondit. Passez dessous.",
  rivet: "Rivet : éclate des deux côtés. Restez dessous.",
  capNut: "Écrou borgne : attendez que son dôme se retourne.",
  starWasher: "Rondelle éventail : jette trois étincelles.",
  coupling: "Manchon : se scinde en deux écrous.",
  cog: "Pignon : creusez le blindage et brisez-le pour arrêter la machine.",
  nozzle: "Buse : jette des étincelles tant qu’elle tient.",
  saw: "Scie : rebondit sur le rail.",
  hammer: "Marteau : tombe sur vous. Écartez-vous.",
  hopper: "Trémie : lâche des écrous papillon.",
  spark: "Une étincelle : à éviter",
  spanner: "Clé plate : touchez-la et attrapez l’outil qui tombe.",
  fan: "Éventail : trois goupilles à la fois.",
  punch: "Poinçon : les goupilles traversent.",
  oil: "Huile : tir rapide.",
  guard: "Carter : encaisse un coup à votre place.",
  spare: "Rechange : une vie de plus, lâchée par une machine détruite.",
};

export const swarfHelp: Tables["swarfHelp"] = {
  swarfPointer:
    "Glissez n’importe où pour bouger. Touchez pour tirer, ou restez immobile pour tirer sans arrêt.",
  swarfRules:
    "Abattez toute la visserie avant qu’elle n’atteigne les pointillés. Une pièce en piqué vaut le double. Les poutrelles vous abritent tant qu’elles tiennent.",
  swarfArcade:
    "Videz chaque vague. Une série de coups au but multiplie vos points jusqu’à cinq, et un raté la réduit de moitié. Une pièce en vol vaut le double, et encore le double près de vous. Une vague sur cinq est une machine. Vous gagnez une vie à 5 000 points, puis chaque fois que ce score double.",
  swarfCredit: "D’après le Swarf du Tactile UI Kit.",
};
