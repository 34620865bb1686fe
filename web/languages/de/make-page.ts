import type { Tables } from "../tables.ts";

export const makePage: Tables["makePage"] = {
  heading: "Bau ein Spiel",
  pitch:
    "Schreib die Regeln und die Grafik in eine Datei. Dein Spiel hat dann Touch, Tasten und Gamepads, Ton, Bestenlisten, automatisches Sichern, Replays, ein Tagesduell und Physik für Tausende Bälle.",
  begin:
    "Diese Befehle legen ein Projekt an, das sofort läuft. Die englische Anleitung liegt im Paket: docs/cartridges.md.",
  examples: "Jedes Spiel unten führt nur die Datei daneben aus. Tippe eines an, um zu spielen.",
  source: "Der Quelltext von {game}",
  lines: "{count} Zeilen",
  fullSize: "In voller Größe spielen",
  volley: "Zellen sind die Steine, und ein Strahl zeigt, wo der erste Ball trifft.",
  pinball: "Körper, die stoßen, Körper, die brechen, und Flipper, die mit Schwung schlagen.",
  territory:
    "Dank Ebenen fliegen die Bälle jedes Teams über den eigenen Grund und färben den fremden.",
  artillery: "Boden mit Kratern, Wind und Granaten, die beim Aufprall platzen.",
  storm: "Hunderte Geschosse auf Kurven, die ein einziger Aufruf zu Gold macht.",
};
