import type { Tables } from "../tables.ts";

export const ending: Tables["ending"] = {
  again: "Otra vez",
  time: "Tiempo",
  place: "Puesto",
  oldBest: "Récord anterior",
  isBest: "Nuevo récord",
  isRecord: "Nuevo récord",
  shortOfBest: "A {points} del récord",
  shortOfPlace: "A {points} del puesto {place}",
  earned: "Conseguido",
};
