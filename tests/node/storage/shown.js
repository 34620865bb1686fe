// What a player is shown of one game, and which of the simulation's steps may change it.

import { expect } from "vitest";
import { medalsOf } from "../../../web/play/path.ts";
import { tableOf } from "../../../web/storage/config.ts";
import { readBest } from "../../../web/storage/score-board.ts";
import { welcomingConfig } from "../../../web/storage/welcome.ts";
import { stage } from "../blockbuster/support.js";

const CHOOSE_LEVELS = ["bringSet", "bringDisc", "chooseOurs", "keepDraft"];
/** The set that was chosen, or a score file, may go or come back. */
const REMOVE_OR_RESTORE = ["remove", "bringBack", "importOne"];

export function shownOn(store, view) {
  const table = tableOf(view, welcomingConfig(store, view));
  return {
    isEmpty: store.list().every((name) => /^(welcome|draft|levels):/.test(name)),
    // Levels from a link have no rules of their own.
    ownRules: welcomingConfig(store, view, { stages: [stage()] }).rules,
    table,
    record: readBest(store, table).score,
    medals: medalsOf(store, view.name),
  };
}

export function checkShown(step, before, after) {
  if (step === "clearSiteData" || (step === "importOne" && before.isEmpty)) return;
  for (const [level, won] of Object.entries(before.medals)) {
    expect(after.medals[level], `the medals of level ${level}`).toBe(after.medals[level] | won);
  }
  if (step === "chooseRules") return;
  expect(after.ownRules, "the player's rules").toBe(before.ownRules);
  if ([...CHOOSE_LEVELS, ...REMOVE_OR_RESTORE].includes(step)) return;
  expect(after.table, "the score table").toBe(before.table);
  expect(after.record, "the record").toBeGreaterThanOrEqual(before.record);
}
