import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const bouscule: Tables["bouscule"] = {
  ...arcade,
  bouscule: "Le Bouscule Tout",
  bousculeHelp:
    "{@left*} move para a esquerda e {@right*} para a direita. {@fire} saca, {@start} começa e pausa. {@save} salva, {@load} carrega, {@next} avança, {@restart} recomeça e {@quit} sai.",
  bousculeKeysLine: "{@left:+} esq.   {@right:-} dir.   {@fire} saca",
  bousculeKeys: "Mouse ou {@left} {@right} · {@fire} saca · {@start} começa · {@menu} para ajuda",
  bousculeTouch: "Arraste; toque para sacar",
  bousculeBlurb:
    "Despedace cada desenho e classifique-se. Suave, ou casa a casa como no Amstrad PCW de 1990.",
  makeBoard: "Criar um quadro",

  serve: "Sacar",
  board: "Quadro",
  boardNumber: "Quadro {number}",
  nextBoard: "Próximo quadro",
  bonus: "Bônus {points}",
  servePrompt: "Saque a bola",
  qualified: "Classificado",
  qualifyAt: "Meta {score}",
  qualifiedAt: "Classificado: {score}",
  shortOfBoard: "A {points} do quadro {number}",
  forBoard: "{qualifying} para o quadro {number}",

  ballBack: "Bola recuperada",
  powerStud: "Pino: a bola atravessa, e a fileira cai.",
  powerRails: "Trilhos: caem todos em fila.",
  powerFrame: "Moldura: a bola rebate.",
  powerCross: "Cruz: derruba os quatro vizinhos.",
  powerPeak: "Pico: por um momento, a bola atravessa tudo.",
  powerDiamond: "Losango: mais uma bola em jogo, até três.",
  powerHourglass: "Ampulheta: freia todas as bolas.",
  powerSafe: "Cofre: explode tudo ao redor.",

  rulesModern: "Modernas",
  rules1990: "1990",
  boardCount: "Número de quadros",
  margin: "Margem de classificação",
  clearBonus: "Bônus por limpar tudo",
  lapBonus: "Bônus após o último quadro",
  soundsBeeps: "Bipes",
  soundsChimes: "Sinos",
  soundsWood: "Blocos de madeira",
  soundsListing: "Zumbido, como em 1990",

  savingBouscule:
    "Você pode salvar antes do primeiro saque de um quadro. Salvar encerra a partida, e carregar apaga o que foi salvo.",
  filesBouscule:
    "Uma imagem de disco (.dsk), ou arquivos .TBL, .PEC e RECORD.BUT, soltos ou em zip. Você também pode soltá-los no jogo.",
  recordFile: "RECORD.BUT",
  saveFile: ".PEC",
  readBoards: "Quadros de {name}: {count}",
  readPatterns: "Desenhos dos alvos de {name}",
  readRecord: "Recorde: {score} {name}",
  readSave: "Partida salva: {name}",
};

export const bousculeHelp: Tables["bousculeHelp"] = {
  bousculePointer:
    "A raquete segue o mouse, ou um dedo arrastado em qualquer lugar. Um toque ou um clique saca.",
  bousculeRules:
    "Alcance a meta de pontos para ganhar o próximo quadro. Cada parte da raquete devolve a bola em um ângulo próprio. Limpar um quadro inteiro dá um bônus.",
  bousculeCredit: "Baseado no jogo de Cyril Henard e Logi’Stick para Amstrad PCW (1990).",
  bousculeArcade:
    "Limpe o quadro, ou alcance a meta de pontos e avance. Cada rebatida acelera a bola, e alvos que caem em sequência multiplicam os pontos. Uma bola que não quebra nada se carrega, e fulmina o alvo mais próximo. As bolas precisam durar a partida toda, mas limpar um quadro sem perdas devolve uma.",
};
