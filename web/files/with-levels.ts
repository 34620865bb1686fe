import type { GameName } from "../../common/games/list.ts";
import type { GameView } from "../play/view.ts";
import { type Fields, type Programme, programmeFor } from "../storage/programme.ts";
import { levelFieldsOf } from "../storage/sets.ts";

/** The same rules and settings, on another set of levels and from its start. */
export function withLevels<Name extends GameName>(
  view: GameView<Name>,
  programme: Programme<Name>,
  levels: Fields,
): Programme<Name> {
  const stale = [...levelFieldsOf(view), "level"].map((field) => [field, undefined]);
  const fields = { ...programme, ...Object.fromEntries(stale), ...levels };
  return programmeFor(view, fields) as Programme<Name>;
}
