import type { Tables } from "../tables.ts";

export const challenge: Tables["challenge"] = {
  daily: "Reto del día",
  dailyAbout: "La misma partida para todos, y una nueva a medianoche, hora local.",
  streak: "Racha {days}",
  todaysBest: "Hoy {score}",
  leave: "Dejar el reto",

  beat: "Supera {score}",
  setBy: "De {name}",
  toBeat: "A batir",
  rival: "Rival",
  won: "Superas {goal} por {points}",
  short: "A {points} de {goal}",
  tied: "Empate",
  dareLine: "Supera esto: {score} en {game}",

  damaged: "Este reto está dañado, o se ha cortado.",
  newer: "Este reto necesita una versión más reciente.",
  otherGame: "Este reto es de otro juego: {game}.",
};
