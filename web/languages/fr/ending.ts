import type { Tables } from "../tables.ts";

export const ending: Tables["ending"] = {
  again: "Rejouer",
  time: "Durée",
  place: "Rang",
  oldBest: "Ancien record",
  isBest: "Nouveau record",
  isRecord: "Nouveau record",
  shortOfBest: "À {points} du record",
  shortOfPlace: "À {points} du rang {place}",
  earned: "Gagné",
};
