// What the case says of a cartridge that does not say it itself.

import type { Table } from "../kit/languages.ts";

const en = {
  cartridgeLevel: "Level",
  cartridgeHelp: "{@left*} and {@right*} move, {@fire} fires, {@start} starts and pauses.",
  cartridgeKeys: "{@left} {@right} move · {@fire} fires · {@menu} for help",
  pointerTap: "Drag to move · tap to fire",
  pointerHold: "Drag to move · hold to fire",
  pointerRelease: "Drag to aim · let go to fire",
  pointerSides: "Touch the left or the right",
  cartridgeCredit: "Made on Phosphor Arcade.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "cartridge", en };
