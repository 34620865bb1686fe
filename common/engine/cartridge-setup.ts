// A cartridge's setup has only the common fields, and its `rulesVersion` is the cartridge's version.

import { isGameName, type SetupRules } from "./definition.ts";

export const MOST_VERSION = 1_000_000;

export function setupRulesOf({ name, version }: { name: string; version: number }): SetupRules {
  return { name, rulesVersion: version, isCartridge: true, keys: [], settle: () => ({}) };
}

/** The rules for reading a setup whose cartridge is not at hand, if the setup can be a cartridge's. */
export function rulesForAbsent({ game, rulesVersion }: Record<string, unknown>): SetupRules[] {
  if (!isGameName(game) || typeof rulesVersion !== "number") return [];
  return [setupRulesOf({ name: game, version: Math.min(rulesVersion, MOST_VERSION) })];
}
