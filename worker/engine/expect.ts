// What a score board asks of a replay before it spends any time on playing it.

import { checkInteger, checkKeys, checkObject } from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { SetupRules } from "../../common/engine/definition.ts";
import type { Replay } from "../../common/engine/replay/file.ts";
import { settleSetup } from "../../common/engine/setup.ts";

/** Throws unless the replay meets the `VerifyOptions`. */
export function checkExpected(games: readonly SetupRules[], replay: Replay, given: unknown): void {
  const options = checkObject("bad-option", "options", given);
  checkKeys("bad-option", "options", options, ["expect", "maxTicks"]);
  if (options.expect !== undefined) {
    compareSetups(games, replay, checkObject("bad-option", "expect", options.expect));
  }
  if (options.maxTicks === undefined) return;
  const most = checkInteger("bad-option", "maxTicks", options.maxTicks, 0, Number.MAX_SAFE_INTEGER);
  if (replay.ticks <= most) return;
  throw new ArcadeError(
    "too-long",
    `the replay has ${replay.ticks} ticks, and maxTicks is ${most}`,
  );
}

function compareSetups(
  games: readonly SetupRules[],
  { setup }: Replay,
  expect: Record<string, unknown>,
): void {
  const { game = setup.game, seed = setup.seed } = expect;
  if (game !== setup.game) throw unexpected("game", setup.game, game);
  // A field that is left out must have its default, or a replay could bring a million balls.
  const wanted: Record<string, unknown> = settleSetup(games, {
    ...expect,
    game,
    seed,
    record: true,
  });
  const found: Record<string, unknown> = setup;
  for (const field of Object.keys({ ...wanted, ...found })) {
    if (JSON.stringify(found[field]) === JSON.stringify(wanted[field])) continue;
    throw unexpected(field, found[field], wanted[field]);
  }
}

function unexpected(field: string, found: unknown, wanted: unknown): ArcadeError {
  const isPlain = [found, wanted].every((value) => /string|number/.test(typeof value));
  const how = isPlain ? `is ${quote(found)}, not ${quote(wanted)}` : "is not what was expected";
  return new ArcadeError("other-setup", `the replay's ${field} ${how}`);
}
