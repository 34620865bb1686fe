import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const bouscule: Tables["bouscule"] = {
  ...arcade,
  bouscule: "Le Bouscule Tout",
  bousculeHelp:
    "{@left*} mueve a la izquierda y {@right*} a la derecha. {@fire} saca, {@start} empieza y pausa. {@save} guarda, {@load} carga, {@next} avanza, {@restart} repite y {@quit} sale.",
  bousculeKeysLine: "{@left:+} izq.   {@right:-} dcha.   {@fire} saca",
  bousculeKeys: "Ratón o {@left} {@right} · {@fire} saca · {@start} empieza · {@menu} para ayuda",
  bousculeTouch: "Arrastra; toca para sacar",
  bousculeBlurb:
    "Haz pedazos cada dibujo y clasifícate. Con suavidad, o casilla a casilla como en el Amstrad PCW de 1990.",
  makeBoard: "Crear un tablero",

  serve: "Sacar",
  board: "Tablero",
  boardNumber: "Tablero {number}",
  nextBoard: "Siguiente tablero",
  bonus: "Premio {points}",
  servePrompt: "Saca la bola",
  qualified: "Clasificado",
  qualifyAt: "Objetivo {score}",
  qualifiedAt: "Clasificado: {score}",
  shortOfBoard: "A {points} del tablero {number}",
  forBoard: "{qualifying} para el tablero {number}",

  ballBack: "Bola recuperada",
  powerStud: "Taco: la bola lo atraviesa, y cae su fila.",
  powerRails: "Raíles: caen todos en hilera.",
  powerFrame: "Marco: la bola rebota.",
  powerCross: "Cruz: derriba a sus cuatro vecinos.",
  powerPeak: "Pico: por un momento, la bola lo atraviesa todo.",
  powerDiamond: "Rombo: otra bola en juego, hasta tres.",
  powerHourglass: "Reloj de arena: frena todas las bolas.",
  powerSafe: "Caja fuerte: vuela todo a su alrededor.",

  rulesModern: "Modernas",
  rules1990: "1990",
  boardCount: "Número de tableros",
  margin: "Margen de clasificación",
  clearBonus: "Premio por vaciarlo",
  lapBonus: "Premio tras el último tablero",
  soundsBeeps: "Pitidos",
  soundsChimes: "Campanillas",
  soundsWood: "Cajas chinas",
  soundsListing: "Zumbador, como en 1990",

  savingBouscule:
    "Puedes guardar antes del primer saque de un tablero. Guardar termina la partida, y cargar borra lo guardado.",
  filesBouscule:
    "Una imagen de disco (.dsk), o archivos .TBL, .PEC y RECORD.BUT, sueltos o en zip. También puedes soltarlos sobre el juego.",
  recordFile: "RECORD.BUT",
  saveFile: ".PEC",
  readBoards: "Tableros de {name}: {count}",
  readPatterns: "Dibujos de los blancos de {name}",
  readRecord: "Récord: {score} {name}",
  readSave: "Partida guardada: {name}",
};

export const bousculeHelp: Tables["bousculeHelp"] = {
  bousculePointer:
    "La raqueta sigue al ratón, o a un dedo arrastrado en cualquier sitio. Un toque o un clic saca.",
  bousculeRules:
    "Alcanza la puntuación de clasificación para ganar el tablero siguiente. Cada zona de la raqueta devuelve la bola con su propio ángulo. Vaciar un tablero da un premio.",
  bousculeCredit: "Basado en el juego de Cyril Henard y Logi’Stick para Amstrad PCW (1990).",
  bousculeArcade:
    "Vacía el tablero, o alcanza la puntuación de clasificación y avanza. Cada devolución acelera la bola, y los blancos que caen seguidos multiplican los puntos. Una bola que no rompe nada se carga, y fulmina el blanco más cercano. Las bolas deben durar toda la partida, pero vaciar un tablero sin fallos devuelve una.",
};
