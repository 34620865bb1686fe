import type { Tables } from "../tables.ts";

export const gamePage: Tables["gamePage"] = {
  badAddress: "Diese Adresse funktioniert nicht: {reason}.",
  embed: "Einbau",
};

export const embed: Tables["embed"] = {
  title: "Dieses Spiel einbauen",
  about:
    "Füg das in eine beliebige Seite ein: dasselbe Spiel, mit demselben Gehäuse und denselben Leveln.",
  fromDisc: "Leg phosphor-arcade.js aus dem Paket neben diese Seite.",
  snippet: "HTML zum Einfügen",
  tooOld: "Dieses Spiel braucht einen neueren Browser.",
  copy: "Kopieren",
  copied: "Kopiert.",
  notCopied: "Der Text ist markiert: Kopiere ihn selbst.",
  close: "Schließen",
};
