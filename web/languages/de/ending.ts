import type { Tables } from "../tables.ts";

export const ending: Tables["ending"] = {
  again: "Nochmal",
  time: "Zeit",
  place: "Platz",
  oldBest: "Alter Rekord",
  isBest: "Neuer Rekord",
  isRecord: "Neuer Rekord",
  shortOfBest: "{points} bis zum Rekord",
  shortOfPlace: "{points} bis Platz {place}",
  earned: "Verdient",
};
