import type { Tables } from "../tables.ts";

export const challenge: Tables["challenge"] = {
  daily: "Tagesduell",
  dailyAbout: "Dasselbe Spiel für alle, und ein neues um Mitternacht deiner Zeit.",
  streak: "Serie {days}",
  todaysBest: "Heute {score}",
  leave: "Duell verlassen",

  beat: "Schlag {score}",
  setBy: "Von {name}",
  toBeat: "Ziel",
  rival: "Rivale",
  won: "{points} mehr als {goal}",
  short: "{points} unter {goal}",
  tied: "Gleichstand",
  dareLine: "Schlag das: {score} bei {game}",

  damaged: "Dieses Duell ist beschädigt oder abgeschnitten.",
  newer: "Dieses Duell braucht eine neuere Version.",
  otherGame: "Dieses Duell gehört zu einem anderen Spiel: {game}.",
};
