import type { Tables } from "../tables.ts";

export const ending: Tables["ending"] = {
  again: "Lagi",
  time: "Waktu",
  place: "Posisi",
  oldBest: "Rekor lama",
  isBest: "Rekor baru",
  isRecord: "Rekor baru",
  shortOfBest: "{points} lagi ke rekor",
  shortOfPlace: "{points} lagi ke posisi {place}",
  earned: "Diraih",
};
