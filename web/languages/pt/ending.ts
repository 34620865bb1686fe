import type { Tables } from "../tables.ts";

export const ending: Tables["ending"] = {
  again: "De novo",
  time: "Tempo",
  place: "Posição",
  oldBest: "Recorde anterior",
  isBest: "Novo recorde",
  isRecord: "Novo recorde",
  shortOfBest: "A {points} do recorde",
  shortOfPlace: "A {points} do {place}º lugar",
  earned: "Conquistado",
};
