import type { Tables } from "../tables.ts";

export const challenge: Tables["challenge"] = {
  daily: "Desafio do dia",
  dailyAbout: "A mesma partida para todos, e uma nova à meia-noite, no seu horário.",
  streak: "Série {days}",
  todaysBest: "Hoje {score}",
  leave: "Sair do desafio",

  beat: "Supere {score}",
  setBy: "De {name}",
  toBeat: "Meta",
  rival: "Rival",
  won: "Superou {goal} por {points}",
  short: "A {points} de {goal}",
  tied: "Empate",
  dareLine: "Supere isto: {score} em {game}",

  damaged: "Este desafio está danificado, ou foi cortado.",
  newer: "Este desafio precisa de uma versão mais nova.",
  otherGame: "Este desafio é de outro jogo: {game}.",
};
