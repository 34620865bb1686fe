import type { Tables } from "../tables.ts";

export const swarf: Tables["swarf"] = {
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
};

export const swarfHelp: Tables["swarfHelp"] = {
  swarfPointer:
    "Glissez n’importe où pour bouger. Touchez pour tirer, ou restez immobile pour tirer sans arrêt.",
  swarfRules:
    "Abattez toute la visserie avant qu’elle n’atteigne les pointillés. Une pièce en piqué vaut le double. Les poutrelles vous abritent tant qu’elles tiennent.",
  swarfCredit: "D’après le Swarf du Tactile UI Kit.",
};
