import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const bouscule: Tables["bouscule"] = {
  ...arcade,
  bouscule: "Le Bouscule Tout",
  bousculeHelp:
    "{@left*} bewegt nach links, {@right*} nach rechts. {@fire} schlägt auf, {@start} startet und pausiert. {@save} sichert, {@load} lädt, {@next} geht weiter, {@restart} beginnt neu und {@quit} beendet.",
  bousculeKeysLine: "{@left:+} links   {@right:-} rechts   {@fire} los",
  bousculeKeys:
    "Maus oder {@left} {@right} · {@fire} Aufschlag · {@start} startet · {@menu} für Hilfe",
  bousculeTouch: "Ziehen; tippen schlägt auf",
  bousculeBlurb:
    "Schlag Bilder in Stücke und qualifizier dich. Flüssig, oder Zug um Zug wie 1990 am Amstrad PCW.",
  makeBoard: "Tafel bauen",

  serve: "Los",
  board: "Tafel",
  boardNumber: "Tafel {number}",
  nextBoard: "Nächste Tafel",
  bonus: "Bonus {points}",
  servePrompt: "Dein Aufschlag",
  qualified: "Qualifiziert",
  qualifyAt: "Ziel {score}",
  qualifiedAt: "Qualifiziert: {score}",
  shortOfBoard: "{points} bis Tafel {number}",
  forBoard: "{qualifying} für Tafel {number}",

  ballBack: "Ein Ball zurück",
  powerStud: "Noppe: der Ball geht durch, die Reihe fällt.",
  powerRails: "Schienen: ein Strang fällt als Ganzes.",
  powerFrame: "Rahmen: der Ball prallt ab.",
  powerCross: "Kreuz: wirft seine vier Nachbarn um.",
  powerPeak: "Spitze: der Ball geht kurz durch alles.",
  powerDiamond: "Raute: ein Ball mehr im Spiel, bis zu drei.",
  powerHourglass: "Sanduhr: bremst alle Bälle.",
  powerSafe: "Tresor: sprengt alles ringsum.",

  rulesModern: "Modern",
  rules1990: "1990",
  boardCount: "Anzahl der Tafeln",
  margin: "Spielraum zum Ziel",
  clearBonus: "Bonus fürs Abräumen",
  lapBonus: "Bonus nach der letzten Tafel",
  soundsBeeps: "Pieptöne",
  soundsChimes: "Glocken",
  soundsWood: "Holzblöcke",
  soundsListing: "Summer, wie 1990",

  savingBouscule:
    "Sichern geht vor dem ersten Aufschlag einer Tafel. Es beendet das laufende Spiel, und Laden verbraucht den Spielstand.",
  filesBouscule:
    "Ein Diskettenabbild (.dsk) oder Dateien .TBL, .PEC und RECORD.BUT, einzeln oder als Zip. Du kannst sie auch aufs Spiel ziehen.",
  recordFile: "RECORD.BUT",
  saveFile: ".PEC",
  readBoards: "Tafeln aus {name}: {count}",
  readPatterns: "Muster der Ziele aus {name}",
  readRecord: "Rekord: {score} {name}",
  readSave: "Spielstand: {name}",
};

export const bousculeHelp: Tables["bousculeHelp"] = {
  bousculePointer:
    "Der Schläger folgt der Maus oder einem Finger, der irgendwo zieht. Tippen oder Klicken schlägt auf.",
  bousculeRules:
    "Erreiche die Zielpunktzahl, um zur nächsten Tafel zu kommen. Jeder Teil des Schlägers gibt dem Ball einen eigenen Winkel. Eine ganz abgeräumte Tafel bringt einen Bonus.",
  bousculeCredit: "Nach dem Spiel von Cyril Henard und Logi’Stick für den Amstrad PCW (1990).",
  bousculeArcade:
    "Räum die Tafel ab, oder erreiche die Zielpunktzahl und geh weiter. Jeder Rückschlag macht den Ball schneller, und Ziele in rascher Folge vervielfachen die Punkte. Ein Ball, der nichts zerschlägt, lädt sich auf und trifft das nächste Ziel. Deine Bälle müssen fürs ganze Spiel reichen, doch eine Tafel ohne Verlust bringt einen zurück.",
};
