// A program that tidies JSON may sort its keys. But a list of levels is named by a digest of its
// text, and a replay's checksum covers its setup, so a backup's keys are put back in order.

import { SETUPS } from "../../common/games/setups.ts";
import { configOf } from "./any-game.ts";
import type { Item, Items } from "./backup.ts";
import type { Fields } from "./config.ts";
import { digest } from "./ids.ts";
import { levelsOf, mapFields, referenceIn } from "./levels.ts";

/** What cannot be put in order, such as the item of an unknown game, is returned as it is. */
export function inOriginalOrder(given: Items): Items {
  const items = { ...given };
  const listIn = (field: unknown): unknown => {
    const id = referenceIn(field);
    return id ? given[levelsOf(id).name]?.list : field;
  };
  // A thousand replays may share their levels, and differ only in their seeds.
  const models = new Map<string, Fields | undefined>();
  for (const [name, item] of Object.entries(given)) {
    const setup = item.setup as Fields | undefined;
    if (!setup || !SETUPS.some(({ name }) => name === setup.game)) continue;
    const likeness = JSON.stringify({ ...setup, seed: undefined });
    if (!models.has(likeness)) {
      const model = settled(mapFields(setup, listIn));
      models.set(likeness, model);
      for (const [field, value] of Object.entries(setup)) {
        const id = referenceIn(value);
        const list = id && inOrderOf(model?.[field], listIn(value));
        if (id && list && digest(list) === id) items[levelsOf(id).name] = { version: 1, list };
      }
    }
    // The order of a set's fields counts for nothing.
    if (!name.startsWith("set:")) {
      items[name] = { ...item, setup: inOrderOf(models.get(likeness), setup) } as Item;
    }
  }
  return items;
}

/** In the order in which the engine writes a setup. */
function settled(setup: Fields): Fields | undefined {
  try {
    return { game: setup.game, seed: 0, ...(configOf(setup) as Fields) };
  } catch {
    return undefined;
  }
}

function inOrderOf(model: unknown, value: unknown): unknown {
  if (!model || !value || typeof model !== "object" || typeof value !== "object") return value;
  const part = (key: string | number): unknown =>
    inOrderOf((model as Fields)[key], (value as Fields)[key]);
  if (Array.isArray(value)) return value.map((_, at) => part(at));
  const keys = new Set([...Object.keys(model), ...Object.keys(value)]);
  return Object.fromEntries([...keys].filter((key) => key in value).map((key) => [key, part(key)]));
}
