import type { Tables } from "../tables.ts";

export const challenge: Tables["challenge"] = {
  daily: "Défi du jour",
  dailyAbout: "La même partie pour tous, et une nouvelle à minuit, heure locale.",
  streak: "Jours de suite : {days}",
  todaysBest: "Aujourd’hui {score}",
  leave: "Quitter le défi",

  beat: "Battez {score}",
  setBy: "De {name}",
  toBeat: "À battre",
  rival: "Rival",
  won: "{goal} battu de {points}",
  short: "À {points} de {goal}",
  tied: "Égalité",
  dareLine: "Faites mieux : {score} à {game}",

  damaged: "Ce défi est abîmé, ou a été tronqué.",
  newer: "Ce défi demande une version plus récente de l’arcade.",
  otherGame: "Ce défi concerne un autre jeu : {game}.",
};
