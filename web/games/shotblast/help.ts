// What the Help page says of Shotblast. It is fetched with that page.

import type { Table } from "../../kit/languages.ts";
import type { Help } from "../../play/help.ts";

const en = {
  shotblastPointer: "Drag anywhere, or move the mouse, to steer. Tap or click to serve.",
  shotblastRules:
    "Strip the rust before the air runs out. Catch what falls to turn one ball into thousands: the more are flying, the more each cell pays. A life goes with the last ball. There are ten rounds, with an upgrade after each.",
  shotblastCredit: "From the same machine shop as Swarf.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "shotblastHelp", en };

export const help: Help<Key> = {
  words: WORDS,
  rules: () => "shotblastRules",
  pointer: "shotblastPointer",
  credit: "shotblastCredit",
};
