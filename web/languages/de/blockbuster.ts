import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const blockbuster: Tables["blockbuster"] = {
  ...arcade,
  blockbuster: "Blockbuster",
  blockbusterHelp:
    "{@left*} und {@right*} bewegen den Schläger, {@up} hebt und {@down} senkt ihn. {@fire} schießt ab, {@start} startet und pausiert. {@save} sichert, {@load} lädt, und {@next} überspringt ein Level für einen Ball.",
  blockbusterKeys:
    "Maus oder {@left} {@right} · {@up} {@down} Höhe · {@fire} Abschuss · {@menu} für die Steine",
  blockbusterTouch: "Ziehen; tippen schießt ab",
  rulesClassic: "Klassisch",
  blockbusterBlurb:
    "Ein Ball, der zwischen die Reihen schlüpft, ein gewölbter Schläger und zwanzig Arten Steine. Aus X11-Zeiten.",
  makeStage: "Level bauen",

  launch: "Los",
  stage: "Level",
  stageCleared: "Level geschafft",
  launchPrompt: "Schieß ab",
  shrinkage: "Schwund {amount}",
  clipped: "Gekürzt",
  tunnelReward: "Tunnel! Extraball",
  slower: "Langsamer",
  longer: "Bald länger",

  giveUp: "Level auslassen, für einen Ball",
  savingBlockbuster:
    "Sichern geht vor dem ersten Abschuss eines Levels. Es beendet das laufende Spiel, und Laden verbraucht den Spielstand.",
  filesBlockbuster:
    "Leveldateien und die Punktedatei, einzeln oder als Zip. Du kannst sie auch aufs Spiel ziehen.",
  exportScores: "Punktedatei herunterladen",
  readStages: "Level aus {name}: {count}",
  readScores: "Ergebnisse: {count}",

  brickOne: "Glatt: ein Treffer, ein Punkt.",
  brickNumbered: "Gestreift: ein Treffer mehr je Streifen. Sie bringen 1, 2, 3…",
  brickBonus: "Bonus: zahlt seinen Wert nach einem Treffer je Zehner, plus einem.",
  brickSolid: "Massiv: bleibt, und bringt 1 je Treffer.",
  brickDouble: "Doppelt (2 Treffer): doppelte Punkte im Level.",
  brickTriple: "Dreifach (3 Treffer): dreifache Punkte im Level.",
  brickExtra: "Extraball (2 Treffer): einer mehr im Vorrat.",
  brickLaunch: "Abschuss (2 Treffer): ein Ball mehr im Spiel, bis zu drei.",
  brickExpander: "Strecker (4 Treffer): längerer Schläger im nächsten Level.",
  brickHalt: "Bremse: bremst den Ball, dreimal.",
  brickPause: "Pause (8 Treffer): bremst spätere Abschüsse.",
  brickSpeeder: "Turbo: beschleunigt den Ball. Am Limit schrumpft der Schläger.",
  brickClipper: "Schere (2 Treffer): kürzt den Schläger im Level um ein Zehntel.",
  brickGap: "Loch (2 Treffer): schluckt den Ball.",
  brickMine: "Mine (3 Treffer): wird samt Nachbarn zum Prisma.",
  brickRefractor: "Prisma: der Ball geht durch und wird abgelenkt.",
  brickUndo: "Zurück: bringt den letzten Stein wieder.",
  brickAbsorber: "Absorber: der Ball kommt aus dem Emitter, der wie Wand aussieht.",
  brickWindow: "Fenster: lässt den Ball durch und sieht dann bis zum Treffer wie Wand aus.",
  brickInvisible: "Unsichtbar: wird beim Treffer glatt.",
  brickWall: "Wand.",
  brickLaunchpad: "Rampe: hier kommen die Bälle herein.",
};

export const blockbusterHelp: Tables["blockbusterHelp"] = {
  blockbusterPointer:
    "Der Schläger folgt der Maus oder einem Finger, der irgendwo zieht. Die rechte Taste schießt ab, die linke hebt und die mittlere senkt, ebenso das Rad. Tippen oder ein Linksklick schießt einen wartenden Ball ab.",
  blockbusterRules:
    "Räum alle glatten und gestreiften Steine ab. Der Ball kann zwischen zwei Reihen oder an einer Wand entlang tunneln und trifft dabei alles. Jeder Abschuss ist schneller, und bei Höchsttempo lässt jeder den Schläger schrumpfen.",
  blockbusterArcade:
    "Räum alle glatten und gestreiften Steine ab. Jeder Rückschlag macht den Ball schneller. Steine in rascher Folge bilden eine Kette, die Punkte vervielfacht, und ein Tunnel zwischen Reihen oder an der Wand kann einen Ball einbringen. Ein Ball, der nichts zerschlägt, lädt sich auf und trifft den nächsten Stein.",
  blockbusterCredit: "Nach dem SunView-Spiel und Mark Wedels Portierung auf X11.",
};
