import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const swarf: Tables["swarf"] = {
  ...arcade,
  swarf: "Swarf",
  swarfHelp: "{@left*} und {@right*} bewegen, {@fire} feuert, {@start} startet und pausiert.",
  swarfKeys: "{@left} {@right} bewegen · {@fire} feuert · {@start} startet · {@menu} für Hilfe",
  swarfTouch: "Ziehen; tippen zum Feuern",
  swarfBlurb:
    "Schrauben und Muttern sind los und kommen herab. Schieß sie ab, solange deine Deckung hält.",

  wave: "Welle",
  waveNumber: "Welle {number}",
  waveCleared: "Welle geschafft",
  hit: "Treffer",
  rammed: "Gerammt",
  overrun: "Überrannt",

  legendWingNut: "Flügelmutter: 30 Punkte",
  legendHexNut: "Mutter: 20 Punkte",
  legendBolt: "Bolzen: 10 Punkte",
  legendSpanner: "Schlüssel: 50 bis 300 Punkte",
  legendCurl: "Ein Span: weich aus",

  rulesClassic: "Klassisch",
  accuracy: "Quote",
  percent: "{percent} %",
  knockedOut: "Abschüsse",
  shortOfWave: "{count} bis Welle {wave}",
  graze: "Knapp! {points}",
  extraLife: "Extraleben",

  wingNut: "Flügelmutter: stürzt herab. Zählt im Flug doppelt.",
  hexNut: "Mutter: wirft Späne.",
  bolt: "Bolzen: wirft Späne.",
  washer: "Scheibe: pendelt, und ist hochkant dünn.",
  lockNut: "Kontermutter: greift nach einem Treffer an, fällt nach zwei.",
  screw: "Schraube: zielt und bohrt sich durch Träger.",
  spring: "Feder: hüpft. Lauf unten durch.",
  rivet: "Niet: platzt zu beiden Seiten. Bleib darunter.",
  capNut: "Hutmutter: warte, bis sich ihre Kappe dreht.",
  starWasher: "Zahnscheibe: wirft drei Funken.",
  coupling: "Muffe: zerfällt in zwei Muttern.",
  cog: "Zahnrad: zerstör es hinter dem Panzer, und die Maschine steht.",
  nozzle: "Düse: sprüht Funken, bis du sie zerstörst.",
  saw: "Säge: hüpft die Schiene entlang.",
  hammer: "Hammer: fällt, wo du stehst. Weich aus.",
  hopper: "Trichter: lässt Flügelmuttern los.",
  spark: "Ein Funke: weich aus",
  spanner: "Schlüssel: triff ihn und fang das Werkzeug.",
  fan: "Fächer: drei Stifte auf einmal.",
  punch: "Dorn: Stifte schlagen durch.",
  oil: "Öl: Schnellfeuer.",
  guard: "Schild: fängt einen Treffer ab.",
  spare: "Reserve: ein Leben mehr. Fällt aus zerstörten Maschinen.",
};

export const swarfHelp: Tables["swarfHelp"] = {
  swarfPointer:
    "Zieh irgendwo, um dich zu bewegen. Tippe zum Feuern, oder halte still für Dauerfeuer.",
  swarfRules:
    "Schieß alle Teile ab, bevor sie die gestrichelte Linie erreichen. Im Sturzflug zählen sie doppelt. Die Träger schützen dich, solange sie halten.",
  swarfArcade:
    "Räum jede Welle ab. Treffer in Folge bringen bis zu fünffache Punkte, und ein Fehlschuss halbiert die Kette. Ein Teil im Flug zählt doppelt, und nah bei dir noch einmal doppelt. Jede fünfte Welle ist eine Maschine. Ein Leben gibt es bei 5.000 Punkten und bei jeder Verdopplung davon.",
  swarfCredit: "Nach dem Swarf aus dem Tactile UI Kit.",
};
